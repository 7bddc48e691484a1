// The C++ that Verilator needs, and no more.
#include "shell.h"

extern "C" {
#include "dut.h"
}

void dut_power_up(int seed) {
    power_up(seed);
}

Outputs dut_clock(const Inputs *in) {
    dut->reset_i = in->reset;
    dut->read_pads_i = in->read_pads;
    dut->ps2_clock_i = in->ps2_clock;
    dut->ps2_data_i = in->ps2_data;
    dut->uart_rx_i = in->uart_rx;
    dut->pad_data_i = in->pad_data;
    dut->buttons_i = in->buttons;
    dut->flash_miso_i = in->flash_miso;
    dut->pins_i = in->pins;
    // As bus_pkg::request_t.
    dut->bus_i =
        (uint64_t)(in->read << 15 | in->write << 14 | (in->address & 0x3fff)) << 32 | in->wdata;
    dut->clk = 0;
    dut->eval();

    Outputs out;
    out.rst = dut->rst_o;
    out.cpu_rst = dut->cpu_rst_o;
    out.timer_irq = dut->timer_irq_o;
    out.pad_latch = dut->pad_latch_o;
    out.pad_clock = dut->pad_clock_o;
    out.uart_tx = dut->uart_tx_o;
    out.digits_lit = dut->digits_lit_o;
    out.leds = dut->leds_o;
    out.pins = dut->pins_o;
    out.digits = dut->digits_o;
    out.rdata = dut->bus_rdata_o;

    dut->clk = 1;
    dut->eval();
    out.flash_cs_n = dut->flash_cs_n_o;
    out.flash_sck = dut->flash_sck_o;
    out.flash_mosi = dut->flash_mosi_o;
    return out;
}
