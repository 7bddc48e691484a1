// Effects on the whole screen, and on each of its lines. Like sprites, they last for one frame.
// Colours are 0xRGB, and a band of lines holds `top` but not `bottom`.
#pragma once

#include <stdint.h>

#include "rvcade_facts.h"

// Fades everything toward a colour. The amount goes from 0 to FADE_FULL, and stops at both.
void draw_fade(uint16_t rgb, int amount);

// Makes a layer TRANSLUCENT or ADDITIVE, whether it is a map's, a bitmap or the canvas.
void draw_blend(int layer, Style blend);

// The colour that is `step` of `steps` along the way from one to another.
uint16_t colour_between(uint16_t from, uint16_t to, int step, int steps);
