// Inside the engine: a turned sprite, as the ground's scenery needs it.
#pragma once

#include "engine/turned.h"

enum { MOST_SCALE = 32 };

// The angle must be 0 unless the two scales are the same.
typedef struct {
    int x, y; // of the frame's middle
    Angle angle;
    Vector scale;
    int top, bottom; // the band of lines that it may touch
} Placing;

void place_sprite(const Sheet *sheet, int frame, const Placing *at, Style style);

// 1 if such a sprite has texels of 2x2, which halve its cost and lose none of the picture; or 0.
static inline int texel_shift(const Sheet *sheet, Vector scale) {
    return min(scale.x, scale.y) * sheet->zoom >= PIXELS(2);
}
