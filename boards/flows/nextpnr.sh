# shellcheck shell=bash
# What the open flows share.

flows=${flows:?}

# nextpnr SYSTEM_HZ PROGRAM ARGUMENT...: places and routes netlist.json, writes `margin`, and returns
# MISSED_TIMING for a miss. The log decides, since a route may be repaired after its first report.
nextpnr() {
    # --freq is the rate of a clock that nextpnr could not derive, which timing.awk then knows by it.
    "${@:2}" --json netlist.json --seed "$SEED" --freq 1 --timing-allow-fail --report report.json 2>&1 |
        tee nextpnr.log || return 1
    awk -v system_hz="$1" -v missed="$MISSED_TIMING" -f "$flows/timing.awk" nextpnr.log >margin
}

system_hz() { sed -n 's/.* SYSTEM_CLOCK_HZ = \([0-9]*\);/\1/p' rtl/regs_pkg.sv; }
