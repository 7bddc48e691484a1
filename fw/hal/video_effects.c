#include "hal/video_effects.h"

#include <string.h>

_Static_assert(VIDEO_ROW_SKIP == VIDEO_AXIS_SKIP, "one word hides a line of either kind");

static void call_finishers(void) {
    for (int i = 0; i < VIDEO_FINISHERS && video_frame.finishers[i]; i++) {
        video_frame.finishers[i]();
    }
}

void video_on_present(void (*finisher)(void)) {
    int i = 0;
    while (video_frame.finishers[i] && video_frame.finishers[i] != finisher) {
        i++;
    }
    video_frame.finishers[i] = finisher;
    video_frame.finish = call_finishers;
}

unsigned video_space(VideoSpace space, unsigned bytes) {
    if (!video_frame.spaces[space]) {
        video_frame.spaces[space] = video_frame.taken += bytes / VIDEO_TABLE_UNIT;
    }
    const unsigned needed = video_frame.spaces[space] * VIDEO_TABLE_UNIT;
    REQUIRE(needed <= vram_bytes(), "the effects need %d bytes of video RAM, and there are %d",
            needed, vram_bytes());
    return vram_bytes() - needed;
}

void video_forget_spaces(void) {
    video_hide();
    call_finishers();
    video_frame.screen &= ~(VIDEO_SCREEN_SKY | VIDEO_SCREEN_LINES);
    for (VideoLayer *layer = video_frame.layers; layer < video_frame.layers + LAYERS; layer++) {
        layer->added = layer->left_out = 0;
    }
    memset(video_frame.spaces, 0, sizeof video_frame.spaces);
    video_frame.taken = 0;
}

bool video_use_table(int layer, uint32_t shape, unsigned address) {
    video_require_layer(layer);
    uint32_t *added = &video_frame.layers[layer].added;
    const uint32_t table = VIDEO_LAYER_KIND | VIDEO_LAYER_WAVE | VIDEO_LAYER_LINES;
    const uint32_t had = *added & table;
    shape |= TO_FIELD(VIDEO_LAYER_LINES, address / VIDEO_TABLE_UNIT);
    REQUIRE(!had || had == (shape & table),
            "layer %d has two of: a wave, shifts, a ground or a turn, a bitmap, the canvas; a "
            "frame can give it one",
            layer);
    *added |= shape;
    return !had;
}

void video_fill_table(VideoWord *table, unsigned line_words, uint32_t word) {
    for (const VideoWord *end = table + VIDEO_HEIGHT * line_words; table < end;
         table += 4 * line_words) {
        table[0] = table[line_words] = table[2 * line_words] = table[3 * line_words] = word;
    }
}

VideoWord *video_replace_layer(int layer, uint32_t shape, unsigned address, unsigned line_words) {
    VideoWord *table = video_words(address);
    if (video_use_table(layer, shape, address)) {
        video_frame.layers[layer].left_out = ~0u;
        video_fill_table(table, line_words, VIDEO_ROW_SKIP);
    }
    return table;
}

void video_overfill_sprites(void) {
    while (video_free_sprite <= VIDEO_LIST_END) {
        video_sprite(-VIDEO_SPRITE_MOST_PIXELS, -VIDEO_SPRITE_MOST_PIXELS, 0);
    }
}
