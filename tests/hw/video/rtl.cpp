// Verilator's shell round video_bench.sv.
#include "shell.h"

extern "C" {
#include "rtl.h"
}

const int RTL_MODE = MODE;

void rtl_power_up(int seed) {
    power_up(seed);
    dut->clk = dut->clk_pix = 0;
    dut->eval();
}

// Nothing happens on a falling edge, so one clock falls as the other rises, which saves time.
static void clock_edge(CData &clock, CData &other) {
    other = 0;
    if (clock) {
        clock = 0;
        dut->eval();
    }
    clock = 1;
    dut->eval();
}

RtlReply rtl_system_clock(const RtlRequest *request) {
    dut->rst_i = request->rst;
    dut->read_i = request->read;
    dut->write_i = request->write;
    dut->store_i = request->store;
    dut->addr_i = request->address % (1 << 17);
    dut->data_i = request->data;
    clock_edge(dut->clk, dut->clk_pix);
    return {dut->data_o, dut->frame_irq_o != 0, dut->read_pads_o != 0};
}

RtlPixel rtl_pixel_clock(void) {
    clock_edge(dut->clk_pix, dut->clk);
    return {dut->rgb_o, dut->hsync_o != 0, dut->vsync_o != 0, dut->visible_o != 0};
}
