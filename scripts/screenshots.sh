#!/usr/bin/env bash
# Usage: scripts/screenshots.sh MNIST_FOLDER MIMII_FOLDER WINE_QUALITY_CSV
# Trains the paper's comparison in a scratch home folder, and photographs the real window into docs/images.
set -euo pipefail
source "$(dirname "$(readlink -f "$0")")/setup.sh"

if [[ ! ${ODDSCOPE_ON_SCRATCH_DISPLAY:-} ]]; then
    install_debian xvfb xauth xdotool imagemagick
    build oddscope
    ODDSCOPE_ON_SCRATCH_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"
fi

data=$(realpath -e "$1")
HOME=$(mktemp -d)
trap 'kill "$window"; rm -rf "$HOME"' EXIT
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
program=$root/build/bin/oddscope

click() { xdotool mousemove "$1" "$2" click 1 mousemove 640 4 sleep 0.5; }
# The status line is cut off, because it holds the scratch folder's path.
shoot() { import -window root -crop 1280x694+0+0 +repage -strip "$root/docs/images/$1.png"; }

mkdir -p "$root/docs/images"
"$program" new "$HOME/MNIST" --data "$data"
"$program" "$HOME/MNIST" &
window=$!
sleep 3
xdotool search --name MNIST windowfocus
click 70 136 # Contexts
shoot contexts
click 70 176 # Train
click 310 484 # CANDE paper comparison
click 310 652 # Train
sleep 7
shoot train
until (($(ls "$HOME/MNIST/runs" | wc -l) == 7)); do sleep 1; done
sleep 1
click 70 216 # Explore
sleep 1
click 275 570 # False alarms
shoot explore
click 400 56 # Run
xdotool key Down Down Return # CANDE embedding 64
click 343 97 # Map
click 328 146 # Layout
xdotool key Down Return sleep 8 # t-SNE
click 998 186 # What if
shoot map
click 593 97 # Contexts
sleep 2
shoot compared

kill "$window"
"$program" new "$HOME/MIMII" --data "$2"
"$program" train "$HOME/MIMII" --method auto,cande-onehot
"$program" "$HOME/MIMII" &
window=$!
sleep 3
shoot sound
click 1240 186 # The inspector's figure menu
xdotool key Down Return sleep 3 # Export
import -window "$(xdotool search --onlyvisible --name Export)" -strip "$root/docs/images/export.png"
click 1108 585 # Close
click 70 296 # Verdicts
click 350 355 # Add folder
xdotool sleep 1 mousemove 600 300 type "$(realpath "$2")/-6_dB/slider/id_00"
xdotool key Return mousemove 640 4 sleep 4
shoot verdicts

kill "$window"
"$program" new "$HOME/Wine" --data "$3"
"$program" "$HOME/Wine" &
window=$!
sleep 3
click 70 136 # Contexts
click 366 232 # Quality 3
shoot table-contexts
click 70 176 # Train
click 310 660 # Train
until (($(ls "$HOME/Wine/runs" | wc -l) == 2)); do sleep 1; done
click 70 216 # Explore
sleep 2
shoot table
