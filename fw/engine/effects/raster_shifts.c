#include "engine/effects/effects_parts.h"
#include "engine/effects/raster.h"

void draw_shifts(int layer, const LineShift lines[VIDEO_HEIGHT]) {
    enum { LAYER_BYTES = 2 * VIDEO_TABLE_BYTES };
    VIDEO_RESERVE(shifts, LAYERS * LAYER_BYTES);
    whole_layer("draw_shifts", layer);
    const unsigned address =
        video_side(above_art(video_space(SPACE_SHIFTS, LAYERS * LAYER_BYTES)) + layer * LAYER_BYTES,
                   VIDEO_TABLE_BYTES);
    video_use_table(layer, TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_SHIFTED), address);
    VideoWord *word = video_words(address);
    for (const LineShift *line = lines; line < lines + VIDEO_HEIGHT; line++) {
        *word++ = TO_FIELD(VIDEO_SHIFT_X, line->x) | TO_FIELD(VIDEO_SHIFT_Y, line->y) |
                  TO_FIELD(VIDEO_SHIFT_SKIP, line->y == LINE_HIDDEN);
    }
}
