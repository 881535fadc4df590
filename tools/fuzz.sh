#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer from a fixed seed: fuzz.sh SECONDS [number scene table flags png]
# What it finds, and the inputs that it has learnt from, stay in build-fuzz/.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/..")
build=$root/build-fuzz
seconds=${1:?usage: fuzz.sh SECONDS [TARGET...]}
shift
[ $# -gt 0 ] || set -- number scene table flags png

"$root/tools/packages.sh" build sanitize
cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=clang -DKINEMA_FUZZ=ON >/dev/null
cmake --build "$build" --parallel "$(nproc)" --target newton "${@/#/fuzz-}" >/dev/null
cd "$build"
mkdir -p corpus/{number,scene,table,flags,png}

newton() {
    bin/newton --load balls-lock --show hud,vectors,energy,phase,panel "$@"
}

printf '%s' '-1,5e-3/60' >corpus/number/fraction
printf '%s' '“−1,000”' >corpus/number/typeset
newton --steps 3 --record corpus/scene/recording
printf '[input]\n0 = press 1 2\n1 = move 3, 4\n2 = release 5 6\n2 = set mass1 1/3\n' >>corpus/scene/recording
newton --steps 3 --sweep law=1,2,3 --vx1 5 --plot px,x2 --theme light --record corpus/scene/sweep >/dev/null
iconv -t utf-16 corpus/scene/recording >corpus/scene/wide
bin/newton --steps 8 --csv corpus/table/ours
printf 'A title\r\n"T (s)";X1;note\r\n0,0;320;a\r\nchatter\r\n0,1;nan;\r\n' >corpus/table/sheet
printf '%s\n' --law=3 --classic on --mass2 1e6 --time 2 --size 80x60 --show hud,trail --bare >corpus/flags/line
printf '%s\n' --sweep mass1=1:9:5 --plot x1,energy --plot-against y1 --theme dark >corpus/flags/sweep
newton --steps 1 --size 16x16 --screenshot corpus/png/plain
bin/newton --load count-pi --steps 1 --size 17x16 --screenshot corpus/png/packed
{ bin/newton --help && cat corpus/table/ours corpus/scene/{recording,sweep}; } | grep -oE '[-a-zA-Z][-a-zA-Z0-9]+' |
    sort -u | sed 's/.*/"&"/' >words

fuzz_one() {
    if ! "bin/fuzz-$2" "corpus/$2" -seed=1 -max_total_time="$1" -timeout=60 -max_len=4096 \
        -dict=words -artifact_prefix="$2-" 2>"$2.log"; then
        tail -n 40 "$2.log"
        return 1
    fi
    echo "$2: $(tail -n 1 "$2.log")"
}
export -f fuzz_one
printf '%s\n' "$@" | xargs -n 1 -P "${FUZZ_JOBS:-$(nproc)}" bash -c 'fuzz_one "$@"' fuzz "$seconds"
