#!/usr/bin/env bash
# Lays out what ./run windows has built, and makes BUILD/kinema-windows.zip of it: pack.sh BUILD
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
build=$(readlink -f "$1")
made=$build/windows/kinema
sources=$build/sources
stage=$build/windows/zip
own=$stage/your-own-demo

# Notepad and cmd are happiest with Windows' own line ends.
copy_text() {
    sed 's/\r\{0,1\}$/\r/' "$1" >"$2"
}

add_programs() {
    for program in "$made"/bin/*.exe; do
        cp "$program" "$stage/kinema-${program##*/}"
    done
    for program in "$made"/bin/minimal/*.exe; do
        cp "$program" "$stage/kinema-minimal-${program##*/}"
    done
}

add_licences() {
    local to=$stage/licences
    copy_text "$root/LICENSE" "$to/kinema.txt"
    copy_text "$root/NOTICE.md" "$to/NOTICE.txt"
    copy_text "$sources/fftw3/COPYING" "$to/FFTW.txt"
    copy_text "$sources/freeglut/COPYING" "$to/freeglut.txt"
    copy_text "$sources/freetype/docs/FTL.TXT" "$to/FreeType.txt"
    copy_text "$sources/giflib/COPYING" "$to/giflib.txt"
    copy_text "$sources/libepoxy/COPYING" "$to/libepoxy.txt"
    copy_text "$sources/libpng1.6/LICENSE" "$to/libpng.txt"
    copy_text /usr/share/doc/libz-mingw-w64/copyright "$to/zlib.txt"
    copy_text /usr/share/doc/mingw-w64-common/copyright "$to/MinGW-w64.txt"
}

# One library holds ours and all that ours calls, so that a compiler is all that a user needs.
add_library() {
    cp "$made/common/libkinema.a" "$own/lib"
    (
        cd "$build/windows/other libraries/lib"
        printf '%s\n' "create all.a" "addlib "lib{epoxy,freetype,gif,glut,png16,z}.a save |
            x86_64-w64-mingw32-ar -M
        mv all.a "$own/lib"
        cd "$own/lib"
        printf '%s\n' "open libkinema.a" "addlib all.a" save | x86_64-w64-mingw32-ar -M
        rm all.a
    )
    x86_64-w64-mingw32-strip --strip-debug "$own/lib/libkinema.a"
    cp "$made"/common/CMakeFiles/kinema-resources.dir/platform/windows.rc.* "$own/lib/kinema-resources.o"
    copy_text "$root/common/kinema.h" "$own/include/kinema.h"
    cp -r "$build/windows/other libraries/include/GL" "$own/include"
    copy_text "$root/windows/build.bat" "$own/build.bat"
    for source in "$root"/demos/{template,examples}/*.c; do
        copy_text "$source" "$own/${source##*/}"
    done
}

rm -rf "$stage"
mkdir -p "$stage"/{licences,minimal,manual/demos} "$own"/{include,lib}
add_programs
add_licences
add_library
for source in "$root"/demos/minimal/*.c; do
    copy_text "$source" "$stage/minimal/${source##*/}"
done
cp -r "$root/demos/scenes" "$stage/lessons"
cp "$root"/docs/*.md "$root/docs/mark.sh" "$stage/manual"
cp "$root"/docs/demos/*.md "$stage/manual/demos"
copy_text "$root/windows/README.txt" "$stage/README.txt"

# With no folder round it all, since "Extract All" makes one.
cd "$stage"
cmake -E tar cf ../draft.zip --format=zip -- *
mv ../draft.zip "$build/kinema-windows.zip"
