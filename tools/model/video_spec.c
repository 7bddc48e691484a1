// The specification of the picture: what colour each pixel is. It is written to be read, and both
// the RTL and video_fast.c are tested against it.
#include "model/video.h"
#include "model/video_sprite.h"

enum { TRANSPARENT = 0 }; // as a palette entry, this is the backdrop

// The sprites that a line crosses and has slots for, in the list's order.
typedef struct {
    PlacedSprite sprites[SPRITE_COUNT];
    unsigned count;
} SpriteGroup;

static unsigned vram_byte(const VideoModel *m, unsigned address) {
    return m->vram[address % m->vram_bytes];
}

// One of the 16-bit values of a map or a line scroll table.
static unsigned table_entry(const VideoModel *m, unsigned table, unsigned index) {
    unsigned address = table * VIDEO_MODEL_TABLE_UNIT + index * 2;
    return vram_byte(m, address) | vram_byte(m, address + 1) << 8;
}

// Two pixels to a byte, the left one in its low half.
static unsigned pattern_colour(const VideoModel *m, unsigned pattern, unsigned x, unsigned y) {
    unsigned pair = vram_byte(m, pattern * VIDEO_PATTERN_BYTES + (y * PATTERN_SIDE + x) / 2);
    return x % 2 ? pair / 16 : pair % 16;
}

// The palette entry at (x, y) of a tile or a sprite, whose patterns run down each column in turn.
// `look` is a VIDEO_TILE or a SPRITE_LOOK, whose low halves agree.
static unsigned image_entry(const VideoModel *m, uint32_t look, unsigned width, unsigned height,
                            unsigned x, unsigned y) {
    if (look & VIDEO_TILE_FLIP_X)
        x = width - 1 - x;
    if (look & VIDEO_TILE_FLIP_Y)
        y = height - 1 - y;
    unsigned column = x / PATTERN_SIDE, row = y / PATTERN_SIDE, rows = height / PATTERN_SIDE;
    unsigned pattern = FROM_FIELD(VIDEO_TILE_PATTERN, look) + column * rows + row;
    unsigned colour = pattern_colour(m, pattern, x % PATTERN_SIDE, y % PATTERN_SIDE);
    return colour ? FROM_FIELD(VIDEO_TILE_PALETTE, look) * PALETTE_COLOURS + colour : TRANSPARENT;
}

static unsigned layer_entry(const VideoModel *m, VideoModelLayer layer, unsigned x, unsigned y) {
    if (!(layer.shape & VIDEO_LAYER_ENABLE))
        return TRANSPARENT;
    unsigned zoom = layer.shape & VIDEO_LAYER_ZOOM ? 2 : 1;
    unsigned side = layer.shape & VIDEO_LAYER_BIG ? 2 * PATTERN_SIDE : PATTERN_SIDE;
    unsigned columns = VIDEO_MODEL_LEAST_COLUMNS << FROM_FIELD(VIDEO_LAYER_WIDTH, layer.shape);
    unsigned rows = VIDEO_MODEL_LEAST_ROWS << FROM_FIELD(VIDEO_LAYER_HEIGHT, layer.shape);

    // A map repeats within 65,536 pixels, so a negative wave needs no sign.
    unsigned wave = 0;
    if (layer.shape & VIDEO_LAYER_WAVE)
        wave = table_entry(m, FROM_FIELD(VIDEO_LAYER_LINES, layer.shape), y);
    unsigned map_x = (x + FROM_FIELD(VIDEO_SCROLL_X, layer.scroll) + wave) / zoom;
    unsigned map_y = (y + FROM_FIELD(VIDEO_SCROLL_Y, layer.scroll)) / zoom;

    unsigned cell = map_y / side % rows * columns + map_x / side % columns;
    unsigned tile = table_entry(m, FROM_FIELD(VIDEO_LAYER_MAP, layer.shape), cell);
    return image_entry(m, tile, side, side, map_x % side, map_y % side);
}

// The last sprite that is solid at (x, y) covers the others.
static unsigned sprites_entry(const VideoModel *m, const SpriteGroup *group, int x, int y) {
    unsigned entry = TRANSPARENT;
    for (unsigned i = group->count; i > 0 && entry == TRANSPARENT; i--) {
        const PlacedSprite *s = &group->sprites[i - 1];
        if (x >= s->left && x < s->left + (int)(s->width * s->zoom))
            entry = image_entry(m, s->look, s->width, s->height, (x - s->left) / s->zoom,
                                (y - s->top) / s->zoom);
    }
    return entry;
}

// From front to back, the first thing that is solid.
static uint16_t pixel(const VideoModel *m, const SpriteGroup *behind, const SpriteGroup *in_front,
                      int x, int y) {
    unsigned entry = sprites_entry(m, in_front, x, y);
    if (entry == TRANSPARENT)
        entry = layer_entry(m, m->shown.layers[1], x, y);
    if (entry == TRANSPARENT)
        entry = sprites_entry(m, behind, x, y);
    if (entry == TRANSPARENT)
        entry = layer_entry(m, m->shown.layers[0], x, y);
    return m->hidden ? 0 : m->palette[entry];
}

void video_spec_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]) {
    unsigned split = FROM_FIELD(VIDEO_SPRITES_SPLIT, m->shown.sprites);
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        SpriteGroup behind = {0}, in_front = {0};
        for (unsigned i = 0; i < m->sprites_kept[y]; i++) {
            SpriteGroup *group = i < split ? &behind : &in_front;
            if (is_on_line(shown_sprite(m, i), y))
                group->sprites[group->count++] = shown_sprite(m, i);
        }
        for (int x = 0; x < VIDEO_WIDTH; x++)
            rgb[y][x] = pixel(m, &behind, &in_front, x, y);
    }
}
