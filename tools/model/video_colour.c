// The scan-out's half of the fast path: looks up a line's colours, blends them and fades them. It
// works on red and blue together, since green's place between them leaves room for their carries.
#include "hal/reg.h"
#include "model/video.h"

enum { RED_AND_BLUE = PALETTE_COLOUR_RED | PALETTE_COLOUR_BLUE, GREEN = PALETTE_COLOUR_GREEN };
enum { ONE_EACH = 0x111 };

static unsigned mix(unsigned under, unsigned over, bool adds, unsigned channels) {
    const unsigned sum = (under & channels) + (over & channels), carries = sum & ~channels;
    return (adds ? sum | (carries - carries / 16) : sum / 2) & channels;
}

static unsigned fade(unsigned rgb, unsigned to, unsigned amount, unsigned channels) {
    const unsigned rounding = (ONE_EACH & channels) * VIDEO_FADE_FULL / 2;
    const unsigned sum = (rgb & channels) * (VIDEO_FADE_FULL - amount) + (to & channels) * amount;
    return (sum + rounding) / VIDEO_FADE_FULL & channels;
}

void video_model_colour(const VideoModel *m, const VideoModelLine *line, unsigned x, unsigned count,
                        uint16_t *rgb) {
    const bool page = !(line->screen & VIDEO_SCREEN_PAGE) != !(line->sky & VIDEO_SKY_OTHER_PAGE);
    const uint16_t *palette = &m->palette[page ? VIDEO_MODEL_PAGE_COLOURS : 0];
    const uint8_t *solid = &line->solid[VIDEO_MODEL_MARGIN + x];
#pragma GCC unroll 8
    for (unsigned i = 0; i < count; i++)
        rgb[i] = palette[solid[i]];

    if (line->screen & VIDEO_SCREEN_SKY) {
        const uint16_t backdrop = FROM_FIELD(VIDEO_SKY_BACKDROP, line->sky);
        for (unsigned i = 0; i < count; i++)
            rgb[i] = solid[i] ? rgb[i] : backdrop;
    }

    for (unsigned i = 0, at = VIDEO_MODEL_MARGIN + x; line->has_glass && i < count; i++, at++) {
        const unsigned over = palette[line->glass[at]];
        if (line->glass[at])
            rgb[i] = mix(rgb[i], over, line->adds[at], RED_AND_BLUE) |
                     mix(rgb[i], over, line->adds[at], GREEN);
    }

    const unsigned asked =
        FROM_FIELD(VIDEO_SCREEN_FADE, line->screen) + FROM_FIELD(VIDEO_SKY_FADE, line->sky);
    const unsigned amount = asked < VIDEO_FADE_FULL ? asked : VIDEO_FADE_FULL;
    const unsigned to = FROM_FIELD(VIDEO_SCREEN_FADE_TO, line->screen);
    for (unsigned i = 0; amount && i < count; i++)
        rgb[i] = fade(rgb[i], to, amount, RED_AND_BLUE) | fade(rgb[i], to, amount, GREEN);
}
