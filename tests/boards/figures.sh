#!/usr/bin/env bash
# figures.sh FOLDER VENV: prints luts, from the Basys 3 synthesis in FOLDER; bitstream_s, for a
# clean build of the ULX3S; and fmax_mhz, the worst of five seeds there, with its RAMs placed by hand.
set -euo pipefail
build=$1/clean

awk '$1 == "LUT" { print "luts", $2 } $1 == "RAMB36" { print "ramb36", $2 }' "$1/basys3/usage.txt"

ulx3s() { "${MAKE:-make}" BOARD=ulx3s BUILD="$build" VENV="$venv" "$@" >&2; }
routed_mhz() {
    local hz
    hz=$(sed -n 's/.* SYSTEM_CLOCK_HZ = \([0-9]*\);/\1/p' "$build/gen/regs_pkg.sv")
    sed -nE "s/.*Max frequency for clock.*: ([0-9.]+) MHz .* at $((hz / 1000000))\..*/\1/p" "$build/ulx3s/route.log" | tail -n 1
}

venv=$2
rm -rf "$build"
start=$SECONDS
ulx3s bit
echo "bitstream_s $((SECONDS - start))"

# A seed that misses timing fails the build, and still counts.
for seed in 1 2 3 4 5; do
    rm -f "$build"/ulx3s/{rvcade.bit,route.log}
    ulx3s bit SEEDS=$seed || true
    mhz=$(routed_mhz)
    echo "  seed $seed: ${mhz:?the route failed} MHz" >&2
    echo "$mhz"
done | sort -n | sed -n '1s/^/fmax_mhz /p'
