#!/usr/bin/env bash
# Has each demo draw its own animation for the README: gallery.sh BINARIES FOLDER
set -euo pipefail
binaries=$1 folder=$2

# film DEMO "EVENT;EVENT" [flags]
film() {
    local demo=$1 events=$2
    shift 2
    printf '[input]\n%s\n' "${events//;/$'\n'}" |
        "$binaries/$demo" --load - --size 320x240 "$@" --gif "$folder/$demo.gif" >/dev/null
}

film bounce "" --time 30 --speed 6 --vx 0.48 --vy 1 --show trail
film orbit "" --time 30 --speed 6 --show trail
film pendulum "" --time 12 --speed 2 --show trail
film newton "" --law 3 --y2 245 --time 7 --speed 1.4 --show trail
film balloon "130 = press 300 330;140 = release 300 330" --time 5 --show none
film hop "10 = press 0 0;119 = release 0 0;250 = press 0 0;351 = release 0 0" --time 4.5 --show none
film swarm "" --count 50000 --time 3 --speed 2 --show none
film gas "20 = press 9 9;20 = release 9 9" --count 150 --time 1.5 --speed 0.6 --show none
film cannon "1000 = press 0 0;1000 = release 13 27;2250 = press 0 0;2250 = release 26 14" \
    --time 13 --speed 2.6 --show trail
film swing "" --kind double --time 6 --show trail
film cradle "" --lifted 2 --time 2.07 --speed 0.8 --show none
film slope "" --time 6 --speed 1.3 --show none
film beads "" --time 1.4 --speed 0.35 --show trail
film resonance "" --omega 4 --time 9.4 --speed 2 --show none
film fountain "" --count 700 --rate 140 --time 6 --speed 1.4 --show none
film cloth "$(printf '%s;' '100 = press 0.2 1.5' '110 = move 0.1 1.3' '116 = move -0.1 1' \
    '122 = move -0.3 0.7' '128 = move -0.5 0.4' '134 = release -0.6 0.2')" --time 4.5 --show none
film planets "" --time 3.156e7 --speed 6e6 --show trail
film lander "0 = press -36 74;0 = release -12 32;0 = key-down right;160 = key-up right;160 = key-down up;\
360 = key-up up;600 = key-down left;820 = key-up left;1480 = key-down up;2060 = key-down right;\
2120 = key-up right;2120 = key-up up" --time 10 --speed 2 --show none
