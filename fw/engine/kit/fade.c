#include "engine/kit/fade.h"

#include <stdlib.h>

#include "engine/effects/raster.h"
#include "engine/motion.h"

void fade_in(Fade *fade, uint16_t rgb, int frames) {
    fade->rgb = rgb;
    fade->left = fade->frames = (int16_t)clamp(frames, 1, INT16_MAX / 2);
}

void fade_start(Fade *fade, uint16_t rgb, int frames) {
    fade_in(fade, rgb, frames);
    fade->left *= 2;
}

bool fade_update(Fade *fade) {
    return fade_busy(fade) && --fade->left == fade->frames;
}

void fade_draw(const Fade *fade) {
    if (fade_busy(fade)) {
        draw_fade(fade->rgb, ramp(FADE_FULL, 0, abs(fade->left - fade->frames), fade->frames));
    }
}
