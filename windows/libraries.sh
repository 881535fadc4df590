#!/usr/bin/env bash
# Builds the libraries under kinema for Windows, each by its own build system: libraries.sh BUILD
# Each is kept until its recipe or the compiler changes. Their folder has a space in its name, so
# that every build proves that a path may have one.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
mkdir -p "$1/windows"
build=$(readlink -f "$1")
sources=$build/sources
prefix="$build/windows/other libraries"
work=$prefix/work
target=x86_64-w64-mingw32
cc=$target-gcc-win32
ucrt="-D_UCRT -D__MSVCRT_VERSION__=0xE00" # see toolchain.cmake

with_cmake() {
    local source=$1
    shift
    cmake -S "$sources/$source" -B "$work" -G Ninja --toolchain "$here/toolchain.cmake" -Wno-dev \
        -DKINEMA_LIBRARIES="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build "$work" --target install
}

# gcc always asks for libmsvcrt.a, so the UCRT has to be found first under that name.
build_ucrt() {
    install -D "$($cc -print-file-name=libucrt.a)" "$prefix/ucrt/libmsvcrt.a"
}

# Debian has built this one already.
build_zlib() {
    install -Dm644 -t "$prefix/include" /usr/$target/include/{zlib,zconf}.h
    install -Dm644 -t "$prefix/lib" /usr/$target/lib/libz.a
    mkdir -p "$prefix/lib/pkgconfig"
    sed "s|/usr/$target|$prefix|" /usr/$target/lib/pkgconfig/zlib.pc >"$prefix/lib/pkgconfig/zlib.pc"
}

build_libpng() {
    with_cmake libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
}

build_freetype() {
    with_cmake freetype -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_freeglut() {
    with_cmake freeglut -DFREEGLUT_BUILD_{SHARED_LIBS,DEMOS}=OFF -DFREEGLUT_REPLACE_GLUT=ON
}

# It uses Windows' own threads. With no AVX, since MinGW cannot align the stack for that.
# Its build looks for a C++ compiler, and never uses it.
build_fftw() {
    with_cmake fftw3 -DENABLE_{FLOAT,SSE2,THREADS}=ON -DBUILD_TESTS=OFF -DDISABLE_FORTRAN=ON \
        -DCMAKE_CXX_COMPILER_WORKS=ON -DCMAKE_HAVE_{PTHREAD_H,LIBC_PTHREAD}=OFF \
        -DCMAKE_C_FLAGS_RELEASE="-O1 -DWITH_OUR_MALLOC"
}

build_giflib() {
    cp -r "$sources/giflib" "$work"
    make -C "$work" CC=$cc AR=$target-ar OFLAGS="-O2 $ucrt" libgif.a
    install -Dm644 -t "$prefix/include" "$work/gif_lib.h"
    install -Dm644 -t "$prefix/lib" "$work/libgif.a"
}

# It is thousands of tiny functions that each run once, so optimising them would only take time.
build_libepoxy() {
    mkdir "$work"
    cat >"$work/cross.ini" <<CROSS
[binaries]
c = '$cc'
ar = '$target-ar'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
CROSS
    meson setup "$work" "$sources/libepoxy" --cross-file "$work/cross.ini" --prefix "$prefix" --libdir lib \
        --default-library static --buildtype plain -Dc_args="$ucrt" -Dtests=false -Degl=no -Dglx=no -Dx11=false
    meson install -C "$work"
}

recipe_of() {
    declare -f "build_$1" with_cmake
    cat "$here/toolchain.cmake"
    $cc --version
    echo "$prefix $ucrt"
}

"$here/../tools/sources.sh" "$sources" libpng1.6 freetype freeglut fftw3 giflib libepoxy
mkdir -p "$prefix/built"
trap 'tail -n 30 "$prefix/log" >&2' EXIT
for name in ucrt zlib libpng freetype freeglut fftw giflib libepoxy; do
    if ! recipe_of $name | cmp -s - "$prefix/built/$name"; then
        echo "Building $name for Windows..." >&2
        rm -rf "$work" "$prefix/built/$name"
        "build_$name" >"$prefix/log" 2>&1
        recipe_of $name >"$prefix/built/$name"
    fi
done
trap - EXIT
# pkg-config cuts a path at any space that has no backslash before it.
sed -i -E '/^[a-z_]+=/ s/\\? /\\ /g' "$prefix"/lib/pkgconfig/*.pc
rm -rf "$work"
