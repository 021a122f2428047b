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
# The build's commands, less GCC's options, and with Clang's precompiled headers in place of GCC's.
mkdir -p build/lint "$tools/tidy-passed"
rm -f build/lint/*.pch
sed -E -e 's/ -Winvalid-pch| -fpch-preprocess//g' \
    -e "s| -include [^ ]*/(\w+)\.dir/cmake_pch.hxx| -include-pch $root/build/lint/\1.pch|" \
    build/compile_commands.json >build/lint/compile_commands.json

# precompile TARGET, unless that is done. It halves clang-tidy's time.
precompile() {
    local command flags
    [[ -e build/lint/$1.pch ]] && return
    command=$(grep -F -- "-c $root/" build/compile_commands.json | grep -F "/$1.dir/cmake_pch.hxx.cxx")
    mapfile -t flags < <(grep -oP -- ' \K(-isystem|-O\d|-std=\S+|-fPIC|-fopenmp-simd|-fno-math-errno|-D(QT_|NDEBUG)\w*(?= )|(?<=-isystem )\S+)' <<<"$command")
    clang++-22 "$gcc" "${flags[@]}" -fpch-instantiate-templates -x c++-header \
        "$(grep -oP -- '-include \K\S+' <<<"$command")" -o "build/lint/$1.pch" 2> >(grep -F error >&2)
}

tidy() {
    local file=$1 key target extra=()
    key=$({
        echo "$tidy_setup"
        grep -F -- "-c $root/$file" build/lint/compile_commands.json | sed "s|$root||g"
        g++ -std=c++23 -MM -MG -nostdinc -I. "$file" | grep -oE '\b(app|core|packaging|widgets|tests)/[^ ]+\.(h|cpp)' | xargs cat
    } | sha256sum | cut -c1-40)
    [[ -e $tools/tidy-passed/$key ]] && return
    if [[ $file == */cuda.cpp ]]; then
        extra=(--extra-arg=-isystem"$(echo "$tools"/lint/targets/*/include)" --extra-arg=-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE)
    fi
    for target in $(grep -F -- "-c $root/${file/%cuda.cpp/cuda}" build/lint/compile_commands.json | grep -oP '\w+(?=\.pch )'); do
        flock "build/lint/$target.lock" bash -c 'precompile "$1"' precompile "$target"
    done
    # GCC supplies the standard library, as it does for the build. Most of the analyser's usual
    # 225,000 steps in a function go into Qt's and LibTorch's own code.
    extra+=(--extra-arg="$gcc" --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=30000})
    if clang-tidy -p build/lint --quiet "${extra[@]}" "$file" >"build/lint/$key.log" 2>&1; then
        touch "$tools/tidy-passed/$key"
    else
        cat "build/lint/$key.log"
        return 1
    fi
}
gcc=$(gcc_for_clang)
tidy_setup=$(clang-tidy --version | head -n 2; g++ -dumpfullversion; cat .clang-tidy scripts/lint.sh "$libtorch/include/torch/headeronly/version.h")
export -f precompile tidy
export gcc root tools tidy_setup
printf '%s\n' "${sources[@]}" | grep '\.cpp$' | xargs -P "$(nproc)" -n 1 bash -c 'tidy "$1"' tidy
echo "clang-tidy: all files are clean"
