// What both front ends show and play.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "regs.h"

// A picture, in 0xRGB pixels.
typedef struct {
    uint16_t pixels[VIDEO_HEIGHT][VIDEO_WIDTH];
} Screen;

// The CRC-32 of its pixels.
uint32_t screen_hash(const Screen *screen);
bool screen_is_black(const Screen *screen);

// The values of VIDEO, in the order of soc's VIDEO_MODE, and then NULL.
extern const char *const VIDEO_MODE_NAMES[];

// Both pads, as INPUT_PADS holds them.
typedef uint16_t Pads;
