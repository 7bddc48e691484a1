// Drawing sprites. Drawing is immediate: list everything on every frame, from the back to the
// front. What is off the screen costs nothing, and hardware sprites past the 512th are left out.
#pragma once

#include "engine/sprite_quick.h"

// A Style is any of these, or'ed together, or 0: FLIP_X, mirrored left to right; FLIP_Y, upside
// down; FLASH, as a white silhouette; TRANSLUCENT, half seen through; ADDITIVE, as light that
// adds to what is behind; and RECOLOUR(n), in the sheet's n-th recolouring, where 0 is
// the picture's own colours.
#define RECOLOUR(n) ((Style)(n) & RECOLOUR_MASK)

// Draws a frame of a sheet with its top left corner at (x, y).
void(draw_sprite)(const Sheet *sheet, int frame, int x, int y, Style style);

// The frame that a looping animation shows when it has run for `clock` frames.
int animation_frame(const Animation *animation, unsigned clock);

// How many frames one pass of it lasts.
static inline int animation_length(const Animation *animation) {
    return animation->length * animation->ticks;
}

void draw_animation(const Animation *animation, unsigned clock, int x, int y, Style style);

// Puts everything drawn so far behind the map's front layer.
void draw_front_layer(void);
