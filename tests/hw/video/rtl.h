// The pins of video_bench.sv, as built for one mode.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool rst, read, write, store;
    uint32_t address, data;
} RtlRequest;

typedef struct {
    uint32_t data;
    bool frame_irq, read_pads;
} RtlReply;

typedef struct {
    uint16_t rgb;
    bool hsync, vsync, visible;
} RtlPixel;

extern const int RTL_MODE;

// Every flip-flop and memory starts with a random value.
void rtl_power_up(int seed);

// One rising edge each.
RtlReply rtl_system_clock(const RtlRequest *request);
RtlPixel rtl_pixel_clock(void);
