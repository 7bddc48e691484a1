// The module `io`, as Verilator built it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool reset, read_pads, ps2_clock, ps2_data, uart_rx, flash_miso;
    uint8_t pad_data, buttons, pins;
    bool read, write;
    uint32_t address, wdata;
} Inputs;

typedef struct {
    bool rst, cpu_rst, timer_irq, pad_latch, pad_clock, uart_tx;
    bool flash_cs_n, flash_sck, flash_mosi; // after the clock, so that it can answer by the next
    uint8_t digits_lit, leds, pins;
    uint32_t digits, rdata;
} Outputs;

// Makes a new one, whose registers hold junk unless the RTL gives them an initial value.
void dut_power_up(int seed);

// Returns the outputs as they are with these inputs, and then gives one clock.
Outputs dut_clock(const Inputs *in);
