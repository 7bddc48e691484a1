// Sprites and layers at any angle and size. A scale is a Fixed: FIXED_ONE is the usual size, and
// PIXELS(0.5) is half of it. docs/effects.md says what they take of a line.
#pragma once

#include "engine/assets.h"
#include "engine/effects/angle.h"
#include "rvcade_facts.h"

// Draws a frame of a sheet with its middle at (x, y). The scale goes from 0 to 32, but less than
// a twelfth of the picture's own pixels draws nothing. The style is as for draw_sprite().
void draw_turned(const Sheet *sheet, int frame, int x, int y, Angle angle, Fixed scale,
                 Style style);

// The same, upright, with a scale for its width and one for its height.
void draw_stretched(const Sheet *sheet, int frame, int x, int y, Fixed scale_x, Fixed scale_y,
                    Style style);

// Turns a layer of the map about one of its points, which it puts at (x, y), for this frame. Call
// it after draw_map(). The scale goes from an eighth to 32, and the map needs `whole` in art.txt.
void draw_layer_turned(int layer, Vector point, int x, int y, Angle angle, Fixed scale);
