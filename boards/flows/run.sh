#!/usr/bin/env bash
# run.sh STEP [ARGUMENT...]: one step from RTL to a running board. The board's facts and the user's
# settings are in the environment, and the results go to $OUT.
#
#   export IMAGE SOURCE...   project/ and netlist.json
#   area IMAGE SOURCE...     prints what each module uses
#   synth                    prints what the netlist uses, and checks it
#   find                     finds the router, or says how to get it; router.txt tells which it is
#   route                    $BITSTREAM
#   can-flash, flash
#
# What differs between tools is in NAME/flow.sh, which replaces the defaults in common.sh.
set -euo pipefail
flows=$(cd "${0%/*}" && pwd)
board=$(realpath "$flows/../${BOARD:?}")
mkdir -p "$OUT"
out=$(cd "$OUT" && pwd)

# shellcheck source=boards/flows/common.sh
source "$flows/common.sh"
# shellcheck source=boards/flows/project.sh
source "$flows/project.sh"
# shellcheck source=boards/flows/seeds.sh
source "$flows/seeds.sh"
# shellcheck source=/dev/null
source "$flows/$ROUTER/flow.sh"

case $1 in
export)
    rm -f "$out/netlist.json"
    stage "$out/project" "${@:2}"
    synthesise "$out/project" synth.log
    mv "$out/project/netlist.json" "$out"
    ;;
area)
    # The modules are kept apart, so the total is above the real one.
    stage "$out/area" "${@:2}"
    sed -i 's/^hierarchy .*/&; setattr -mod -set keep_hierarchy 1/; /^write_json/q' "$out/area/synth.ys"
    synthesise "$out/area" area.log
    "$flows/usage.sh" "$out/tools/yosys" "$out/area/netlist.json" "$BOARD" "$CHIP_HAS" by-module
    ;;
synth)
    check_netlist
    "$flows/usage.sh" "$out/tools/yosys" "$out/netlist.json" "$BOARD" "$CHIP_HAS"
    ;;
find)
    # The file keeps its date unless the router has changed, for the bitstream depends on it.
    find_router >"$out/router.new"
    cmp -s "$out"/router.{new,txt} || cp "$out"/router.{new,txt}
    rm "$out/router.new"
    ;;
route) search_seeds ;;
can-flash) find_flasher ;;
flash) flash ;;
esac
