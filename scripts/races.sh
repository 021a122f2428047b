#!/usr/bin/env bash
# Runs the tests of jobs and of the document under ThreadSanitizer.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/setup.sh"
cd "$root"

install_debian "${debian_packages[@]}"
install_libtorch
tests=(queue contexts_page train_page random_clicks)
cmake --preset threads --log-level=WARNING --compile-no-warning-as-error -DLIBTORCH_ROOT="$libtorch"
cmake --build build-threads --parallel "$(nproc)" --target "${tests[@]/%/_test}"
# GCC 12's ThreadSanitizer cannot map its memory under the wide address randomisation of newer kernels.
TSAN_OPTIONS=suppressions=$root/tests/races.txt setarch --addr-no-randomize \
    ctest --test-dir build-threads --output-on-failure --parallel "$(nproc)" -R "^($(IFS='|' && echo "${tests[*]}"))$"
