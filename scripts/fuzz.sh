#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [PARSER...]]
# Runs libFuzzer with AddressSanitizer and UBSan on the parsers of tests/fuzz/parsers.cpp, for ten minutes each unless
# told otherwise. Corpora, logs and the inputs that fail are kept in build-fuzz/found.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/setup.sh"
cd "$root"

install_requirements
install_conda fuzz 'clang-22=22.*' 'compiler-rt22=22.*'
cmake --preset fuzz --log-level=WARNING --compile-no-warning-as-error -DLIBTORCH_ROOT="$libtorch" \
    -DCMAKE_CXX_COMPILER="$tools/fuzz/bin/clang++-22;$(gcc_for_clang)"
cmake --build build-fuzz --parallel "$(nproc)" --target oddscope-fuzz

fuzz() {
    local place=build-fuzz/found/$1 status=0
    mkdir -p "$place"
    # LibTorch keeps what it registers until the end. Memory that is only reserved is no fault.
    ODDSCOPE_PARSER=$1 ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 TMPDIR=/dev/shm build-fuzz/bin/oddscope-fuzz \
        -max_total_time="$seconds" -timeout=20 -rss_limit_mb=4096 -malloc_limit_mb=8192 -artifact_prefix="$place-" "$place" 2>"$place.log" || status=$?
    echo "$1: $(tail -n 1 "$place.log")"
    return $((status > 0))
}
export -f fuzz
export seconds=${1:-600}
parsers=("${@:2}")
((${#parsers[@]})) || mapfile -t parsers < <(grep -oP '(?<=name = ")\w+(?=", .seeds)' tests/fuzz/parsers.cpp)
printf '%s\n' "${parsers[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' fuzz
