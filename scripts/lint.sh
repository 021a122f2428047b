#!/usr/bin/env bash
# Checks all C++ code with clang-format and clang-tidy. With --format, only reformats it.
# A file that passed clang-tidy is skipped until it, a project header that it includes, its flags or the tool change.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/setup.sh"
cd "$root"

# CUDA's headers let clang-tidy read the GPU code on a machine without a GPU.
install_conda lint 'clang-tools=22.*' 'clang-22=22.*' cuda-cudart-dev cuda-crt-dev_linux-64
export PATH=$tools/lint/bin:$PATH
mapfile -t sources < <(find app core packaging widgets tests -name '*.cpp' -o -name '*.h' | sort)

if [[ ${1:-} == --format ]]; then
    exec clang-format -i "${sources[@]}"
fi
clang-format --dry-run --Werror "${sources[@]}"
echo "clang-format: ${#sources[@]} files are clean"

build all
# The build's commands, less GCC's precompiled headers and options.
mkdir -p build/lint "$tools/tidy-passed"
sed -E 's/ -Winvalid-pch| -include [^ ]*cmake_pch.hxx| -fpch-preprocess| -Wno-restrict//g' \
    build/compile_commands.json >build/lint/compile_commands.json

tidy() {
    local file=$1 key extra=()
    key=$({
        echo "$tidy_setup"
        grep -F -- "-c $root/$file" build/lint/compile_commands.json | sed "s|$root||g"
        g++ -std=c++20 -MM -MG -nostdinc -I. "$file" | grep -oE '\b(app|core|packaging|widgets|tests)/[^ ]+\.(h|cpp)' | xargs cat
    } | sha256sum | cut -c1-40)
    [[ -e $tools/tidy-passed/$key ]] && return
    if [[ $file == */cuda.cpp ]]; then
        extra=(--extra-arg=-isystem"$(echo "$tools"/lint/targets/*/include)" --extra-arg=-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE)
    fi
    # The system's compiler supplies the standard library, as it does for the build.
    if clang-tidy -p build/lint --quiet --extra-arg=--gcc-toolchain=/usr "${extra[@]}" "$file" >"build/lint/$key.log" 2>&1; then
        touch "$tools/tidy-passed/$key"
    else
        cat "build/lint/$key.log"
        return 1
    fi
}
tidy_setup=$(clang-tidy --version | head -n 2; cat .clang-tidy scripts/lint.sh "$libtorch/include/torch/headeronly/version.h")
export -f tidy
export root tools tidy_setup
printf '%s\n' "${sources[@]}" | grep '\.cpp$' | xargs -P "$(nproc)" -n 1 bash -c 'tidy "$1"' tidy
echo "clang-tidy: all files are clean"
