#!/usr/bin/env bash
# Checks the format and lints everything: lint.sh CLANG_BUILD WASM_BUILD
# The first folder was configured with clang, and the second by ./run web.
set -euo pipefail
build=$(readlink -f "$1")
wasm=$(readlink -f "$2")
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
files '*.c' '*.cpp' ':!web' ':!common/platform/browser.c' | tidy "$build"
files 'web/*.c' common/platform/browser.c | tidy "$wasm"
npm run --silent --prefix web lint
echo "Format and lint are clean."
