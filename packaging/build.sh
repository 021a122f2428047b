#!/usr/bin/env bash
# Builds a .deb and a relocatable tarball into build/packages. Both carry LibTorch, and use the system's Qt.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/../scripts/setup.sh"

install_debian dpkg-dev file
build oddscope oddscope_descriptions
cd "$root/build"
rm -rf packages
umask 022
cpack -B packages
rm -rf packages/_CPack_Packages
ls "$PWD"/packages/*
