#include "engine/scene.h"

#include <stddef.h>

#include RVCADE_ASSETS
#include "engine/addresses.h"
#include "engine/art_checks.h"
#include "engine/effects/effects_parts.h"
#include "engine/motion.h"
#include "engine/scene_parts.h"
#include "engine/unpack.h"

// Each is there only if the program has art of its kind.
#pragma weak streamed_palette
#pragma weak map_stream_draw_tile
#pragma weak bitmaps_recolour

bool art_is_missing = true;
const Assets *loaded_assets = &engine_assets;
const Map *loaded_map;
uint32_t art_loads;
LayerScroll layer_scrolls[LAYERS];
void (*art_before_present)(void);

void load_assets(const Assets *assets) {
    video_hide();
    if (assets->set) {
        assets->set->load(assets);
    } else {
        unpack(assets->patterns, vram() + assets->vram_start);
    }
    for (unsigned i = 0; i < assets->palettes * (unsigned)PALETTE_COLOURS; i++) {
        video_load_colour(assets->first_palette * PALETTE_COLOURS + i, assets->colours[i]);
    }
    loaded_assets = assets;
    art_loads++;
    art_is_missing = assets->vram_start == 0; // only the engine's own starts there
    draw_map(NULL, 0, 0);
}

const uint16_t *art_palette(unsigned palette) {
    if (streamed_palette && GAME_PALETTES - 1 - palette < loaded_assets->streamed_palettes) {
        return streamed_palette(palette);
    }
    const Assets *assets = palette < GAME_PALETTES ? loaded_assets : &engine_assets;
    palette -= assets->first_palette;
    return palette < assets->palettes ? &assets->colours[palette * PALETTE_COLOURS] : NULL;
}

void scroll_layer(int layer, int x, int y) {
    video_scroll(layer, x, y);
    layer_scrolls[layer] = (LayerScroll){x, y};
}

void draw_scroll(int layer, int x, int y) {
    if (loaded_map && loaded_map->stops) {
        y = clamp(y, 0, loaded_map->height - VIDEO_HEIGHT);
    }
    scroll_layer(layer, x, y);
}

bool draw_map(const Map *map, int x, int y) {
    if (map) {
        require_art();
    }
    const bool load = map && map != loaded_map;
    if (load) {
        video_hide();
        if (map->source) {
            map->source->load(map);
        }
        video_load_colour(0, map->backdrop);
    }
    loaded_map = map;
    for (int layer = 0; layer < LAYERS; layer++) {
        const uint32_t shape = map ? map->layers[layer].shape : 0;
        if (load && !map->source) {
            unpack(map->layers[layer].cells, vram() + cells_address(shape));
        }
        video_layer(layer, shape);
        draw_scroll(layer, x, y);
    }
    return load;
}

void forget_map(void) {
    loaded_map = NULL;
}

void draw_wave(int layer, const int16_t lines[VIDEO_HEIGHT]) {
    video_require_layer(layer);
    above_art(video_wave_address(layer));
    video_wave(layer, lines);
}

void draw_tile(int layer, int column, int row, uint16_t tile) {
    video_require_layer(layer);
    REQUIRE(loaded_map && loaded_map->layers[layer].shape,
            "draw_tile: no map with that layer is shown; call draw_map first, and paint the layer "
            "in Tiled");
    const uint32_t shape = loaded_map->layers[layer].shape;
    const unsigned pattern = FROM_FIELD(VIDEO_TILE_PATTERN, tile);
    REQUIRE(!loaded_map->misfits || !(loaded_map->misfits[pattern / 8] >> pattern % 8 & 1),
            "draw_tile: the tile is not the map's size; use `tileset %d` in art.txt",
            shape & VIDEO_LAYER_BIG ? 16 : 8);
    if ((unsigned)column >= (unsigned)loaded_map->width >> tile_shift(shape) ||
        (unsigned)row >= (unsigned)loaded_map->height >> tile_shift(shape)) {
        return;
    }
    if (map_is_streamed(loaded_map)) {
        map_stream_draw_tile(layer, column, row, tile);
    } else {
        const int cell = row * (32 << FROM_FIELD(VIDEO_LAYER_WIDTH, shape)) + column;
        video_set_vram(cells_address(shape) + 2 * (unsigned)cell, tile);
    }
}

static void recolour(uint16_t from, uint16_t to, void (*set)(unsigned index, uint16_t rgb)) {
    const uint16_t *first = loaded_assets->colours;
    const uint16_t *end = first + loaded_assets->palettes * PALETTE_COLOURS;
    for (const uint16_t *colour = first; colour < end; colour++) {
        if (*colour == from && (colour - first) % PALETTE_COLOURS) {
            set(loaded_assets->first_palette * PALETTE_COLOURS + (colour - first), to);
        }
    }
    if (bitmaps_recolour) {
        bitmaps_recolour(from, to, set);
    }
}

void draw_colour(uint16_t from, uint16_t to) {
    recolour(from, to, video_set_colour);
}

void load_colour(uint16_t from, uint16_t to) {
    recolour(from, to, video_load_colour);
}

void draw_backdrop(uint16_t rgb) {
    video_set_colour(0, rgb);
}
