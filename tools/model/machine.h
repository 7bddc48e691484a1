// The console's registers on the host: what hal/reg.h calls, over the models of the hardware.
//
// Code takes no time here. The clock moves a little with each register access, and leaps while the
// program sleeps or waits for a swap, so a run is the same on every computer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "model/video.h"

// Powers up, with no callbacks and blank save memory. Call it before anything else.
void machine_reset(void);

// What INPUT_PADS reads from now on.
void machine_set_pads(uint32_t pads);
// What the next reads of INPUT_KEY give, up to a 0. The list must last until then.
void machine_set_keys(const uint16_t *keys);

// Called as a picture begins: after a swap, or with no swap.
void machine_on_frame(void (*callback)(void));
void machine_on_repeat(void (*callback)(void));
// Called for each sample. Without it, no sound is computed.
void machine_on_sample(void (*callback)(int16_t sample));

// The current picture, each pixel as PALETTE_COLOUR.
void machine_draw(uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]);
VideoModel *machine_video(void);

struct SaveMemory *machine_saves(void); // model/save_memory.h

// The last value written to a register, such as the digits' or the LEDs'.
uint32_t machine_written(uint32_t address);
