// The video driver: lists a frame's sprites, holds back the writes that would tear the picture, and
// presents both together.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/mistake.h"
#include "hal/reg.h"
#include "hal/video_sprites.h"

enum { LAYERS = FRONT_LAYER + 1 };

static inline void video_require_layer(int layer) {
    REQUIRE((unsigned)layer < LAYERS, "layer %d is not BACK_LAYER or FRONT_LAYER", layer);
}

static inline void video_require_colour(unsigned index) {
    REQUIRE(index < PALETTE_COUNT * PALETTE_COLOURS, "colour %d is not 0 to 255", index);
}

// Hides the display, turns off both layers and all sprites, and makes the backdrop black.
void video_reset(void);

// Starts a load: the display is black, and vram() may be written, until the next present.
void video_hide(void);

// Waits for blanking, when the pads have just been read, unless it has come since the last frame.
// A program whose frames outlast blanking does not wait: it stays at 60 Hz, one picture behind.
void video_begin_frame(void);

// Shows the frame on the next picture that it is in time for, and returns once that has begun.
void video_present(void);

// Set by a frame interrupt's handler, which clears FRAME before this driver can see it.
extern volatile bool video_frame_handled;

// Lists a sprite, over those before it. `look` is as SPRITE_LOOK.
void video_sprite(int x, int y, uint32_t look);

// Puts the sprites listed so far behind the front layer.
void video_split(void);

// A layer's shape, as VIDEO_LAYER, and its scroll. Both stay until they are set again.
void video_layer(int layer, uint32_t shape);
void video_scroll(int layer, int x, int y);

// Adds lines[y] to the layer's scroll on each line of this frame. The array is copied at once, and
// goes to video_wave_address(), a KiB near the top of video RAM, when the frame is presented.
void video_wave(int layer, const int16_t lines[VIDEO_HEIGHT]);
unsigned video_wave_address(int layer);

// Changes a colour with this frame. `index` is 16 x palette + colour.
void video_set_colour(unsigned index, uint16_t rgb);
// The same for the second page of colours, which lines of the sky may choose.
void video_set_second_colour(unsigned index, uint16_t rgb);
// As video_set_colour(), but as part of a load, which it starts. It needs no RAM to hold the change
// back.
void video_load_colour(unsigned index, uint16_t rgb);

// Changes a halfword of video RAM with this frame. Writing one again, or writing what it holds,
// does not count towards VIDEO_QUEUE_LENGTH. More than that may make the frame a load, and a
// program that does so in frame after frame is stopped.
#define VIDEO_QUEUE_LENGTH 1200
void video_set_vram(unsigned address, uint16_t value);
