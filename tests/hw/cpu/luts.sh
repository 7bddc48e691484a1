#!/usr/bin/env bash
# luts.sh YOSYS FOLDER KEY TOP SOURCE...: prints the LUTs of a CPU without its memory, by the Basys 3's
# synthesis script.
set -euo pipefail
yosys=$(realpath -s "$1") work=$2 key=$3 top=$4 flows=boards/flows
shift 4

rm -rf "$work" && mkdir -p "$work"
cp "$@" $flows/xc7_rams.txt "$work"
{
    echo "read_verilog -sv -defer ${*##*/}"
    sed "s/-top top/-top $top/" $flows/xc7.ys
    echo 'rename -top top; write_json netlist.json'
} >"$work/area.ys"
(cd "$work" && "$yosys" -qq -w 'has no driver|Resizing cell' area.ys >&2)
awk -v has=LUT=20800 -f $flows/usage.awk "$work/netlist.json" | awk -v key="$key" '$1 == "LUT" { print key, $2 }'
