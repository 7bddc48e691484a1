// Draws what video_spec.c specifies, fast enough to play on. It builds each line from strips of 8
// pixels, back to front. A strip is one 64-bit number, a byte a pixel, on a little-endian host.
// video_colour.c then gives the line its colours.
#include <string.h>

#include "model/video.h"
#include "model/video_sprite.h"

enum { STRIP = PATTERN_SIDE };

#define EACH_BYTE 0x0101010101010101u
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

typedef VideoModelLine Line;
typedef enum { SOLID, COVERING, HALF, ADD } Blend; // COVERING is solid, on a line with glass

// One row of a tile or sprite. `look` is a VIDEO_TILE or a SPRITE_LOOK, whose low halves agree.
typedef struct {
    uint32_t look;
    unsigned bank;
    unsigned columns, rows; // the size in patterns
    unsigned zoom;          // 0 or 1
    unsigned y;             // which row, in screen pixels from the top
} Row;

static uint32_t vram_word(const VideoModel *m, uint32_t address) {
    uint32_t word;
    memcpy(&word, &m->vram[video_model_place(m, address)], sizeof word);
    return word;
}

static uint16_t table_entry(const VideoModel *m, unsigned table, unsigned index) {
    uint16_t entry;
    uint32_t address = table * VIDEO_TABLE_UNIT + index * sizeof entry;
    memcpy(&entry, &m->vram[video_model_place(m, address)], sizeof entry);
    return entry;
}

static uint32_t table_word(const VideoModel *m, unsigned table, unsigned index) {
    return vram_word(m, table * VIDEO_TABLE_UNIT + index * sizeof(uint32_t));
}

// ---- Strips.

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

// All ones in each byte that is not 0.
static uint64_t shown_in(uint64_t entries) {
    const uint64_t low = 0x7f * EACH_BYTE;
    return ((((entries & low) + low) | entries) >> 7 & EACH_BYTE) * 0xff;
}

ALWAYS_INLINE void merge(uint8_t *plane, int x, uint64_t bytes, uint64_t mask) {
    uint64_t pixels;
    memcpy(&pixels, &plane[VIDEO_MODEL_MARGIN + x], sizeof pixels);
    pixels = (pixels & ~mask) | (bytes & mask);
    memcpy(&plane[VIDEO_MODEL_MARGIN + x], &pixels, sizeof pixels);
}

// Puts a strip on the line, leaving what is there wherever its colour is 0.
ALWAYS_INLINE void paint_strip(Line *line, int x, uint64_t colours, unsigned palette, Blend blend) {
    if (x <= -STRIP || x >= VIDEO_WIDTH)
        return;
    uint64_t shown = shown_in(colours), entries = colours | EACH_BYTE * palette * PALETTE_COLOURS;
    if (blend == SOLID || blend == COVERING) {
        merge(line->solid, x, entries, shown);
        if (blend == COVERING)
            merge(line->glass, x, 0, shown);
    } else {
        merge(line->glass, x, entries, shown);
        merge(line->adds, x, blend == ADD ? EACH_BYTE : 0, shown);
    }
}

static void paint_entries(Line *line, int x, const uint8_t *entries, unsigned count, Blend blend) {
    for (unsigned i = 0; i < count; i += STRIP) {
        uint64_t strip;
        memcpy(&strip, &entries[i], sizeof strip);
        paint_strip(line, x + (int)i, strip, 0, blend);
    }
}

// Only a line with something translucent pays for the second plane.
static Blend begin_blend(Line *line, bool half, bool add) {
    if ((half || add) && !line->has_glass) {
        line->has_glass = true;
        memset(line->glass, 0, sizeof line->glass);
        memset(line->adds, 0, sizeof line->adds);
    }
    return add ? ADD : half ? HALF : line->has_glass ? COVERING : SOLID;
}

// ---- Tiles and sprites, a row or a texel at a time.

ALWAYS_INLINE uint32_t row_word(const VideoModel *m, Row row, unsigned column) {
    unsigned height = row.rows * STRIP, y = row.y >> row.zoom;
    unsigned pattern = row.bank * VIDEO_BANK_PATTERNS + FROM_FIELD(VIDEO_TILE_PATTERN, row.look);
    if (row.look & VIDEO_TILE_FLIP_X)
        column = row.columns - 1 - column;
    if (row.look & VIDEO_TILE_FLIP_Y)
        y = height - 1 - y;
    return vram_word(m, pattern * VIDEO_PATTERN_BYTES + (column * height + y) * sizeof(uint32_t));
}

// False if the row is all transparent.
ALWAYS_INLINE bool paint_row(const VideoModel *m, Line *line, int x, Row row, Blend blend) {
    unsigned palette = FROM_FIELD(VIDEO_TILE_PALETTE, row.look);
    bool painted = false;
    for (unsigned i = 0; i < row.columns; i++, x += STRIP << row.zoom) {
        uint32_t word = row_word(m, row, i);
        if (!word)
            continue;
        painted = true;
        uint64_t colours =
            row.look & VIDEO_TILE_FLIP_X ? __builtin_bswap64(spread(word)) : spread(word);
        if (row.zoom) {
            paint_strip(line, x, doubled((uint32_t)colours), palette, blend);
            paint_strip(line, x + STRIP, doubled(colours >> 32), palette, blend);
        } else {
            paint_strip(line, x, colours, palette, blend);
        }
    }
    return painted;
}

ALWAYS_INLINE uint8_t texel(const VideoModel *m, Row row, unsigned x) {
    unsigned pixel = (row.look & VIDEO_TILE_FLIP_X ? ~x : x) % STRIP;
    unsigned colour = row_word(m, row, x / STRIP) >> pixel * 4 & 15;
    return colour ? FROM_FIELD(VIDEO_TILE_PALETTE, row.look) * PALETTE_COLOURS + colour : 0;
}

// ---- Layers.

// Sizes are powers of two, given as shifts.
typedef struct {
    unsigned table, bank;
    unsigned big, zoom, width, height;
    bool clip;
} TileMap;

static TileMap map_of(uint32_t shape) {
    return (TileMap){
        .table = FROM_FIELD(VIDEO_LAYER_MAP, shape),
        .bank = FROM_FIELD(VIDEO_LAYER_BANK, shape),
        .big = FROM_FIELD(VIDEO_LAYER_BIG, shape),
        .zoom = FROM_FIELD(VIDEO_LAYER_ZOOM, shape),
        .width = __builtin_ctz(VIDEO_MODEL_LEAST_COLUMNS) + FROM_FIELD(VIDEO_LAYER_WIDTH, shape),
        .height = __builtin_ctz(VIDEO_MODEL_LEAST_ROWS) + FROM_FIELD(VIDEO_LAYER_HEIGHT, shape),
        .clip = shape & VIDEO_LAYER_CLIP};
}

// The row of the tile at a point of the layer. False if it is clipped.
ALWAYS_INLINE bool find_tile(const VideoModel *m, TileMap map, unsigned x, unsigned y, Row *row) {
    unsigned side = __builtin_ctz(STRIP) + map.big + map.zoom;
    unsigned across = x % VIDEO_MODEL_POINTS >> side, down = y % VIDEO_MODEL_POINTS >> side;
    if (map.clip && (across >> map.width || down >> map.height))
        return false;
    unsigned cell =
        (down & ((1u << map.height) - 1)) << map.width | (across & ((1u << map.width) - 1));
    *row = (Row){.look = table_entry(m, map.table, cell),
                 .bank = map.bank,
                 .columns = 1 << map.big,
                 .rows = 1 << map.big,
                 .zoom = map.zoom,
                 .y = y & ((1u << side) - 1)};
    return true;
}

ALWAYS_INLINE void paint_tiles_sized(const VideoModel *m, Line *line, TileMap map, unsigned big,
                                     unsigned zoom, unsigned left, unsigned y, Blend blend) {
    const int side = STRIP << big << zoom;
    map.big = big;
    map.zoom = zoom;
    uint32_t blank = UINT32_MAX; // most of a front layer is one empty tile
    for (int x = -(int)(left % side); x < VIDEO_WIDTH; x += side) {
        Row row;
        if (find_tile(m, map, left + x, y, &row) && row.look != blank &&
            !paint_row(m, line, x, row, blend))
            blank = row.look;
    }
}

// For the usual layer, each tile size and zoom gets a loop of its own, in which they are constants.
__attribute__((noinline)) static void paint_tiles(const VideoModel *restrict m, Line *restrict line,
                                                  TileMap map, unsigned left, unsigned y,
                                                  Blend blend) {
    if (blend != SOLID || map.clip)
        paint_tiles_sized(m, line, map, map.big, map.zoom, left, y, blend);
    else if (map.big && map.zoom)
        paint_tiles_sized(m, line, map, 1, 1, left, y, SOLID);
    else if (map.big)
        paint_tiles_sized(m, line, map, 1, 0, left, y, SOLID);
    else if (map.zoom)
        paint_tiles_sized(m, line, map, 0, 1, left, y, SOLID);
    else
        paint_tiles_sized(m, line, map, 0, 0, left, y, SOLID);
}

// A point that moves along a line, in 256ths.
typedef struct {
    unsigned at, step;
} Walk;

static Walk walk_of(uint32_t axis, unsigned scroll) {
    return (Walk){scroll * 256 + FROM_FIELD(VIDEO_AXIS_START, axis) * 16,
                  sign_extend(FROM_FIELD(VIDEO_AXIS_STEP, axis), VIDEO_AXIS_STEP_BITS)};
}

static void paint_affine(const VideoModel *m, Line *line, TileMap map, Walk u, Walk v,
                         Blend blend) {
    uint8_t entries[VIDEO_WIDTH];
    const unsigned last = (STRIP << map.big) - 1;
    for (int x = 0; x < VIDEO_WIDTH; x += 2, u.at += u.step, v.at += v.step) {
        Row row;
        bool inside = find_tile(m, map, u.at / 256, v.at / 256, &row);
        entries[x] = entries[x + 1] = inside ? texel(m, row, u.at / 256 >> map.zoom & last) : 0;
    }
    paint_entries(line, 0, entries, VIDEO_WIDTH, blend);
}

static void paint_bitmap(const VideoModel *m, Line *line, uint32_t shape, uint32_t address,
                         unsigned left, Blend blend) {
    const unsigned zoom = FROM_FIELD(VIDEO_BITMAP_ZOOM, shape), shift = zoom < 2 ? zoom : 2;
    const bool deep = shape & VIDEO_BITMAP_DEEP;
    const unsigned palette = deep ? 0 : FROM_FIELD(VIDEO_BITMAP_PALETTE, shape);
    for (int x = -(int)(left % STRIP); x < VIDEO_WIDTH; x += STRIP) {
        unsigned nibble = (left + x) % VIDEO_MODEL_POINTS >> shift << deep;
        uint32_t at = address + nibble / 8 * sizeof(uint32_t);
        uint64_t colours = vram_word(m, at) >> nibble % 8 * 4;
        if (!deep)
            colours = spread(colours);
        else if (!shift)
            colours |= (uint64_t)vram_word(m, at + sizeof(uint32_t)) << 32;
        for (unsigned i = 0; i < shift; i++)
            colours = doubled((uint32_t)colours);
        paint_strip(line, x, colours, palette, blend);
    }
}

static void paint_layer(const VideoModel *m, Line *line, unsigned y, VideoModelLayer layer) {
    const uint32_t shape = layer.shape;
    const unsigned kind = FROM_FIELD(VIDEO_LAYER_KIND, shape),
                   table = FROM_FIELD(VIDEO_LAYER_LINES, shape);
    const unsigned left = FROM_FIELD(VIDEO_SCROLL_X, layer.scroll),
                   top = FROM_FIELD(VIDEO_SCROLL_Y, layer.scroll);
    if (!(shape & VIDEO_LAYER_ENABLE))
        return;
    uint32_t entry = 0; // every kind has its SKIP in one place, and all but one their X
    if (kind != VIDEO_KIND_TILES)
        entry = table_word(m, table, kind == VIDEO_KIND_AFFINE ? 2 * y : y);
    else if (shape & VIDEO_LAYER_WAVE)
        entry = table_entry(m, table, y);
    if (entry & VIDEO_SHIFT_SKIP)
        return;

    const Blend blend = begin_blend(line, shape & VIDEO_LAYER_HALF, shape & VIDEO_LAYER_ADD);
    const unsigned x = left + FROM_FIELD(VIDEO_SHIFT_X, entry);
    if (kind == VIDEO_KIND_AFFINE)
        paint_affine(m, line, map_of(shape), walk_of(entry, left),
                     walk_of(table_word(m, table, 2 * y + 1), top), blend);
    else if (kind == VIDEO_KIND_BITMAP)
        paint_bitmap(m, line, shape, FROM_FIELD(VIDEO_ROW_ADDRESS, entry) * sizeof(uint32_t), x,
                     blend);
    else
        paint_tiles(m, line, map_of(shape), x, top + y + FROM_FIELD(VIDEO_SHIFT_Y, entry), blend);
}

// ---- Sprites.

// The first sprite from this one on that touches the line's band, or SPRITE_COUNT.
static unsigned next_in_band(const VideoModel *m, unsigned y, unsigned i) {
    for (; i < SPRITE_COUNT; i += 64 - i % 64) {
        uint64_t later = m->in_band[y / VIDEO_MODEL_BAND][i / 64] >> i % 64;
        if (later)
            return i + __builtin_ctzll(later);
    }
    return SPRITE_COUNT;
}

static void paint_box(const VideoModel *m, Line *line, unsigned index, Row row, Blend blend) {
    enum { MOST_PIXELS = 2 * STRIP << SPRITE_PLACE_BOX_WIDTH_BITS };
    const PlacedSprite sprite = shown_sprite(m, index);
    const SpriteAxis u = shown_axis(m, index, AXIS_U), v = shown_axis(m, index, AXIS_V);
    const unsigned down = row.y >> row.zoom, count = sprite.box_width * sprite.zoom;
    uint16_t at_u = u.start + down * u.down, at_v = v.start + down * v.down;
    uint8_t entries[MOST_PIXELS + 1];
    row.zoom = 0;
    for (unsigned x = 0; x < count; x += sprite.zoom, at_u += u.across, at_v += v.across) {
        row.y = at_v / 256;
        bool inside = at_u / 256 < sprite.width && row.y < sprite.height;
        entries[x] = entries[x + 1] = inside ? texel(m, row, at_u / 256) : 0;
    }
    paint_entries(line, sprite.left, entries, count, blend);
}

static void paint_sprites(const VideoModel *restrict m, Line *restrict line, unsigned y,
                          unsigned from, unsigned to) {
    for (unsigned i = next_in_band(m, y, from); i < to; i = next_in_band(m, y, i + 1)) {
        const PlacedSprite sprite = shown_sprite(m, i);
        if (!is_on_line(sprite, y))
            continue;
        const Blend blend =
            begin_blend(line, sprite.look & SPRITE_LOOK_HALF, sprite.look & SPRITE_LOOK_ADD);
        const Row row = {.look = sprite.look,
                         .bank = FROM_FIELD(SPRITE_LOOK_BANK, sprite.look),
                         .columns = sprite.width / STRIP,
                         .rows = sprite.height / STRIP,
                         .zoom = sprite.zoom - 1,
                         .y = y - sprite.top};
        if (sprite.look & SPRITE_LOOK_AFFINE)
            paint_box(m, line, i, row, blend);
        else if (blend == SOLID)
            paint_row(m, line, sprite.left, row, SOLID);
        else
            paint_row(m, line, sprite.left, row, blend);
    }
}

void video_model_draw_entries(const VideoModel *m, unsigned y, VideoModelLine *line) {
    unsigned kept = m->sprites_kept[y];
    unsigned split = FROM_FIELD(VIDEO_SPRITES_SPLIT, m->shown.sprites);
    unsigned behind = split < kept ? split : kept;

    const uint32_t screen = line->screen = m->shown.screen;
    line->sky =
        screen & VIDEO_SCREEN_SKY ? table_word(m, FROM_FIELD(VIDEO_SCREEN_LINES, screen), y) : 0;
    line->has_glass = false;
    memset(line->solid, 0, sizeof line->solid);
    paint_layer(m, line, y, m->shown.layers[0]);
    paint_sprites(m, line, y, 0, behind);
    paint_layer(m, line, y, m->shown.layers[1]);
    paint_sprites(m, line, y, behind, kept);
}

void video_model_draw_line(const VideoModel *m, unsigned y, uint16_t rgb[VIDEO_WIDTH]) {
    if (m->hidden) {
        memset(rgb, 0, VIDEO_WIDTH * sizeof *rgb);
        return;
    }
    Line line;
    video_model_draw_entries(m, y, &line);
    video_model_colour(m, &line, 0, VIDEO_WIDTH, rgb);
}

void video_model_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]) {
    for (unsigned y = 0; y < VIDEO_HEIGHT; y++)
        video_model_draw_line(m, y, rgb[y]);
}
