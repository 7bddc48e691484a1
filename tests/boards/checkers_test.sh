#!/usr/bin/env bash
# The checks on source and netlists find what they are for. checkers_test.sh YOSYS
# shellcheck source=tests/boards/harness.sh
source tests/boards/harness.sh
yosys=$(realpath -s "$1")

# netlists CELLS...: Yosys writes $work/N.json for the N-th argument, from 1.
netlists() {
    local n=0 cells
    for cells in "$@"; do
        n=$((n + 1))
        echo "module top; $cells endmodule" >"$work/$n.v"
        echo "design -reset; read_verilog $n.v; write_json $n.json"
    done >"$work/all.ys"
    (cd "$work" && "$yosys" -q all.ys)
}

faults() { awk -f boards/flows/xc7_faults.awk "$work/$1.json"; }
usage() { awk -v board=toy -v has="$1" -f boards/flows/usage.awk "$work/1.json"; }

each_faulty_artix_primitive_and_ram_mode_is_refused() {
    local -A faulty=(
        ['DSP48E1 u();']='a DSP block'
        ['SRLC32E u();']='a shift-register LUT'
        ['SRL16E u();']='a shift-register LUT'
        ['MMCME2_ADV u();']='an MMCM'
        ['IBUFG u();']='IBUFG'
        ['BUFHCE u();']='BUFHCE'
        ['RAM256X1S u();']='a single-port LUT RAM'
        ['RAMB18E1 #(.DOB_REG(1)) u();']='output register'
        ['RAMB36E1 #(.DOA_REG(1)) u();']='output register'
        ['RAMB18E1 #(.RAM_MODE("SDP")) u();']='simple dual-port'
        ['RAMB36E1 #(.RAM_MODE("SDP")) u();']='simple dual-port'
        ['RAMB36E1 #(.READ_WIDTH_A(1)) u();']='width 1'
        ['RAMB36E1 #(.WRITE_WIDTH_B(9)) u();']='width 9'
        ['RAMB36E1 #(.RAM_EXTENSION_A("LOWER")) u();']='cascaded'
    )
    local n=0 cells
    netlists "${!faulty[@]}"
    for cells in "${!faulty[@]}"; do
        n=$((n + 1))
        refused "${faulty[$cells]}" faults $n
    done
}

sound_ones_are_accepted() {
    netlists 'RAMB18E1 #(.READ_WIDTH_A(1), .READ_WIDTH_B(9), .DOA_REG(0), .RAM_MODE("TDP")) a();
        RAMB36E1 #(.READ_WIDTH_A(4), .READ_WIDTH_B(18), .RAM_EXTENSION_A("NONE")) b();
        RAM32M c(); RAM64M d(); BUFG e(); PLLE2_BASE f(); STARTUPE2 g();'
    succeeds faults 1
}

luts_are_counted_with_inverters_and_ram_and_a_full_chip_just_fits() {
    netlists 'LUT1 a(); LUT6 b(); INV c(); RAM32M d(); CARRY4 e(); RAMB36E1 f(); RAMB18E1 g();'
    succeeds usage 'LUT=7 RAMB36=2'
    holds "$work/said" '7        7  100%' '1.5        2   75%'
    refused 'needs 7 LUT, and toy has 6' usage 'LUT=6 RAMB36=2'
    refused 'needs 1.5 RAMB36, and toy has 1' usage 'LUT=7 RAMB36=1'
}

run_tests each_faulty_artix_primitive_and_ram_mode_is_refused sound_ones_are_accepted \
    luts_are_counted_with_inverters_and_ram_and_a_full_chip_just_fits
