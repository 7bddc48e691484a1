// Inside the engine: a turned sprite, as the ground's scenery needs it.
#pragma once

#include <stdbool.h>

#include "engine/effects/turned.h"

enum { MOST_SCALE = 32 };

// The angle must be 0 unless the two scales are the same.
typedef struct {
    int x, y; // of the frame's middle
    Angle angle;
    Vector scale;
    int top, bottom; // the band of lines that it may touch
    bool is_coarse;  // as for Scenery
} Placing;

// The caller has seen that it is near the screen, and that its scale is from 0 to MOST_SCALE.
void place_upright(const Sheet *sheet, int frame, const Placing *at, Style style);

// 1 if such a sprite has texels of 2x2, which halve its cost and, unless it is coarse, lose none of
// the picture; or 0.
static inline int texel_shift(const Sheet *sheet, Vector scale, bool is_coarse) {
    return min(scale.x, scale.y) << (sheet->zoom - 1) >= (is_coarse ? PIXELS(0.75) : PIXELS(2));
}
