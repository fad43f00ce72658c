#!/usr/bin/env bash
# Starts each program many times in turn, on the current display, and prints the median time until
# its window is up, its resident memory, and the processor time that it uses in three idle seconds.
# Usage: lightness.sh PROGRAM...
set -euo pipefail

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME XDG_CONFIG_HOME=$HOME XDG_DATA_HOME=$HOME XDG_CACHE_HOME=$HOME XDG_RUNTIME_DIR=$HOME

ticks_of() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

measure() {
    local start pid milliseconds ticks
    start=$(date +%s%N)
    "$1" >/dev/null 2>&1 &
    pid=$!
    until xdotool search --onlyvisible --pid "$pid" >/dev/null 2>&1; do
        kill -0 "$pid"
    done
    milliseconds=$((($(date +%s%N) - start) / 1000000))
    sleep 1
    ticks=$(ticks_of "$pid")
    sleep "$2"
    echo "$milliseconds $(awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$pid/status")" \
        "$((($(ticks_of "$pid") - ticks) * 1000 / $(getconf CLK_TCK)))"
    kill "$pid"
    wait "$pid" || true
}

median() { cut -d ' ' -f "$2" "$1" | sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

for round in 1 2 3 4 5 6 7 8 9; do
    for program in "$@"; do
        measure "$program" "$((round == 9 ? 3 : 0))" >>"$HOME/${program##*/}.runs"
    done
done
for program in "$@"; do
    runs=$HOME/${program##*/}.runs
    printf '%-12s window in %4d ms, %3d MiB resident, %d ms of processor when idle\n' \
        "${program##*/}" "$(median "$runs" 1)" "$(median "$runs" 2)" "$(tail -n 1 "$runs" | cut -d ' ' -f 3)"
done
