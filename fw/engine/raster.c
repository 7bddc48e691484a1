// The effects that need no table of lines.
#include "engine/raster.h"

#include "engine/motion.h"
#include "hal/video_effects.h"

void draw_fade(uint16_t rgb, int amount) {
    video_fade(rgb, clamp(amount, 0, FADE_FULL));
}

void draw_blend(int layer, Style blend) {
    video_require_layer(layer);
    REQUIRE(!(blend & ~(TRANSLUCENT | ADDITIVE)), "draw_blend: give TRANSLUCENT, ADDITIVE or 0");
    uint32_t *added = &video_frame.layers[layer].added;
    *added = (*added & ~(VIDEO_LAYER_HALF | VIDEO_LAYER_ADD)) |
             TO_FIELD(VIDEO_LAYER_HALF, blend == TRANSLUCENT) |
             TO_FIELD(VIDEO_LAYER_ADD, (blend & ADDITIVE) != 0);
}

uint16_t colour_between(uint16_t from, uint16_t to, int step, int steps) {
    unsigned rgb = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        const int halves = ramp(2 * (from >> shift & 0xf), 2 * (to >> shift & 0xf), step, steps);
        rgb |= (unsigned)(halves + 1) / 2 << shift;
    }
    return (uint16_t)rgb;
}
