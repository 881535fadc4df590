#!/usr/bin/env bash
# Installs the missing Debian packages of some groups: packages.sh [--list] build test lint ...
set -euo pipefail

# 'a|b' means either one: Ubuntu 22.04 has only freeglut3-dev, and its pkgconf and pkg-config clash.
packages_of() {
    case $1 in
    build)
        echo gcc libc6-dev make cmake 'pkg-config|pkgconf' 'libglut-dev|freeglut3-dev' \
            libx11-dev libepoxy-dev libpng-dev zlib1g-dev libfreetype-dev fonts-dejavu-core \
            libgif-dev libfftw3-dev \
            libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri
        ;;
    watch)
        echo g++ libglu1-mesa-dev
        ;;
    test)
        echo libcmocka-dev python3-pytest python3-pil xvfb xdotool openbox wmctrl x11-utils \
            x11-xkb-utils locales binutils git valgrind man-db
        ;;
    web)
        # Node.js from its makers has npm inside, and Debian's does not.
        echo clang lld llvm wasi-libc libclang-rt-dev-wasm32 libstb-dev libharfbuzz-bin dpkg-dev \
            xz-utils nodejs "$(command -v npm >/dev/null || echo npm)"
        ;;
    test-web)
        echo chromium
        ;;
    windows)
        echo gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev g++ make cmake ninja-build meson \
            'pkg-config|pkgconf' fonts-dejavu-core dpkg-dev xz-utils
        ;;
    test-windows)
        # Without its preloader Wine fails one start in thousands, when the heap lands on its addresses.
        echo wine wine64 wine64-preloader libosmesa6 python3-xlib
        ;;
    bench)
        echo g++ libbox2d-dev libchipmunk-dev libcsfml-dev xvfb xauth python3
        ;;
    release-1) # the benchmark builds it
        echo git libinih-dev libcgif-dev libcsv-dev
        ;;
    chart)
        echo gnuplot-nox
        ;;
    package)
        echo dpkg-dev file
        ;;
    sanitize)
        echo clang libclang-rt-dev llvm
        ;;
    lint)
        echo git clang clang-format clang-tidy shellcheck black pyflakes3 mypy
        ;;
    *)
        echo "packages.sh: there is no group '$1'" >&2
        return 2
        ;;
    esac
}

only_list=false
if [ "${1-}" = --list ]; then
    only_list=true
    shift
fi
wanted=()
for group in "$@"; do
    names=$(packages_of "$group")
    read -ra more <<<"$names"
    wanted+=("${more[@]}")
done
if $only_list; then
    printf '%s\n' "${wanted[@]}"
    exit 0
fi

# Without apt there is no telling what is missing. CMake will say, and ./run then names them all.
command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || exit 0

missing=()
for name in "${wanted[@]}"; do
    IFS='|' read -ra choices <<<"$name"
    status=$(dpkg-query -W -f ' ${db:Status-Status}' "${choices[@]}" 2>/dev/null || true)
    [[ $status == *" installed"* ]] || missing+=("$name")
done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=()
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Some packages are missing. Ask an administrator to run:" >&2
        echo "  apt-get satisfy$(printf " '%s'" "${missing[@]}")" >&2
        exit 2
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq >&2 || true # one dead source need not stop the rest
if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get satisfy -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null; then
    echo "That failed. These packages are needed: ${missing[*]}" >&2
    exit 2
fi
