// The palettes that streamed sheets bring with them. Colours change with the swap, so any palette
// that this picture has not used yet may be taken.
#include <string.h>

#include "engine/scene_parts.h"

static struct {
    const void *from;
    uint32_t used_at; // by art_clock
    uint16_t colours[PALETTE_COLOURS];
} held[GAME_PALETTES];
static uint32_t loads;

const uint16_t *streamed_palette(unsigned palette) {
    return held[palette].colours;
}

unsigned art_streamed_palette(const Sheet *sheet, unsigned own) {
    if (loads != art_loads) {
        loads = art_loads;
        memset(held, 0, sizeof held);
    }
    const void *from = sheet->source->palettes[own];
    const unsigned first = GAME_PALETTES - loaded_assets->streamed_palettes;
    unsigned oldest = GAME_PALETTES;
    uint32_t longest = 0;
    for (unsigned i = first; i < GAME_PALETTES; i++) {
        if (held[i].from == from) {
            held[i].used_at = art_clock;
            return i;
        }
        if (art_clock - held[i].used_at > longest) {
            longest = art_clock - held[oldest = i].used_at;
        }
    }
    REQUIRE(oldest < GAME_PALETTES,
            "no palette for the %dx%d sheet: streamed sheets have %d here; show fewer kinds at "
            "once, or reuse colours",
            sheet->width, sheet->height, loaded_assets->streamed_palettes);
    held[oldest].from = from;
    held[oldest].used_at = art_clock;
    cart_read(held[oldest].colours, from, sizeof held[oldest].colours);
    for (unsigned i = 1; i < PALETTE_COLOURS; i++) {
        video_set_colour(oldest * PALETTE_COLOURS + i, held[oldest].colours[i]);
    }
    return oldest;
}
