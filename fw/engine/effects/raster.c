// The effects that need no table of lines.
#include "engine/effects/raster.h"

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
    if (step >= steps || step <= 0) {
        return step >= steps ? to : from;
    }
    unsigned rgb = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        const unsigned sum = (from >> shift & 0xfu) * (steps - step) + (to >> shift & 0xfu) * step;
        rgb |= (sum + steps / 2) / steps << shift;
    }
    return (uint16_t)rgb;
}
