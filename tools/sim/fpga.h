// A board's bench in Verilator, behind a C interface: its pins, its clocks and its waveform.
#pragma once

#include "regs.h"
#include "sim/devices/jack.h"
#include "sim/devices/monitor.h"
#include "sim/devices/wm8731.h"

static inline uint64_t clocks_in_ns(uint64_t clocks) {
    return clocks * 1000 / (SYSTEM_CLOCK_HZ / 1000000);
}

// These follow bench_ports.svh.
typedef struct {
    uint32_t system_hz, pixel_hz, baud;
    bool scanned;
} FpgaFacts;

typedef struct {
    bool locked, reset, ps2_clock, ps2_data, uart_rx, flash_data;
    uint8_t pad_data, buttons, i2c_data;
} FpgaInputs;

typedef struct {
    bool pad_latch, pad_clock, uart_tx, flash_select_n, flash_clock, flash_data;
    uint8_t i2c_clock, i2c_data, digit_on, leds;
    uint64_t segments;
} FpgaOutputs;

// The devices that need every clock. Each may be NULL.
typedef struct {
    Monitor *monitor;
    Jack *jack;
    Wm8731 *codec;
} FpgaFastDevices;

// Powers up with RAM read from FPGA_IMAGE in the working directory. What the RTL does not
// initialise is random, unless the seed is 0.
FpgaFacts fpga_power_up(int seed, const FpgaInputs *inputs);
void fpga_power_down(void);

// Runs until this clock, or until a wire to another device changes, or until the monitor completes
// a picture, in which case it returns true.
bool fpga_run(uint64_t until, const FpgaInputs *inputs, FpgaOutputs *outputs, FpgaFastDevices fast);
uint64_t fpga_clocks(void);

// Writes a VCD file of these clocks. False if that cannot be done.
bool fpga_record(const char *path, uint64_t first_clock, uint64_t clocks);
