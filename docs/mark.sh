#!/usr/bin/env bash
# Marks a folder of submitted tables for docs/assignment.md:  mark.sh FOLDER > marks.csv
# Each student's feedback goes beside their table, in NAME.feedback.
set -u
bounce=${BOUNCE:-kinema-bounce}
task=(--classic --vx 0.317 --vy 0.7531)
rows_wanted=2000

if [ $# != 1 ] || [ ! -d "$1" ] || ! command -v "$bounce" >/dev/null; then
    echo "usage: [BOUNCE=path/to/bounce] mark.sh FOLDER" >&2
    exit 2
fi

echo "file,mark"
for table in "$1"/*.{csv,txt,tsv}; do
    [ -f "$table" ] || continue
    "$bounce" "${task[@]}" --check="$table" >"$table.feedback" 2>&1
    case $? in
    0) mark=right ;;
    1) mark=wrong ;;
    *) mark=unreadable ;;
    esac
    # A match covers only what the table holds, so it must hold enough: four values in each row.
    values=$(sed -n '1s/.* matches: [0-9]* rows*, \([0-9]*\) value.*/\1/p' "$table.feedback")
    [ $mark = right ] && [ "${values:-0}" -lt $((4 * rows_wanted)) ] && mark=incomplete
    name=${table##*/}
    printf '"%s",%s\n' "${name//\"/\"\"}" $mark
done
