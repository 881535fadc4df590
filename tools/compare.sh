#!/usr/bin/env bash
# Holds every reference picture against today's demos, and writes one page of the results:
#   compare.sh BINARIES REFERENCES PAGE_FOLDER [--update]
# A reference is called DEMO-anything.png and carries its own scene.
set -euo pipefail
binaries=$1 references=$2 page=$3 option=${4-}
if [ $# -gt 4 ] || { [ -n "$option" ] && [ "$option" != --update ]; }; then
    echo "compare takes only --update" >&2
    exit 2
fi

as_html() {
    printf '%s' "$1" | sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g; s/"/\&quot;/g'
}

# The pictures are copied under numbers, so that no file name ever has to be a URL.
section() {
    local number=$1 name=$2 verdict=$3 message=$4 kind
    echo "<section class=$verdict><h2>$(as_html "$name") <span>$verdict</span></h2>"
    [ "$verdict" = matches ] || echo "<p>$(as_html "$message")</p>"
    echo "<div>"
    for kind in expected actual difference; do
        [ -f "$page/$number-$kind.png" ] || continue
        echo "<figure><a href=$number-$kind.png><img src=$number-$kind.png alt=$kind></a>"
        echo "<figcaption>$kind</figcaption></figure>"
    done
    echo "</div></section>"
}

mkdir -p "$page"
rm -f "$page"/[0-9]*-{expected,actual,difference}.png
count=0 matched=0 status=0 first="" last=""
for reference in "$references"/*.png; do
    count=$((count + 1))
    name=${reference##*/}
    cp -- "$reference" "$page/$count-expected.png"
    result=0
    message=$("$binaries/${name%%[-.]*}" --compare "$page/$count-expected.png" \
        --screenshot "$page/$count-actual.png" --diff "$page/$count-difference.png" 2>&1) || result=$?
    message=${message##*expected.png: }
    if [ $result = 0 ]; then
        matched=$((matched + 1))
        last+=$(section $count "$name" matches "")
        continue
    elif [ $result = 1 ] && [ "$option" = --update ]; then
        cp -- "$page/$count-actual.png" "$reference"
        verdict=redrawn
    elif [ $result = 1 ]; then
        verdict=differs
        [ $status = 2 ] || status=1
    else
        verdict=failed status=2
    fi
    printf '%q %s: %s\n' "$name" "$verdict" "$message"
    first+=$(section $count "$name" "$verdict" "$message")
done

cat >"$page/index.html" <<PAGE
<!doctype html>
<html lang=en><meta charset=utf-8><title>kinema: reference pictures</title>
<style>
body { font: 15px system-ui, sans-serif; max-width: 80em; margin: 2em auto; padding: 0 1em; color: #171c26 }
h2 { font-size: 1.05em; margin: 1.8em 0 .5em }
span { background: #d55e00; color: white; border-radius: 1em; padding: .1em .7em; font-size: .85em }
.matches span { background: #007a59 }
div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1em }
figure { margin: 0; color: #505a6a }
img { max-width: 100%; border: 1px solid #cdd3dc }
</style>
<h1>$matched of $count reference pictures match</h1>
<p>Those that do not come first. Magenta marks a bad pixel. Click a picture for its full size.</p>
$first
$last
PAGE
echo "$matched of $count reference pictures match; see $page/index.html"
exit $status
