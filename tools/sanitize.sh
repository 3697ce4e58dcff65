#!/usr/bin/env bash
# Run the solver's tests, then a check for leaks, on a kernel built with the address and
# undefined-behaviour sanitizers. It needs gcc, and works on a temporary copy.
set -euo pipefail
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

cp -r src/cellsolitaire "$copy"
kernel=$copy/cellsolitaire/solver/_search/kernel
rm -f "$kernel"/*.so
gcc -std=c11 -O1 -g -Wall -Wextra -Wpedantic -Werror -fPIC -shared \
    -fsanitize=address,undefined -fno-sanitize-recover=all \
    -I"$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
    "$kernel"/*.c -o "$kernel/_kernel.abi3.so"

asan=$(gcc -print-file-name=libasan.so)
sanitized() { LD_PRELOAD=$asan PYTHONPATH=$copy PYTHONMALLOC=malloc python "$@"; }

# Python itself leaves memory behind as it exits, so a separate program looks for leaks.
ASAN_OPTIONS=detect_leaks=0 sanitized -m pytest -q -s -k 'not python' \
    tests/solver/test_{kernel,solve,par,against_plain_search,hint,grades,winnable_deal}.py
ASAN_OPTIONS=leak_check_at_exit=0 sanitized tools/leaks.py
