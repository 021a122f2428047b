#!/usr/bin/env bash
# Usage: check_installed.sh PROGRAM
# Does the main job with that program on Fashion-MNIST, and opens its window. It needs xvfb, xauth and xdotool.
set -euo pipefail
program=$1
cd "$(mktemp -d)"

"$program" new fashion --data /usr/share/datasets/fashion-mnist
"$program" train fashion --method cande-onehot
"$program" results fashion | grep cande-onehot
"$program" report fashion --out report.pdf
"$program" export-model fashion --method cande-onehot --out model.safetensors
test "$("$program" score model.safetensors /usr/share/datasets/fashion-mnist --context 'Context 1' | wc -l)" = 70001
xvfb-run -a sh -c '"$0" fashion & timeout 60 xdotool search --sync --onlyvisible --name "fashion.*Oddscope" && sleep 2 && kill $!' "$program"
echo "$program does the main job and opens its window."
