#!/usr/bin/env bash
# scaling.sh COMPILER MAKE_WORLD SCRATCH: CPU time and peak memory for a large game's art, and for ten
# times as much. Prints `key value` lines.
set -euo pipefail
compiler=$1 make_world=$2 scratch=$3

for times in 1 10; do
    mkdir "$scratch/$times"
    "$make_world" "$scratch/$times" $times
    env time -a -o "$scratch/used" -f "$times %U %S %M" "$compiler" game "$scratch/$times" "$scratch/game"
done
awk '{ ms[$1] = ($2 + $3) * 1000; kib[$1] = $4; print "assets_x" $1 "_cpu_ms", ms[$1]; print "assets_x" $1 "_peak_kib", $4 }
    END { print "assets_x10_cpu_ratio", ms[10] / ms[1]; print "assets_x10_peak_ratio", kib[10] / kib[1] }' "$scratch/used"
