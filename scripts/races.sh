#!/usr/bin/env bash
# Runs the tests of jobs and of the document under ThreadSanitizer.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/setup.sh"
cd "$root"

install_requirements
tests=(queue contexts_page train_page random_clicks)
CXX=g++ cmake --preset threads --log-level=WARNING --compile-no-warning-as-error -DLIBTORCH_ROOT="$libtorch"
cmake --build build-threads --parallel "$(nproc)" --target "${tests[@]/%/_test}"
# Training is so slow here that it can pass Qt Test's limit of five minutes.
QTEST_FUNCTION_TIMEOUT=1200000 TSAN_OPTIONS=suppressions=$root/tests/races.txt \
    ctest --test-dir build-threads --output-on-failure --parallel "$(nproc)" -R "^($(IFS='|' && echo "${tests[*]}"))$"
