// Drawing sprites. Drawing is immediate: list everything on every frame, from the back to the
// front. What is off the screen costs nothing, and hardware sprites past the 512th are left out.
#pragma once

#include "engine/assets.h"
#include "hal/video.h"

// How to draw: any of these, or'ed together, or 0.
typedef uint32_t Style;
#define FLIP_X SPRITE_LOOK_FLIP_X // mirrored left to right
#define FLIP_Y SPRITE_LOOK_FLIP_Y // upside down
#define FLASH 0x100u              // as a white silhouette
// In the sheet's n-th recolouring; 0 is the picture's own colours.
#define RECOLOUR(n) ((Style)(n) & RECOLOUR_MASK)
#define RECOLOUR_MASK 0xffu

// Draws a frame of a sheet with its top left corner at (x, y).
void draw_sprite(const Sheet *sheet, int frame, int x, int y, Style style);

// The frame that a looping animation shows when it has run for `clock` frames.
int animation_frame(const Animation *animation, unsigned clock);

// How many frames one pass of it lasts.
static inline int animation_length(const Animation *animation) {
    return animation->length * animation->ticks;
}

void draw_animation(const Animation *animation, unsigned clock, int x, int y, Style style);

// Puts everything drawn so far behind the map's front layer.
static inline void draw_front_layer(void) {
    video_split();
}
