#!/usr/bin/env bash
# Unpacks Debian's source packages, each into FOLDER/NAME, once: sources.sh FOLDER NAME...
# It needs no root, and changes none of the system's own lists.
set -euo pipefail
mkdir -p "$1"
folder=$(readlink -f "$1")
shift
missing=()
for name in "$@"; do
    [ -d "$folder/$name" ] || missing+=("$name")
done
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Unpack the source of each of these into $folder/NAME: ${missing[*]}" >&2
    exit 2
fi
echo "Fetching the source of ${missing[*]}" >&2
work=$(mktemp -d "$folder/fetching-XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial parts

# The sources come from the same archive as the system's own packages.
# shellcheck disable=SC2016 # these are apt's fields, not the shell's
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' | grep -E '^deb-src [^ ]*(debian|ubuntu)' | sort -u >sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update >&2 || true # one dead source need not stop the rest

# A package is the makers' own archive and Debian's patches. A mirror may lack the second.
for name in "${missing[@]}"; do
    mkdir "$name"
    cd "$name"
    if ! "${apt[@]}" source "$name" >/dev/null; then
        tar -xf ./*.orig.tar.?z
        echo "So $name is as its makers released it, without Debian's patches." >&2
    fi
    mv ./*/ "$folder/$name"
    cd ..
done
