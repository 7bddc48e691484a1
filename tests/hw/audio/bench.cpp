// Verilator's shell round bench.sv.
#include "regs.h"
#include "shell.h"

extern "C" {
#include "bench.h"
}

void bench_power_up(int seed) {
    power_up(seed);
}

BenchOut bench_clock(BenchIn in) {
    dut->rst = in.rst;
    dut->write_i = in.write;
    dut->read_i = in.read;
    dut->addr_i = in.address % REG_WINDOW_BYTES;
    dut->wdata_i = in.value;
    dut->inject_i = in.inject;
    dut->injected_i = in.injected;
    dut->clk = 0;
    dut->eval();
    const uint32_t answer = dut->rdata_o;
    dut->clk = 1;
    dut->eval();
    return {static_cast<int16_t>(dut->sample_o), dut->pwm_o != 0, dut->code_o, dut->i2s_o, answer};
}
