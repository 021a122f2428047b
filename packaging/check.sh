#!/usr/bin/env bash
# Usage, as root and after build.sh: packaging/check.sh [packages] [source]
# Makes a bare Debian 12 with debootstrap, which sees nothing of this checkout. There, "packages" installs the .deb and
# unpacks the tarball, and "source" clones the last commit and runs ./run.sh and ./test.sh. Each starts from a fresh copy.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/../scripts/setup.sh"

install_debian debootstrap
scratch=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$scratch"' EXIT
debootstrap --variant=minbase --include=ca-certificates bookworm "$scratch/bare" >"$scratch/log" || { tail "$scratch/log" && exit 1; }
# The way to the network is the host's.
cp /etc/hosts /etc/resolv.conf "$scratch/bare/etc"
cp "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$scratch/bare/etc/host-certificates.crt"
cp "$root/packaging/check_installed.sh" "$scratch/bare/root"

# inside FOLDER COMMANDS. The mounts end with the namespace.
inside() {
    unshare --mount --pid --fork sh -ec 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
            SSL_CERT_FILE=/etc/host-certificates.crt CURL_CA_BUNDLE=/etc/host-certificates.crt \
            MAMBA_SSL_VERIFY=/etc/host-certificates.crt bash -euo pipefail -c "cd; $1; true"' "$@"
}
install='apt-get install -y -qq --no-install-recommends >/dev/null'

(($#)) || set -- packages source
for part; do
    system=$scratch/$part
    cp -a "$scratch/bare" "$system"
    if [[ $part == packages ]]; then
        cp "$root"/build/packages/*.{deb,tar.gz} "$system/root"
        inside "$system" "apt-get update -qq; $install ./*.deb dataset-fashion-mnist xvfb xauth xdotool
            ./check_installed.sh oddscope
            oddscope doctor | tail -n 1
            $install appstream desktop-file-utils man-db
            desktop-file-validate /usr/share/applications/org.oddscope.*
            appstreamcli dump org.oddscope.Oddscope | grep '<name>'
            man --warnings oddscope | grep -- --first-seed
            dpkg --remove oddscope; mkdir 'any place'; tar -xf *.tar.gz -C 'any place'
            ./check_installed.sh \"\$PWD\"/'any place'/*/bin/oddscope"
    else
        git clone --quiet --bare "$root" "$system/root/oddscope.git"
        # Where the host has a micromamba it is used, and otherwise fetched.
        cp "$(command -v micromamba)" "$system/usr/local/bin" || true
        inside "$system" "apt-get update -qq; $install git
            git clone --quiet file:///root/oddscope.git; oddscope/run.sh --version
            oddscope/test.sh
            $install xvfb xauth xdotool
            ./check_installed.sh /root/oddscope/run.sh"
    fi
done
