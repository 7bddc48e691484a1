#!/usr/bin/env bash
# Plays whichever FPGA tool it is copied as, to test what the flows do with a tool's answers. It adds
# its command line to $CALLS, and writes the files and messages that the flows read.
#
#   GOOD_SEED=n     a route meets timing from this seed on
#   MHZ='a b ...'   what nextpnr then reaches, seed by seed
#   TROUBLE=...     hold: a miss is one of hold time; unroutable; fasm; dsp; licence
#
# A file beside it changes the router: `old` takes no --device, `x8` has one loop filter for every PLL,
# and `repairs` has hold-fix.
set -eu
name=$(basename "$0") here=$(dirname "$0")
words=" $* "

after() { sed -nE "s/.* $1[ =]([^ ]+) .*/\1/p" <<<"$words"; }
misses() { (($1 < ${GOOD_SEED:-1})); }

route() {
    local seed mhz needed=50
    seed=$(after --seed)
    read -ra mhz <<<"${MHZ:-}"
    mhz[0]=${mhz[seed - 1]:-80}
    [ ! -e probe.v ] || { needed=100 && mhz[0]=400; }
    [ "${TROUBLE:-}" != unroutable ] || { echo 'ERROR: Failed to route arc 0' && exit 1; }
    if misses "$seed" && [ ! -e probe.v ]; then
        if [ "${TROUBLE:-}" = hold ]; then echo "Warning: Hold/min time violation for clock 'posedge clk':"; else mhz[0]=49; fi
    fi
    echo "Info: Max frequency for clock 'clk': ${mhz[0]}.00 MHz (PASS at $needed.00 MHz)"
    echo "$seed" >"$(after --report)"
    cp "$GOOD_FASM" rvcade.fasm
    if [ -e "$here/x8" ] || [ "${TROUBLE:-}" = fasm ]; then sed -i "s/10'b1111110100/10'b1110110100/" rvcade.fasm; fi
}

case $words in
' --version ') echo "$name ${VERSION:-9.0}" && exit ;;
' --help ') if [ -e "$here/old" ]; then echo --xdc; else echo --device; fi && exit ;;
*' -o help ') [ ! -e "$here/repairs" ] || echo '--vopt hold-fix=<arg>'; exit ;;
esac
echo "$0 $*${LD_LIBRARY_PATH:+ with $LD_LIBRARY_PATH}" >>"$CALLS"
if [[ ${TROUBLE:-} == licence && $name == @(map|vivado) ]]; then echo 'ERROR:Security:9c - no license' && exit 2; fi

case $name in
*yosys)
    touch netlist.json
    [[ $words != *' -l '* ]] || echo 'row 3' >"$(after -l)"
    [[ $words != *usage.ys* ]] || printf 'takes LUT 1\ntop/cell\n' >usage.cells
    if [[ $words == *faults.ys* && ${TROUBLE:-} == dsp ]]; then echo 'selection is not empty' && exit 1; fi
    ;;
nextpnr-*) route ;;
xc7frames2bit) printf 'header\x30\x01\x20\x01\x02\x00\x3f\xe5frames' >rvcade.bit ;;
ecppack | bitgen) touch rvcade.bit ;;
vivado) if misses "$(after -tclargs)"; then echo 'missed timing' && exit 1; else touch rvcade.bit; fi ;;
map) if misses "$(after -t)"; then echo '1 constraint not met.'; else echo 'All constraints were met.'; fi >rvcade.par ;;
quartus_fit) if misses "$(after --seed)"; then echo 'Slack : -0.4'; else echo 'Slack : 2.1'; fi >rvcade.sta.summary ;;
quartus_asm) touch rvcade.sof ;;
esac
