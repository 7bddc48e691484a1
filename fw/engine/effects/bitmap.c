#include "engine/effects/bitmap.h"

#include <stddef.h>

#include "engine/effects/effects_parts.h"
#include "engine/motion.h"
#include "engine/scene.h"
#include "engine/unpack.h"

_Static_assert(BITMAP_TABLES_BYTES == 2 * VIDEO_TABLE_BYTES, "a table has two sides");

static struct {
    const Bitmap *bitmap;
    uint32_t art_loads; // as it was then
} loaded[LAYERS];

enum { MOST_RELOADS = 8 };
static unsigned reloads; // in a row, each for want of its set

const Bitmap *loaded_bitmap(int layer) {
    return loaded[layer].art_loads == art_loads ? loaded[layer].bitmap : NULL;
}

static void load(const Bitmap *bitmap) {
    REQUIRE(!video_frame.layers[bitmap->layer].left_out,
            "draw_bitmap: this frame has something else on that layer; `bitmap front` in art.txt "
            "chooses the other");
    reloads =
        loaded[bitmap->layer].bitmap == bitmap && !set_is_loaded(bitmap->assets) ? reloads + 1 : 0;
    REQUIRE(reloads < MOST_RELOADS, "draw_bitmap: frame after frame loads its set and then "
                                    "another; in art.txt put what is shown together in one `set`");
    video_hide();
    if (!set_is_loaded(bitmap->assets)) {
        load_assets(bitmap->assets);
    }
    unpack_blocks(bitmap->pixels, vram() + bitmap->address + BITMAP_TABLES_BYTES);
    for (unsigned i = 0; i < bitmap->colour_count; i++) {
        video_load_colour(bitmap->first_colour + i, bitmap->colours[i]);
    }
    loaded[bitmap->layer].bitmap = bitmap;
    loaded[bitmap->layer].art_loads = art_loads;
}

void bitmaps_recolour(uint16_t from, uint16_t to, void (*set)(unsigned index, uint16_t rgb)) {
    for (int layer = 0; layer < LAYERS; layer++) {
        const Bitmap *bitmap = loaded_bitmap(layer);
        for (unsigned i = 0; bitmap && i < bitmap->colour_count; i++) {
            if (bitmap->colours[i] == from) {
                set(bitmap->first_colour + i, to);
            }
        }
    }
}

// How far `place` is past the last multiple of a length before it, when that begins at `start`.
static int within(int place, int start, int length) {
    const int rest = (place - start % length) % length;
    return rest < 0 ? rest + length : rest;
}

void draw_bitmap_band(const Bitmap *bitmap, int x, int y, int top, int bottom) {
    if (loaded_bitmap(bitmap->layer) != bitmap) {
        load(bitmap);
    } else if (!video_frame.layers[bitmap->layer].left_out) {
        reloads = 0;
    }
    VideoWord *table = video_replace_layer(bitmap->layer, bitmap->shape,
                                           video_side(bitmap->address, VIDEO_TABLE_BYTES), 1);
    const int spare = VIDEO_WIDTH - bitmap->width, height = bitmap->height;
    const int scroll = bitmap->repeats_x ? within(0, x, bitmap->width)
                                         : bitmap->margin - clamp(x, min(spare, 0), max(spare, 0));
    const uint32_t first_row =
        TO_FIELD(VIDEO_ROW_X, scroll) |
        TO_FIELD(VIDEO_ROW_ADDRESS, (bitmap->address + BITMAP_TABLES_BYTES) / sizeof(VideoWord));
    top = clamp(top, 0, VIDEO_HEIGHT);
    bottom = min(bottom, VIDEO_HEIGHT);
    if (!bitmap->repeats_y) {
        y = clamp(y, -height, VIDEO_HEIGHT);
        top = max(top, y);
        bottom = min(bottom, y + height);
    }
    const uint16_t *rows = bitmap->rows;
    const unsigned shift = FROM_FIELD(VIDEO_BITMAP_ZOOM, bitmap->shape);
    for (int line = top, down = within(top, y, height); line < bottom; line++) {
        const uint32_t row = rows[down >> shift];
        table[line] =
            row == BITMAP_CLEAR_ROW ? VIDEO_ROW_SKIP : first_row + (row << VIDEO_ROW_ADDRESS_LSB);
        down = down + 1 == height ? 0 : down + 1;
    }
}

void draw_bitmap(const Bitmap *bitmap, int x, int y) {
    draw_bitmap_band(bitmap, x, y, 0, VIDEO_HEIGHT);
}
