#!/usr/bin/env bash
# coverage.sh FOLDER: runs the benches with Verilator's line counts, and prints what they never reach.
# Counting is slow, so it leaves out the benches of the whole console: soc.sv has no logic to count.
set -euo pipefail
rm -rf "$1" && mkdir -p "$1/counts"
mapfile -t benches < <(awk '/^test/ && !/^test-(pins|loader|ram-chip)/ && !seen[$1]++ { print $1 }' tests/mutation/benches.txt)
make LINE_COUNTS="$(realpath "$1/counts")" "${benches[@]}" >"$1/log" 2>&1 || { tail "$1/log" >&2 && false; }
find "$1/counts" -type f -exec cat {} + | awk -f tests/mutation/coverage.awk
rm -r "$1/counts"
