#!/usr/bin/env bash
# The checks on netlists, timing reports and FASM find what they are for. checkers_test.sh YOSYS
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

faults() { boards/flows/xc7/faults.sh "$yosys" "$work/$1.json"; }
usage() { boards/flows/usage.sh "$yosys" "$work/$1.json" toy "${@:2}"; }

each_faulty_artix_primitive_and_ram_mode_is_refused() {
    local -A faulty=(
        ['DSP48E1 u();']='a DSP block'
        ['SRLC32E u();']='a shift-register LUT'
        ['SRL16E u();']='a shift-register LUT'
        ['MMCME2_ADV u();']='an MMCM'
        ['IBUFG u();']='IBUFG'
        ['BUFHCE u();']='a BUFH'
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
    succeeds usage 1 'LUT=7 RAMB36=2'
    holds "$work/said" '7        7  100%' '1.5        2   75%'
    refused 'needs 7 LUT, and toy has 6' usage 1 'LUT=6 RAMB36=2'
    refused 'needs 1.5 RAMB36, and toy has 1' usage 1 'LUT=7 RAMB36=1'
}

the_layout_of_the_json_changes_nothing() {
    netlists 'DSP48E1 a(); DSP48E1 b();'
    tr -d '\n' <"$work/1.json" | tr -s ' ' >"$work/flat.json"
    refused 'top/a is a DSP block' faults flat
    refused 'needs 2 DSP, and toy has 1' usage flat DSP=1
}

a_netlist_that_cannot_be_read_or_counted_is_refused() {
    netlists 'LUT1 a(); URAM288 b();' ''
    refused URAM288 usage 1 LUT=9
    refused 'selection is empty' usage 2 LUT=9
    head -c 100 "$work/1.json" >"$work/cut.json"
    sed 's/"top"/"other"/' "$work/1.json" >"$work/topless.json"
    for netlist in cut topless; do
        refused ERROR usage $netlist LUT=9
        refused ERROR faults $netlist
    done
}

each_instance_is_counted_with_all_that_is_inside_it() {
    netlists 'LUT1 a(); part u_one(); part u_two(); endmodule module part; RAM32M \words.0.0 (); FDRE c();'
    succeeds usage 1 'LUT=9 FF=2' by-module
    [ "$(xargs <"$work/said")" = 'instance LUT FF top 9 2 u_one 4 1 u_two 4 1' ] || fail "$(cat "$work/said")"
}

clock() { echo "Info: Max frequency for clock  '$1': $2 MHz (PASS at $3 MHz)"; }

# judged STATUS TEXT LINE...
judged() {
    local status=0
    printf '%s\n' "${@:3}" | awk -v system_hz=50000000 -v missed=75 -f boards/flows/timing.awk >"$work/said" 2>&1 || status=$?
    ((status == $1)) || fail "status $status for: ${*:3}"
    holds "$work/said" "$2"
}

the_margin_is_the_least_of_every_clocks_last_figure() {
    judged 0 '1.50 75.00 MHz, where 50 is needed' "$(clock clk 40.00 50.00)" "$(clock pix 99.00 25.20)" "$(clock clk 75.00 50.00)"
    judged 0 '1.11 120.00 MHz, where 108 is' "$(clock clk 75.00 50.00)" "$(clock pix 120.00 108.00)"
    judged 75 '0.99 49.99 MHz' "$(clock clk 75.00 50.00)" "$(clock clk 49.99 50.00)"
}

a_clock_that_was_not_timed_at_its_real_rate_is_an_error() {
    judged 1 'did not derive the rate of the clock pix' "$(clock clk 75.00 50.00)" "$(clock pix 99.00 1.00)"
    judged 1 'did not time the 50 MHz clock' "$(clock clk 75.00 12.00)"
    judged 1 'did not time the 50 MHz clock' 'Info: Program finished normally.'
}

a_hold_violation_is_a_miss_unless_it_was_repaired() {
    local log=("$(clock clk 75.00 50.00)" "Warning: Hold/min time violation for clock 'posedge clk':")
    judged 75 'hold time' "${log[@]}"
    judged 75 'hold time' "${log[@]}" 'Info: Hold-fix: 3 detour(s) total; 10 hold violation(s) remain.'
    judged 0 1.50 "${log[@]}" 'Info: Hold-fix: 3 detour(s) total; 0 hold violation(s) remain.'
}

# fasm EDIT: checks good.fasm, changed by sed.
fasm() { sed -E "$1" tests/boards/good.fasm | awk -v pull_ups=5 -v flash_clock=1 -v ones=3 -f boards/flows/xc7/check_fasm.awk; }

each_known_mistake_in_a_fasm_is_found() {
    succeeds fasm ''
    refused 'x9 PLL the filter and lock tables 3B4 CE7E8FA401, not 3F4' fasm "s/10'b1111110100/10'b1110110100/"
    refused 'x63 PLL' fasm "s/10'b0010010000/10'b1110110100/"
    refused 'x9 PLL' fasm "s/40'b11001110/40'b10110101/"
    refused 'x10 PLL' fasm "s/(CLKFBOUT_CLKOUT1_HIGH_TIME.*)000100/\1000101/"
    refused 'x11, whose tables' fasm "s/(CLKFBOUT_CLKOUT1_HIGH_TIME.*)000100/\1000110/"
    refused 'shifted the phase' fasm "s/(PHASE_MUX.*)0$/\11/"
    refused 'kept 4 of 5 pull-ups' fasm '0,/PULLUP/s//NONE/'
    refused "did not connect the flash's clock" fasm '/USRCCLKO_CONNECTED/s/^/# /'
    refused 'lost some of the program' fasm '/INIT_00/s/1$/0/'
    refused 'output register' fasm 's/RAMB18_Y0.IN_USE/RAMB18_Y0.DOB_REG/'
    refused 'configured no PLL' fasm d
}

run_tests each_faulty_artix_primitive_and_ram_mode_is_refused sound_ones_are_accepted \
    luts_are_counted_with_inverters_and_ram_and_a_full_chip_just_fits the_layout_of_the_json_changes_nothing \
    a_netlist_that_cannot_be_read_or_counted_is_refused each_instance_is_counted_with_all_that_is_inside_it \
    the_margin_is_the_least_of_every_clocks_last_figure a_clock_that_was_not_timed_at_its_real_rate_is_an_error \
    a_hold_violation_is_a_miss_unless_it_was_repaired each_known_mistake_in_a_fasm_is_found
