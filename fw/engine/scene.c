#include "engine/scene.h"

#include <stddef.h>

#include RVCADE_ASSETS
#include "engine/art_checks.h"
#include "engine/motion.h"
#include "engine/unpack.h"
#include "hal/video.h"

bool art_is_loaded;
static const Assets *loaded_assets = &engine_assets;
static const Map *loaded_map;

static unsigned map_address(uint32_t shape) {
    return FROM_FIELD(VIDEO_LAYER_MAP, shape) * 1024;
}

void load_assets(const Assets *assets) {
    video_hide();
    unpack(assets->patterns, vram() + assets->vram_start);
    for (unsigned i = 0; i < assets->palettes * (unsigned)PALETTE_COLOURS; i++) {
        video_load_colour(assets->first_palette * PALETTE_COLOURS + i, assets->colours[i]);
    }
    loaded_assets = assets;
    art_is_loaded = assets->vram_start != 0; // only the engine's own starts there
    draw_map(NULL, 0, 0);
}

static unsigned tile_shift(uint32_t shape) {
    return 3 + !!(shape & VIDEO_LAYER_BIG) + !!(shape & VIDEO_LAYER_ZOOM);
}

void draw_scroll(int layer, int x, int y) {
    video_require_layer(layer);
    // Such a map holds only its own rows, and beyond them is other data.
    if (loaded_map && loaded_map->height >= VIDEO_HEIGHT) {
        const uint32_t shape = loaded_map->layers[layer].shape;
        if (loaded_map->height != 16 << FROM_FIELD(VIDEO_LAYER_HEIGHT, shape)
                                     << tile_shift(shape)) {
            y = clamp(y, 0, loaded_map->height - VIDEO_HEIGHT);
        }
    }
    video_scroll(layer, x, y);
}

bool draw_map(const Map *map, int x, int y) {
    if (map) {
        require_art();
    }
    const bool load = map && map != loaded_map;
    loaded_map = map;
    if (load) {
        video_hide();
        video_load_colour(0, map->backdrop);
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        const MapLayer *from = map && map->layers[layer].cells.size ? &map->layers[layer] : NULL;
        if (load && from) {
            unpack(from->cells, vram() + map_address(from->shape));
        }
        video_layer(layer, from ? from->shape : 0);
        draw_scroll(layer, x, y);
    }
    return load;
}

void forget_map(void) {
    loaded_map = NULL;
}

void draw_wave(int layer, const int16_t lines[VIDEO_HEIGHT]) {
    video_require_layer(layer);
    const bool video_ram_has_room = loaded_assets->vram_end <= video_wave_address(layer);
    REQUIRE(video_ram_has_room,
            "draw_wave: video RAM from byte %d must be free, but the art reaches %d; use less art",
            video_wave_address(layer), loaded_assets->vram_end);
    video_wave(layer, lines);
}

void draw_tile(int layer, int column, int row, uint16_t tile) {
    video_require_layer(layer);
    REQUIRE(loaded_map && loaded_map->layers[layer].cells.size,
            "draw_tile: no map with that layer is shown; call draw_map first, and paint the layer "
            "in Tiled");
    const uint32_t shape = loaded_map->layers[layer].shape;
    const unsigned pattern = FROM_FIELD(VIDEO_TILE_PATTERN, tile);
    REQUIRE(!loaded_map->misfits || !(loaded_map->misfits[pattern / 8] >> pattern % 8 & 1),
            "draw_tile: the tile is not the map's size; use `tileset %d` in art.txt",
            shape & VIDEO_LAYER_BIG ? 16 : 8);
    if ((unsigned)column < (unsigned)loaded_map->width >> tile_shift(shape) &&
        (unsigned)row < (unsigned)loaded_map->height >> tile_shift(shape)) {
        const int cell = row * (32 << FROM_FIELD(VIDEO_LAYER_WIDTH, shape)) + column;
        video_set_vram(map_address(shape) + 2 * (unsigned)cell, tile);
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
