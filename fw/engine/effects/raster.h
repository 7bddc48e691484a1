// Effects on the whole screen, and on each of its lines. Like sprites, they last for one frame.
// Colours are 0xRGB, and a band of lines holds `top` but not `bottom`.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "rvcade_facts.h"

// Fades everything toward a colour. The amount goes from 0 to FADE_FULL, and stops at both.
void draw_fade(uint16_t rgb, int amount);

// Makes a layer TRANSLUCENT or ADDITIVE, whether it is a map's, a bitmap or the canvas.
void draw_blend(int layer, Style blend);

// Gives each line its own backdrop.
void draw_backdrops(const uint16_t lines[VIDEO_HEIGHT]);

// Takes the backdrop of a band from one colour to another. Its lines mingle the nearest colours.
void draw_gradient(int top, int bottom, uint16_t top_rgb, uint16_t bottom_rgb);

// Fades a band, sprites and all, by an amount that goes from one value to another: haze on the
// horizon, or deep water. All of a frame's bands fade toward the colour that was given last.
void draw_fog(int top, int bottom, uint16_t rgb, int top_amount, int bottom_amount);

// Makes a second set of colours from those that are in use now. It lasts until it is made again.
void draw_second_colours(uint16_t (*change)(uint16_t rgb));

// Shows a band in the second colours, all but its backdrop.
void draw_second_band(int top, int bottom);

// For lines that seldom change. Call it before any of the above that are for lines, with a number
// other than 0 that stands for all that they will draw. If it returns true, the frame has that
// already, so leave them out.
bool keep_sky(unsigned key);

// Added to a layer's scroll on one line. A `y` of LINE_HIDDEN leaves the layer out of that line.
typedef struct {
    int16_t x, y;
} LineShift;
enum { LINE_HIDDEN = INT16_MIN };

// Scrolls each line of a map's layer both ways: reflections, hills in a road, a split screen. The
// map needs `whole` in art.txt. The array is copied at once.
void draw_shifts(int layer, const LineShift lines[VIDEO_HEIGHT]);

// The colour that is `step` of `steps` along the way from one to another.
uint16_t colour_between(uint16_t from, uint16_t to, int step, int steps);
