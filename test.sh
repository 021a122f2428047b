#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest, as in: ./test.sh -R split
# Tests on real data run where ODDSCOPE_TEST_DATA names it (docs/development.md), and report themselves skipped if not.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/scripts/setup.sh"

if [[ ${ODDSCOPE_TEST_DATA:-} ]]; then
    ODDSCOPE_TEST_DATA=$(realpath -e "$ODDSCOPE_TEST_DATA")
fi
install_debian pulseaudio pulseaudio-utils locales # A real sound server, and the sources of a German locale.
install_debian poppler-utils librsvg2-bin texlive-latex-base texlive-latex-recommended chromium # They read the exports.
install_debian slurmctld slurmd slurm-client munge
build all
cd "$root"
exec ctest --preset default --parallel "$(nproc)" "$@"
