#!/usr/bin/env bash
# build.sh FOLDER OUT ROUTER VERILATOR_ARGUMENT...: builds FOLDER/Vbench, which runs on a board's bench
# the very file that ROUTER is given. The cells' models are Yosys's, but for LUTs and block RAM.
set -euo pipefail
here=tests/boards/netlist folder=$1 out=$2 router=$3
yosys=$(realpath -s "$out/tools/yosys")
rm -rf "$folder"
mkdir -p "$folder"
cp $here/*.{ys,v} "$folder"

# simplify READ FAMILY
simplify() {
    (cd "$folder" && "$yosys" -qq -w 'tri-state|floating point|implicitly|did not match' \
        -p "$1; script $2.ys; splitnets; opt_clean -purge; write_verilog -noattr raw.v")
}

case $router in
xc7 | ecp5)
    cp "$out/netlist.json" "$folder"
    simplify 'read_json netlist.json' "$([ "$router" = xc7 ] && echo xilinx || echo lattice)"
    ;;
vivado | ise)
    awk -f $here/edif.awk "$out/project/top.edif" >"$folder/edif.v"
    simplify 'read_verilog edif.v' xilinx
    ;;
quartus)
    cp "$out/project/top.v" "$folder/raw.v"
    cp "$out"/project/*.mif "$folder"
    touch "$folder/cells.v"
    ;;
esac

# Yosys has turned the PLL's reals into strings, and the bench sets a parameter that is gone.
sed -E 's/"([0-9]+\.[0-9]+)"/\1/; s/^endmodule/parameter IMAGE = ""; &/' "$folder/raw.v" >"$folder/top.v"

verilator --cc --exe --build -O3 -Wno-fatal -Wno-lint -Wno-style -Wno-MODDUP -Wno-MULTIDRIVEN -Wno-UNOPTFLAT \
    -Wno-INITIALDLY -Wno-COMBDLY -Werror-USERFATAL --no-timing --x-assign 0 --x-initial 0 --timescale 1ps/1ps -DNO_INCLUDES \
    --top-module bench --Mdir "$folder" -CFLAGS "-I$PWD/tools" -MAKEFLAGS OPT_FAST=-O1 -LDFLAGS -lz \
    "${@:4}" "$folder/top.v" $here/cells/*.sv -v "$folder/cells.v" "$PWD/$here/shell.cpp" >"$folder/build.log" 2>&1 ||
    { tail -n 20 "$folder/build.log" >&2 && exit 1; }
