#!/usr/bin/env bash
# Checks the format and lints everything: lint.sh CLANG_BUILD WASM_BUILD WINDOWS_LIBRARIES
# The first folder was configured with clang, the second by ./run web, and the third by ./run windows.
set -euo pipefail
build=$(readlink -f "$1")
wasm=$(readlink -f "$2")
windows=$(readlink -f "$3")
cd "$(dirname "$0")/.."

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

tidy() {
    xargs -0 -n 8 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$1" 2>&1 |
        sed '/warnings\{0,1\} generated/d'
}

files '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
files '*.sh' run .ci/run | xargs -0 shellcheck
files '*.py' | xargs -0 black --quiet --check --diff --line-length 100
files '*.py' | xargs -0 pyflakes3
files 'tools/*.py' | xargs -0 mypy --strict --no-error-summary --cache-dir="$build/mypy"
files '*.c' '*.cpp' ':!web' ':!tests/windows' ':!common/platform/'{browser,win*,wgl,macos*,cgl}.c |
    tidy "$build"
files 'web/*.c' common/platform/browser.c | tidy "$wasm"
# Windows hands pointers round as integers. Apple's two files need its headers, and get only the format.
files 'common/platform/'{win*,wgl}.c 'tests/windows/*.c' |
    xargs -0 -I FILE clang-tidy --quiet --checks=-performance-no-int-to-ptr FILE -- \
        --target=x86_64-w64-mingw32 -std=c11 -Icommon -isystem "$windows/include" -D_UCRT \
        -Wall -Wextra -Wconversion -Werror 2>&1 | sed '/warnings\{0,1\} generated/d'
npm run --silent --prefix web lint
echo "Format and lint are clean."
