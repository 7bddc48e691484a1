// Pictures that are a layer by themselves: a title, a painted background, a horizon.
#pragma once

#include "engine/effects/bitmap_format.h"

// Shows a bitmap in place of its layer, for this frame, with its top left corner at (x, y). One
// that is not the last on that layer is loaded first, which hides the display for this frame.
// Unless it repeats, x stops at 0 and where its right edge meets the screen's.
void draw_bitmap(const Bitmap *bitmap, int x, int y);

// The same on a band of lines, which holds `top` but not `bottom`. A frame may have many bands of
// one bitmap, each at its own place: a split screen, or a ripple.
void draw_bitmap_band(const Bitmap *bitmap, int x, int y, int top, int bottom);
