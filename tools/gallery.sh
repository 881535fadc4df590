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
