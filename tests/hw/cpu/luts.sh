#!/usr/bin/env bash
# luts.sh YOSYS FOLDER KEY TOP SOURCE...: prints the LUTs of a CPU without its memory, by the Basys 3's
# synthesis script.
set -euo pipefail
yosys=$(realpath -s "$1") work=$2 key=$3 top=$4 flows=boards/flows
shift 4

rm -rf "$work" && mkdir -p "$work"
cp "$@" $flows/xc7/project/rams.txt "$work"
sed "s|@SOURCES@| ${*##*/}|; s/-top top/-top $top/; /^write_json/{s/^/rename -top top; /; q}" \
    $flows/xc7/project/synth.ys >"$work/area.ys"
(cd "$work" && "$yosys" -qq -w 'has no driver|Resizing cell|did not match' area.ys >&2)
$flows/usage.sh "$yosys" "$work/netlist.json" basys3 LUT=20800 | awk -v key="$key" '$1 == "LUT" { print key, $2 }'
