# Shared by run.sh, test.sh, the lint and the benchmarks: installs what is missing, and builds.
# Messages go to standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/oddscope

debian_packages=(
    binutils libc6-dev ninja-build ccache ca-certificates curl
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libtomlplusplus-dev zlib1g-dev
    pkgconf qt6-multimedia-dev libsndfile1-dev libsoxr-dev libfftw3-dev libzip-dev libisal-dev libxxhash-dev libcsv-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    fonts-inter fonts-noto-cjk dataset-fashion-mnist
)
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0

say() { echo "oddscope: $*" >&2; }

# install_debian PACKAGE...
install_debian() {
    local installed package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        return # Another distribution: CMake names whatever is missing.
    fi
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing Debian packages: ${missing[*]}"
    if ((EUID)); then
        command -v sudo >/dev/null || { say "there is no sudo; as root, run: apt-get install ${missing[*]}"; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Prints the path of micromamba, mamba or conda.
find_conda() {
    local name fetched=$tools/micromamba
    for name in micromamba mamba conda "$fetched"; do
        command -v "$name" && return
    done
    say "fetching micromamba into $fetched"
    local sum
    sum=$(curl -fsSL "$micromamba_release/micromamba-linux-64.sha256") &&
        curl -fsSL -o "$fetched.part" "$micromamba_release/micromamba-linux-64" &&
        sha256sum --check --quiet <<<"${sum%% *}  $fetched.part" >&2 ||
        { say "could not fetch a micromamba that matches its published SHA-256"; return 1; }
    chmod +x "$fetched.part" && mv "$fetched.part" "$fetched" && echo "$fetched"
}

# install_conda NAME SPEC... puts conda-forge packages into $tools/NAME.
install_conda() {
    local prefix=$tools/$1 conda
    shift
    [[ -f $prefix/.specs && $(<"$prefix/.specs") == "$*" ]] && return
    mkdir -p "$tools"
    conda=$(find_conda)
    say "installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$tools/mamba} \
        "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
        { say "$conda could not install them; check the network, and the certificates of any proxy"; exit 1; }
    echo "$*" >"$prefix/.specs"
}

# Puts GCC 16 and CMake 4.4 on the PATH: the machine's own if they are that new, and otherwise conda-forge's.
install_toolchain() {
    local gcc cmake
    gcc=$(g++ -dumpversion 2>/dev/null || true)
    cmake=$(cmake --version 2>/dev/null | grep -oP 'version \K[\d.]+' || true)
    if sort -CV <<<16$'\n'"$gcc" && sort -CV <<<4.4$'\n'"$cmake"; then
        return
    fi
    install_conda toolchain 'gxx_impl_linux-64>=16.2,<17' 'cmake=4.4.*'
    # Qt and the readers' libraries are the system's, so the C library must be too.
    local front=$tools/toolchain/front
    if [[ ! -x $front/g++ ]]; then
        mkdir -p "$front"
        ln -sf ../bin/{cmake,cpack,ctest} "$front"
        printf '#!/usr/bin/env bash\nexec %q --sysroot=/ "$@"\n' "$tools/toolchain/bin/x86_64-conda-linux-gnu-g++" >"$front/g++"
        chmod +x "$front/g++"
    fi
    PATH=$front:$PATH
}

# Prints the option that has Clang take the standard library of the GCC on the PATH.
gcc_for_clang() { echo "--gcc-install-dir=$(dirname "$(realpath "$(g++ -print-libgcc-file-name)")")"; }

# Sets $libtorch: the one that ODDSCOPE_LIBTORCH names, a CUDA build where there is an NVIDIA driver, or a CPU build.
install_libtorch() {
    if [[ ${ODDSCOPE_LIBTORCH:-} ]]; then
        libtorch=$(realpath "$ODDSCOPE_LIBTORCH")
    elif [[ -e /proc/driver/nvidia/version || ${CONDA_OVERRIDE_CUDA:-} ]]; then
        libtorch=$tools/libtorch-cuda
        install_conda libtorch-cuda 'libtorch>=2.10,<2.15' 'libtorch=*=cuda*' cuda-cudart-dev cuda-crt-dev_linux-64
    else
        libtorch=$tools/libtorch-cpu
        # The newest with OpenBLAS: MKL has half its speed on AMD's processors, and cannot share a package with the GPL.
        # A pthread OpenBLAS beside LibTorch's OpenMP is several times slower.
        install_conda libtorch-cpu 'libtorch>=2.13,<2.15' 'libtorch=*=cpu_generic*' 'libopenblas=*=*openmp*'
    fi
}

# Installs what every build needs.
install_requirements() {
    install_debian "${debian_packages[@]}"
    install_toolchain
    install_libtorch
}

# build TARGET...
build() {
    local folder=$root/build parts
    install_requirements
    parts=$(command -v g++ cmake && g++ -dumpfullversion && echo "$libtorch" "$libtorch"/conda-meta/libtorch-*)
    if [[ ! -f $folder/configured-with || $(<"$folder/configured-with") != "$parts" ]]; then
        say "configuring the build"
        # A package's headers carry old dates, so Ninja would keep what was compiled with the ones before.
        rm -rf "$folder"
        CXX=g++ cmake -S "$root" --preset default --log-level=WARNING -DLIBTORCH_ROOT="$libtorch" >&2
        echo "$parts" >"$folder/configured-with"
    fi
    if [[ $(ninja -C "$folder" -n "$@") != *"no work to do"* ]]; then
        say "building; the first time takes some minutes"
        (cd "$root" && cmake --build --preset default --parallel "$(nproc)" --target "$@" >&2)
    fi
}
