#!/usr/bin/env bash
# Opens each scene of this folder in the real program, on the current display, and saves its picture.
# Usage: photograph.sh PROGRAM
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
readonly program=$1

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME XDG_CONFIG_HOME=$HOME XDG_DATA_HOME=$HOME XDG_RUNTIME_DIR=$HOME

# photograph PICTURE SAVE SECONDS [XDOTOOL COMMANDS]
photograph() {
    local picture=$1 save=$2 seconds=$3 pid window
    shift 3
    "$program" ${save:+"$save"} &
    pid=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --pid "$pid" | head -n 1)
    xdotool windowfocus --sync "$window" sleep 0.5 "$@" sleep "$seconds"
    import -window "$window" -strip "../images/$picture.png"
    # Killed and not closed, so that the start page has games to continue.
    kill "$pid"
    wait "$pid" || true
}

photograph review finished.tfgame 8 key F4
photograph betelgeuse betelgeuse.tfgame 2 key F2
photograph battleship battleship.tfgame 1 key F3
photograph evopawness evopawness.tfgame 2 key F2
photograph start "" 1
