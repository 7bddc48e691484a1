#!/usr/bin/env bash
# Each board's constraints against its top, and its PLLs against their chips' limits.
# pins_test.sh REGS_PKG
# shellcheck source=tests/boards/harness.sh
source tests/boards/harness.sh
regs_pkg=$1

boards=(boards/*/board.mk)
boards=("${boards[@]%/board.mk}")

# Every bit of every port of a top, a line each.
ports() {
    awk '/^\);/ { exit }
        /^ +(input|output|inout) / {
            sub(/ *\/\/.*/, ""); sub(/,$/, "")
            if (!match($0, /[0-9]+:0\]/)) print $NF
            else for (bit = substr($0, RSTART) + 0; bit >= 0; bit--) print $NF "[" bit "]"
        }' "$1/top.sv" | sort
}

# "PORT PIN" for each placement, in any of the four formats.
placements() {
    sed -nE -e 's/^set_property .*PACKAGE_PIN (\w+) IOSTANDARD \w+.* \[get_ports \{(.*)\}\]$/\2 \1/p' \
        -e 's/^NET "(.*)" LOC = (\w+) \| IOSTANDARD = .*;$/\1 \2/p' \
        -e 's/^LOCATE COMP "(.*)" SITE "(\w+)"; IOBUF PORT "\1" IO_TYPE=.*;$/\1 \2/p' \
        -e 's/^set_location_assignment PIN_(\w+) -to (.*)$/\2 \1/p' "$1"/pins.* | sort
}

every_port_has_one_pin_and_every_pin_one_port() {
    for board in "${boards[@]}"; do
        [ "$(ports "$board" | wc -l)" -gt 20 ] || fail "$board: no ports were found"
        diff <(ports "$board") <(placements "$board" | cut -d' ' -f1) || fail "$board: ports (<) and pins (>) differ"
        twice=$(placements "$board" | cut -d' ' -f2 | sort | uniq -d)
        [ -z "$twice" ] || fail "$board: pin $twice is used twice"
    done
}

lines_that_may_be_unplugged_are_pulled_up() {
    for board in "${boards[@]}"; do
        grep -E 'PULLTYPE PULLUP|\| PULLUP;|PULLMODE=UP|WEAK_PULL_UP_RESISTOR ON' "$board"/pins.* >"$work/pulled"
        holds "$work/pulled" 'pad_data[0]' 'pad_data[1]' ps2_clk ps2_data uart_rx
    done
}

xdc_files_hold_nothing_that_nextpnr_drops_or_dies_of() {
    sed 's/^#.*//' boards/*/pins.xdc >"$work/xdc"
    for text in ';' '*' 'PULLUP true' '{ ' current_design; do lacks "$work/xdc" "$text"; done
}

# pll STAND_IN PARAMETERS elaborates one PLL. `make lint` does that for every real setting.
pll() {
    cat >"$work/bench.sv" <<EOF
module bench;
  wire clk_i, clk_pix_i, clk_fast_i, locked_i;
  wire [31:0] system_hz_o, pixel_hz_o;
  $1 #($2) u_pll ();
endmodule
EOF
    verilator --lint-only -Wno-lint -Wno-SYMRSVDWORD -y boards/sim "$regs_pkg" "$work/bench.sv"
}

a_pll_outside_its_chips_limits_is_refused() {
    local outside="outside the chip's limits"
    succeeds pll PLLE2_BASE '.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(16)'
    refused "$outside" pll PLLE2_BASE '.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(17)'
    refused "$outside" pll PLLE2_BASE '.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(7)'
    refused "$outside" pll PLLE2_BASE '.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(60), .DIVCLK_DIVIDE(6)'
    refused "$outside" pll PLLE2_BASE '.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(65), .DIVCLK_DIVIDE(5)'
    refused "$outside" pll PLL_BASE '.CLKIN_PERIOD(10.0), .CLKFBOUT_MULT(11)'
    refused "$outside" pll EHXPLLL '.FEEDBK_PATH("CLKOP"), .CLKFB_DIV(5), .CLKOP_DIV(7), .CLKOS_DIV(35)'
    refused "$outside" pll altpll '.inclk0_input_frequency(20000), .clk0_multiply_by(1007), .clk0_divide_by(2000)'
}

a_system_clock_that_a_board_cannot_make_is_refused() {
    sed 's/SYSTEM_CLOCK_HZ = [0-9]*/SYSTEM_CLOCK_HZ = 70000000/' "$regs_pkg" >"$work/regs_pkg.sv"
    echo 'package board_pkg; localparam int VIDEO_MODE = 0; endpackage' >"$work/board_pkg.sv"
    for clocks in boards/*/*_clocks.sv; do
        echo "module bench; wire clk_i, clk_pix_i, clk_fast_i, locked_i; wire [31:0] system_hz_o, pixel_hz_o;
            $(basename "$clocks" .sv) u_clocks (); endmodule" >"$work/bench.sv"
        refused 'SYSTEM_CLOCK_HZ must' verilator --lint-only -Wno-lint -Wno-SYMRSVDWORD -y boards/sim -y "${clocks%/*}" \
            "$work"/{regs_pkg,board_pkg,bench}.sv
    done
}

a_ulx3s_keeps_its_esp32_and_its_bootloader_out_of_the_way() {
    placements boards/ulx3s >"$work/pins"
    holds "$work/pins" 'wifi_gpio0 L2'
    lacks "$work/pins" ' E8' # DIP 1
    holds boards/ulx3s/top.sv "input  wire $(sed -n 's/ F1$//p' "$work/pins"),"
}

run_tests every_port_has_one_pin_and_every_pin_one_port lines_that_may_be_unplugged_are_pulled_up \
    xdc_files_hold_nothing_that_nextpnr_drops_or_dies_of a_pll_outside_its_chips_limits_is_refused \
    a_system_clock_that_a_board_cannot_make_is_refused a_ulx3s_keeps_its_esp32_and_its_bootloader_out_of_the_way
