// Inside the engine: what is loaded, for the parts that stand on scene.c.
#pragma once

#include "engine/effects/bitmap_format.h"
#include "engine/streams/art_sources.h"
#include "hal/video.h"

extern const Assets *loaded_assets;
extern const Map *loaded_map;
extern uint32_t art_loads; // counts the calls of load_assets()

typedef struct {
    int x, y;
} LayerScroll;
extern LayerScroll layer_scrolls[LAYERS];

// draw_scroll() without the stop at the map's top and bottom. Beyond them it may show junk.
void scroll_layer(int layer, int x, int y);

// The 16 colours that the loaded art has in a palette, or NULL if it leaves that one free.
const uint16_t *art_palette(unsigned palette);

// ---- Only for a program that draws bitmaps.

// The one that a layer's room holds, or NULL.
const Bitmap *loaded_bitmap(int layer);
void bitmaps_recolour(uint16_t from, uint16_t to, void (*set)(unsigned index, uint16_t rgb));

// ---- Only for art that has a source.

// frame_present() first calls this, if it is set. It counts the frame, and calls the second.
extern void (*art_before_present)(void);
extern void (*map_before_present)(void);
extern uint32_t art_clock;

static inline bool map_is_streamed(const Map *map) {
    return map->source && map->source->stream;
}

bool set_is_loaded(const Assets *assets);
const uint16_t *streamed_palette(unsigned palette);
void require_set(const Sheet *sheet);
void map_stream_draw_tile(int layer, int column, int row, uint16_t tile);
