// The specification of the picture: what colour each pixel is. It is written to be read, and both
// the RTL and video_fast.c are tested against it.
#include "model/video.h"
#include "model/video_sprite.h"

enum { TRANSPARENT = 0 }; // as a palette entry, this is the backdrop
enum { CHANNEL_BITS = 4, BRIGHTEST = 15 };

// The sprites that a line crosses and has slots for, in the list's order.
typedef struct {
    PlacedSprite sprites[SPRITE_COUNT];
    uint16_t indices[SPRITE_COUNT];
    unsigned count;
} SpriteGroup;

// What is seen at a pixel: the topmost solid entry, and the topmost translucent one above it.
typedef struct {
    unsigned solid, glass;
    bool adds;
} Seen;

static unsigned at_most(unsigned value, unsigned most) {
    return value < most ? value : most;
}

// ---- Video RAM.

static unsigned vram_byte(const VideoModel *m, unsigned address) {
    return m->vram[video_model_place(m, address)];
}

// One of the values of a map or a table of lines.
static uint32_t table_entry(const VideoModel *m, unsigned table, unsigned index, unsigned bytes) {
    uint32_t entry = 0;
    for (unsigned i = 0; i < bytes; i++)
        entry |= vram_byte(m, table * VIDEO_TABLE_UNIT + index * bytes + i) << 8 * i;
    return entry;
}

// The nth 4-bit pixel from an address. There are two to a byte, the left one in its low half.
static unsigned pixel_entry(const VideoModel *m, unsigned address, unsigned n, unsigned palette) {
    unsigned pair = vram_byte(m, address + n / 2), colour = n % 2 ? pair / 16 : pair % 16;
    return colour ? palette * PALETTE_COLOURS + colour : TRANSPARENT;
}

// The palette entry at (x, y) of a tile or a sprite, whose patterns run down each column in turn.
// `look` is a VIDEO_TILE or a SPRITE_LOOK, whose low halves agree.
static unsigned image_entry(const VideoModel *m, uint32_t look, unsigned bank, unsigned width,
                            unsigned height, unsigned x, unsigned y) {
    if (x >= width || y >= height)
        return TRANSPARENT;
    if (look & VIDEO_TILE_FLIP_X)
        x = width - 1 - x;
    if (look & VIDEO_TILE_FLIP_Y)
        y = height - 1 - y;
    unsigned column = x / PATTERN_SIDE, row = y / PATTERN_SIDE, rows = height / PATTERN_SIDE;
    unsigned first = bank * VIDEO_BANK_PATTERNS + FROM_FIELD(VIDEO_TILE_PATTERN, look);
    return pixel_entry(m, (first + column * rows + row) * VIDEO_PATTERN_BYTES,
                       y % PATTERN_SIDE * PATTERN_SIDE + x % PATTERN_SIDE,
                       FROM_FIELD(VIDEO_TILE_PALETTE, look));
}

// ---- Layers. Points wrap, so a negative shift needs no sign.

static unsigned map_entry(const VideoModel *m, uint32_t shape, unsigned x, unsigned y) {
    unsigned zoom = shape & VIDEO_LAYER_ZOOM ? 2 : 1;
    unsigned side = shape & VIDEO_LAYER_BIG ? 2 * PATTERN_SIDE : PATTERN_SIDE;
    unsigned columns = VIDEO_MODEL_LEAST_COLUMNS << FROM_FIELD(VIDEO_LAYER_WIDTH, shape);
    unsigned rows = VIDEO_MODEL_LEAST_ROWS << FROM_FIELD(VIDEO_LAYER_HEIGHT, shape);

    x = x % VIDEO_MODEL_POINTS / zoom;
    y = y % VIDEO_MODEL_POINTS / zoom;
    if (shape & VIDEO_LAYER_CLIP && (x >= columns * side || y >= rows * side))
        return TRANSPARENT;
    unsigned cell = y / side % rows * columns + x / side % columns;
    unsigned tile = table_entry(m, FROM_FIELD(VIDEO_LAYER_MAP, shape), cell, 2);
    return image_entry(m, tile, FROM_FIELD(VIDEO_LAYER_BANK, shape), side, side, x % side,
                       y % side);
}

static unsigned bitmap_entry(const VideoModel *m, uint32_t shape, unsigned address, unsigned x) {
    x = x % VIDEO_MODEL_POINTS >> at_most(FROM_FIELD(VIDEO_BITMAP_ZOOM, shape), 2);
    return shape & VIDEO_BITMAP_DEEP
               ? vram_byte(m, address + x)
               : pixel_entry(m, address, x, FROM_FIELD(VIDEO_BITMAP_PALETTE, shape));
}

// How far along one axis of the map a line's texel is, in whole pixels.
static unsigned along_axis(uint32_t axis, unsigned texel) {
    unsigned step = sign_extend(FROM_FIELD(VIDEO_AXIS_STEP, axis), VIDEO_AXIS_STEP_BITS);
    return (FROM_FIELD(VIDEO_AXIS_START, axis) * 16 + texel * step) / 256;
}

static unsigned layer_entry(const VideoModel *m, VideoModelLayer layer, unsigned x, unsigned y) {
    const uint32_t shape = layer.shape, table = FROM_FIELD(VIDEO_LAYER_LINES, shape);
    const unsigned left = FROM_FIELD(VIDEO_SCROLL_X, layer.scroll);
    const unsigned top = FROM_FIELD(VIDEO_SCROLL_Y, layer.scroll);
    if (!(shape & VIDEO_LAYER_ENABLE))
        return TRANSPARENT;

    switch (FROM_FIELD(VIDEO_LAYER_KIND, shape)) {
    case VIDEO_KIND_TILES: {
        unsigned wave = shape & VIDEO_LAYER_WAVE ? table_entry(m, table, y, 2) : 0;
        return map_entry(m, shape, left + x + wave, top + y);
    }
    case VIDEO_KIND_SHIFTED: {
        uint32_t shift = table_entry(m, table, y, 4);
        if (shift & VIDEO_SHIFT_SKIP)
            return TRANSPARENT;
        return map_entry(m, shape, left + x + FROM_FIELD(VIDEO_SHIFT_X, shift),
                         top + y + FROM_FIELD(VIDEO_SHIFT_Y, shift));
    }
    case VIDEO_KIND_AFFINE: {
        uint32_t across = table_entry(m, table, 2 * y, 4),
                 down = table_entry(m, table, 2 * y + 1, 4);
        if (across & VIDEO_AXIS_SKIP)
            return TRANSPARENT;
        return map_entry(m, shape, left + along_axis(across, x / 2), top + along_axis(down, x / 2));
    }
    default: {
        uint32_t row = table_entry(m, table, y, 4);
        if (row & VIDEO_ROW_SKIP)
            return TRANSPARENT;
        return bitmap_entry(m, shape, FROM_FIELD(VIDEO_ROW_ADDRESS, row) * 4,
                            left + x + FROM_FIELD(VIDEO_ROW_X, row));
    }
    }
}

// ---- Sprites.

static unsigned along_sprite(SpriteAxis axis, unsigned x, unsigned y) {
    return (axis.start + x * axis.across + y * axis.down) / 256 % 256;
}

// (x, y) is in the sprite's box.
static unsigned sprite_entry(const VideoModel *m, const PlacedSprite *s, unsigned index, unsigned x,
                             unsigned y) {
    unsigned u = x, v = y;
    if (s->look & SPRITE_LOOK_AFFINE) {
        u = along_sprite(shown_axis(m, index, AXIS_U), x, y);
        v = along_sprite(shown_axis(m, index, AXIS_V), x, y);
    }
    return image_entry(m, s->look, FROM_FIELD(SPRITE_LOOK_BANK, s->look), s->width, s->height, u,
                       v);
}

// ---- A pixel. It is looked at from front to back, until something is solid.

static void see(Seen *seen, unsigned entry, bool half, bool add) {
    if (!half && !add)
        seen->solid = entry;
    else if (seen->glass == TRANSPARENT)
        *seen = (Seen){.glass = entry, .adds = add};
}

static void see_sprites(const VideoModel *m, Seen *seen, const SpriteGroup *group, int x, int y) {
    for (unsigned i = group->count; i > 0 && seen->solid == TRANSPARENT; i--) {
        const PlacedSprite *s = &group->sprites[i - 1];
        if (x >= s->left && x < s->left + (int)(s->box_width * s->zoom))
            see(seen,
                sprite_entry(m, s, group->indices[i - 1], (x - s->left) / s->zoom,
                             (y - s->top) / s->zoom),
                s->look & SPRITE_LOOK_HALF, s->look & SPRITE_LOOK_ADD);
    }
}

static void see_layer(const VideoModel *m, Seen *seen, VideoModelLayer layer, int x, int y) {
    if (seen->solid == TRANSPARENT)
        see(seen, layer_entry(m, layer, x, y), layer.shape & VIDEO_LAYER_HALF,
            layer.shape & VIDEO_LAYER_ADD);
}

// `sky` is the line's VIDEO_SKY, or 0 if it has none.
static uint16_t colour_of(const VideoModel *m, Seen seen, uint32_t sky) {
    const uint32_t screen = m->shown.screen;
    unsigned page = FROM_FIELD(VIDEO_SCREEN_PAGE, screen) ^ FROM_FIELD(VIDEO_SKY_OTHER_PAGE, sky);
    unsigned fade = at_most(FROM_FIELD(VIDEO_SCREEN_FADE, screen) + FROM_FIELD(VIDEO_SKY_FADE, sky),
                            VIDEO_FADE_FULL);
    unsigned solid = m->palette[page * VIDEO_MODEL_PAGE_COLOURS + seen.solid];
    unsigned glass = m->palette[page * VIDEO_MODEL_PAGE_COLOURS + seen.glass];
    if (seen.solid == TRANSPARENT && screen & VIDEO_SCREEN_SKY)
        solid = FROM_FIELD(VIDEO_SKY_BACKDROP, sky);

    unsigned rgb = 0;
    for (unsigned shift = 0; shift < 3 * CHANNEL_BITS; shift += CHANNEL_BITS) {
        unsigned level = solid >> shift & BRIGHTEST, over = glass >> shift & BRIGHTEST;
        unsigned to = FROM_FIELD(VIDEO_SCREEN_FADE_TO, screen) >> shift & BRIGHTEST;
        if (seen.glass != TRANSPARENT)
            level = seen.adds ? at_most(level + over, BRIGHTEST) : (level + over) / 2;
        level =
            (level * (VIDEO_FADE_FULL - fade) + to * fade + VIDEO_FADE_FULL / 2) / VIDEO_FADE_FULL;
        rgb |= level << shift;
    }
    return rgb;
}

void video_spec_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]) {
    const unsigned split = FROM_FIELD(VIDEO_SPRITES_SPLIT, m->shown.sprites);
    const unsigned skies = FROM_FIELD(VIDEO_SCREEN_LINES, m->shown.screen);
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        SpriteGroup behind = {0}, in_front = {0};
        for (unsigned i = 0; i < m->sprites_kept[y]; i = next_sprite(m, i)) {
            SpriteGroup *group = i < split ? &behind : &in_front;
            if (is_on_line(shown_sprite(m, i), y)) {
                group->sprites[group->count] = shown_sprite(m, i);
                group->indices[group->count++] = i;
            }
        }
        uint32_t sky = m->shown.screen & VIDEO_SCREEN_SKY ? table_entry(m, skies, y, 4) : 0;
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            Seen seen = {0};
            see_sprites(m, &seen, &in_front, x, y);
            see_layer(m, &seen, m->shown.layers[1], x, y);
            see_sprites(m, &seen, &behind, x, y);
            see_layer(m, &seen, m->shown.layers[0], x, y);
            rgb[y][x] = m->hidden ? 0 : colour_of(m, seen, sky);
        }
    }
}
