#!/usr/bin/env bash
# Checks the format and lints everything: lint.sh BUILD_FOLDER, one that was configured with clang.
set -euo pipefail
build=$(readlink -f "$1")
cd "$(dirname "$0")/.."

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

files '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
files '*.sh' run .ci/run | xargs -0 shellcheck
files '*.py' | xargs -0 black --quiet --check --diff --line-length 100
files '*.py' | xargs -0 pyflakes3
files 'tools/*.py' | xargs -0 mypy --strict --no-error-summary --cache-dir="$build/mypy"
files '*.c' '*.cpp' | xargs -0 -n 8 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$build" 2>&1 |
    sed '/warnings\{0,1\} generated/d'
echo "Format and lint are clean."
