// bench.sv, for C.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool rst, write, read, inject;
    uint32_t address, value;
    int16_t injected;
} BenchIn;

typedef struct {
    int16_t sample;
    bool pwm;
    uint8_t code, i2s;
    uint32_t answer; // on the bus, before the edge
} BenchOut;

// Fills every flip-flop and the RAM with junk.
void bench_power_up(int seed);
// One rising edge, and the outputs after it.
BenchOut bench_clock(BenchIn in);
