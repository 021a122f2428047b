#!/usr/bin/env bash
# Installs what is missing, builds Oddscope and starts it with the given arguments.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/scripts/setup.sh"

build oddscope
exec "$root/build/bin/oddscope" "$@"
