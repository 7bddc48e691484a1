// The C++ that Verilator needs, and no more.
#include "shell.h"

extern "C" {
#include "dut.h"
}

void dut_power_up(int seed) {
    power_up(seed);
    dut->pad_data_i = dut->pins_i = 3;
    dut->flash_wait_i = 0;
    dut->ps2_clock_i = dut->ps2_data_i = 1;
    dut->buttons_i = 0;
}

Outputs dut_clock(bool pixel, bool reset, bool uart_rx) {
    dut->reset_i = reset;
    dut->uart_rx_i = uart_rx;
    dut->clk = 0;
    dut->eval();
    dut->clk = 1;
    dut->clk_pix = pixel;
    dut->eval();
    return {!!dut->uart_tx_o, !!dut->hsync_o, !!dut->vsync_o, dut->rgb_o, dut->sample_o};
}
