// Draws what video_spec.c specifies, fast enough to play on. It builds each line from strips of 8
// pixels, back to front. A strip is one 64-bit number, a byte a pixel, on a little-endian host.
#include <string.h>

#include "model/video.h"
#include "model/video_sprite.h"

enum { STRIP = PATTERN_SIDE };

#define EACH_BYTE 0x0101010101010101u
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

// Palette entries, with a margin on each side for the strips that straddle an edge.
typedef struct {
    uint8_t pixels[STRIP + VIDEO_WIDTH + STRIP];
} Line;

// One row of a tile or sprite. `look` is a VIDEO_TILE or a SPRITE_LOOK, whose low halves agree.
typedef struct {
    uint32_t look;
    unsigned columns, rows; // the size in patterns
    unsigned zoom;          // 0 or 1
    unsigned y;             // which row, in screen pixels from the top
} Row;

static uint32_t vram_word(const VideoModel *m, uint32_t address) {
    uint32_t word;
    memcpy(&word, &m->vram[address & (m->vram_bytes - 1)], sizeof word);
    return word;
}

static uint16_t table_entry(const VideoModel *m, unsigned table, unsigned index) {
    uint16_t entry;
    uint32_t address = table * VIDEO_MODEL_TABLE_UNIT + index * sizeof entry;
    memcpy(&entry, &m->vram[address & (m->vram_bytes - 1)], sizeof entry);
    return entry;
}

// Eight 4-bit pixels, moved apart into a byte each.
static uint64_t spread(uint64_t pixels) {
    pixels = (pixels | pixels << 16) & 0x0000ffff0000ffffu;
    pixels = (pixels | pixels << 8) & 0x00ff00ff00ff00ffu;
    return (pixels | pixels << 4) & 0x0f0f0f0f0f0f0f0fu;
}

// Four pixels of a byte each, every one twice.
static uint64_t doubled(uint32_t four) {
    uint64_t pixels = four;
    pixels = (pixels | pixels << 16) & 0x0000ffff0000ffffu;
    pixels = (pixels | pixels << 8) & 0x00ff00ff00ff00ffu;
    return pixels | pixels << 8;
}

// Puts a strip on the line, leaving what is there wherever its colour is 0.
static inline void paint_strip(Line *line, int x, uint64_t colours, unsigned palette) {
    if (x <= -STRIP || x >= VIDEO_WIDTH)
        return;
    // Adding 15 carries into bit 4 of each byte that is not 0.
    uint64_t solid = ((colours + 15 * EACH_BYTE) >> 4 & EACH_BYTE) * 0xff;
    uint64_t entries = colours | EACH_BYTE * palette * PALETTE_COLOURS;
    uint64_t pixels;
    memcpy(&pixels, &line->pixels[STRIP + x], sizeof pixels);
    pixels = (pixels & ~solid) | (entries & solid);
    memcpy(&line->pixels[STRIP + x], &pixels, sizeof pixels);
}

ALWAYS_INLINE void paint_row(const VideoModel *m, Line *line, int x, Row row) {
    bool flip_x = row.look & VIDEO_TILE_FLIP_X, flip_y = row.look & VIDEO_TILE_FLIP_Y;
    unsigned palette = FROM_FIELD(VIDEO_TILE_PALETTE, row.look);
    unsigned height = row.rows * STRIP;
    unsigned y = flip_y ? height - 1 - (row.y >> row.zoom) : row.y >> row.zoom;
    uint32_t first = FROM_FIELD(VIDEO_TILE_PATTERN, row.look) * VIDEO_PATTERN_BYTES;

    for (unsigned i = 0; i < row.columns; i++, x += STRIP << row.zoom) {
        unsigned column = flip_x ? row.columns - 1 - i : i;
        uint32_t word = vram_word(m, first + (column * height + y) * sizeof word);
        if (!word)
            continue;
        uint64_t colours = flip_x ? __builtin_bswap64(spread(word)) : spread(word);
        if (row.zoom) {
            paint_strip(line, x, doubled((uint32_t)colours), palette);
            paint_strip(line, x + STRIP, doubled(colours >> 32), palette);
        } else {
            paint_strip(line, x, colours, palette);
        }
    }
}

ALWAYS_INLINE void paint_tiles(const VideoModel *m, Line *line, unsigned y, VideoModelLayer layer,
                               unsigned patterns, unsigned zoom) {
    unsigned side = patterns * STRIP << zoom;
    unsigned width = VIDEO_MODEL_LEAST_COLUMNS << FROM_FIELD(VIDEO_LAYER_WIDTH, layer.shape);
    unsigned height = VIDEO_MODEL_LEAST_ROWS << FROM_FIELD(VIDEO_LAYER_HEIGHT, layer.shape);
    unsigned map = FROM_FIELD(VIDEO_LAYER_MAP, layer.shape);

    unsigned map_x = FROM_FIELD(VIDEO_SCROLL_X, layer.scroll);
    unsigned map_y = FROM_FIELD(VIDEO_SCROLL_Y, layer.scroll) + y;
    if (layer.shape & VIDEO_LAYER_WAVE)
        map_x += table_entry(m, FROM_FIELD(VIDEO_LAYER_LINES, layer.shape), y);

    unsigned first_cell = map_y / side % height * width, column = map_x / side;
    Row row = {.columns = patterns, .rows = patterns, .zoom = zoom, .y = map_y % side};
    for (int x = -(int)(map_x % side); x < VIDEO_WIDTH; x += (int)side, column++) {
        row.look = table_entry(m, map, first_cell + (column & (width - 1)));
        paint_row(m, line, x, row);
    }
}

// Each tile size and zoom gets a loop of its own, in which they are constants.
static void paint_layer(const VideoModel *restrict m, Line *restrict line, unsigned y,
                        VideoModelLayer layer) {
    bool big = layer.shape & VIDEO_LAYER_BIG, zoom = layer.shape & VIDEO_LAYER_ZOOM;
    if (!(layer.shape & VIDEO_LAYER_ENABLE))
        return;
    if (big && zoom)
        paint_tiles(m, line, y, layer, 2, 1);
    else if (big)
        paint_tiles(m, line, y, layer, 2, 0);
    else if (zoom)
        paint_tiles(m, line, y, layer, 1, 1);
    else
        paint_tiles(m, line, y, layer, 1, 0);
}

// The first sprite from this one on that touches the line's band, or SPRITE_COUNT.
static unsigned next_in_band(const VideoModel *m, unsigned y, unsigned i) {
    for (; i < SPRITE_COUNT; i += 64 - i % 64) {
        uint64_t later = m->in_band[y / VIDEO_MODEL_BAND][i / 64] >> i % 64;
        if (later)
            return i + __builtin_ctzll(later);
    }
    return SPRITE_COUNT;
}

static void paint_sprites(const VideoModel *m, Line *line, unsigned y, unsigned from, unsigned to) {
    for (unsigned i = next_in_band(m, y, from); i < to; i = next_in_band(m, y, i + 1)) {
        PlacedSprite sprite = shown_sprite(m, i);
        if (is_on_line(sprite, y))
            paint_row(m, line, sprite.left,
                      (Row){.look = sprite.look,
                            .columns = sprite.width / STRIP,
                            .rows = sprite.height / STRIP,
                            .zoom = sprite.zoom - 1,
                            .y = y - sprite.top});
    }
}

void video_model_draw_entries(const VideoModel *m, unsigned y, uint8_t entries[VIDEO_WIDTH]) {
    unsigned kept = m->sprites_kept[y];
    unsigned split = FROM_FIELD(VIDEO_SPRITES_SPLIT, m->shown.sprites);
    unsigned behind = split < kept ? split : kept;

    Line line = {{0}};
    paint_layer(m, &line, y, m->shown.layers[0]);
    paint_sprites(m, &line, y, 0, behind);
    paint_layer(m, &line, y, m->shown.layers[1]);
    paint_sprites(m, &line, y, behind, kept);
    memcpy(entries, &line.pixels[STRIP], VIDEO_WIDTH);
}

void video_model_colour(const VideoModel *m, const uint8_t *entries, uint16_t *rgb,
                        unsigned count) {
#pragma GCC unroll 8
    for (unsigned x = 0; x < count; x++)
        rgb[x] = m->palette[entries[x]];
}

void video_model_draw_line(const VideoModel *m, unsigned y, uint16_t rgb[VIDEO_WIDTH]) {
    if (m->hidden) {
        memset(rgb, 0, VIDEO_WIDTH * sizeof *rgb);
        return;
    }
    uint8_t entries[VIDEO_WIDTH];
    video_model_draw_entries(m, y, entries);
    video_model_colour(m, entries, rgb, VIDEO_WIDTH);
}

void video_model_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]) {
    for (unsigned y = 0; y < VIDEO_HEIGHT; y++)
        video_model_draw_line(m, y, rgb[y]);
}
