#!/usr/bin/env bash
# faults.sh YOSYS NETLIST: has Yosys assert that the JSON netlist holds nothing from faults.txt.
set -euo pipefail
yosys=$(realpath -s "$1") table=$(realpath "${0%/*}/faults.txt")
cd "$(dirname "$2")"
trap 'rm -f faults.ys faults.log' EXIT

{
    echo "read_json ${2##*/}; hierarchy -top top"
    awk -F ' *[|] ' '/^[^#]/ { print "log row " NR "\nselect -assert-none " $1 }' "$table"
} >faults.ys
said=$("$yosys" -qq -l faults.log faults.ys 2>&1) && exit
[[ $said == *'selection is not empty'* ]] || { echo "$said" >&2 && exit 1; }
row=$(sed -n 's/^row //p' faults.log | tail -n 1)
fault=$(sed -n "${row}s/.*| //p" "$table")
echo "rvcade: $(grep -m 1 '^top/' <<<"$said" || echo a cell) is ${fault%;*}, which openXC7 gets wrong;${fault#*;}" >&2
exit 1
