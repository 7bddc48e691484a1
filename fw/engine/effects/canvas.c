// The canvas's pages. Once one is shown, drawing moves to the other, which first catches up.
#include "engine/effects/canvas.h"

#include <string.h>

#include "engine/effects/canvas_page.h"
#include "engine/effects/effects_parts.h"
#include "engine/motion.h"

// It is there if a bitmap is.
#pragma weak loaded_bitmap

enum {
    TABLES_BYTES = 2 * VIDEO_TABLE_BYTES,
    SMALL_BYTES = CANVAS_WIDTH * CANVAS_HEIGHT / 2,
    LARGE_BYTES = CANVAS_WIDTH * CANVAS_HEIGHT,
};

#define SPACE_FOR(bytes) ((TABLES_BYTES + (bytes) + VIDEO_TABLE_UNIT - 1) & -VIDEO_TABLE_UNIT)

CanvasPage canvas_page;

static struct {
    unsigned address; // of a table of rows for each page, and then the pages
    unsigned page_bytes, pages;
    unsigned newest, shown; // of those
    unsigned layers;        // a bit for each that shows it in this frame
    uint32_t shape;
} canvas;

static unsigned page_address(unsigned page) {
    return canvas.address + TABLES_BYTES + page * canvas.page_bytes;
}

static void require_canvas(unsigned colour) {
    REQUIRE(video_frame.spaces[SPACE_CANVAS], "there is no canvas; call canvas_start first");
    REQUIRE(colour >> canvas_page.bits == 0, "the canvas has no colour %d; its last is %d",
            (int)colour, (1 << canvas_page.bits) - 1);
}

void canvas_prepare(unsigned colour, bool is_covered) {
    CanvasPage *page = &canvas_page;
    require_canvas(colour);
    if (canvas.newest == canvas.shown && canvas.pages > 1) {
        const uint8_t *shown = page->pixels;
        canvas.newest = !canvas.shown;
        page->pixels = vram() + page_address(canvas.newest);
        if (!is_covered) {
            memcpy(page->pixels, shown, canvas.page_bytes);
        }
    }
    page->colours = 1u << page->bits;
}

// Only now is it known whether the frame drew on the canvas.
static void finish_frame(void) {
    for (int layer = 0; layer < LAYERS; layer++) {
        if (canvas.layers >> layer & 1) {
            canvas.shown = canvas.newest;
            video_frame.layers[layer].added +=
                TO_FIELD(VIDEO_LAYER_LINES, canvas.shown * VIDEO_TABLE_BYTES / VIDEO_TABLE_UNIT);
        }
    }
    canvas.layers = canvas_page.colours = 0;
}

static void load_colours(unsigned palette) {
    static const uint16_t COLOURS[PALETTE_COLOURS] = {0x000, 0x000, 0x125, 0x457, 0xaac, 0xfff,
                                                      0xe33, 0xf82, 0xfd4, 0x8e4, 0x295, 0x5de,
                                                      0x37e, 0x73a, 0xf7b, 0x853};
    for (unsigned i = !palette; i < PALETTE_COLOURS; i++) {
        video_load_colour(palette * PALETTE_COLOURS + i, COLOURS[i]);
    }
}

// A pixel is 1 << zoom of the screen's a side.
static void start(unsigned zoom, unsigned bits, unsigned bytes) {
    VIDEO_RESERVE(small_canvas, SPACE_FOR(SMALL_BYTES));
    const int width = VIDEO_WIDTH >> zoom, height = VIDEO_HEIGHT >> zoom;
    const unsigned row_bytes = width * bits / 8;
    video_forget_spaces(); // an earlier canvas may have had another size
    canvas.address = above_art(video_space(SPACE_CANVAS, SPACE_FOR(bytes)));
    canvas.page_bytes = row_bytes * height;
    canvas.pages = bytes / canvas.page_bytes;
    canvas.newest = canvas.shown = 0;
    canvas.shape = VIDEO_LAYER_ENABLE | TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_BITMAP) |
                   TO_FIELD(VIDEO_BITMAP_DEEP, bits == 8) | TO_FIELD(VIDEO_BITMAP_ZOOM, zoom) |
                   TO_FIELD(VIDEO_BITMAP_PALETTE, CANVAS_PALETTE);
    canvas_page =
        (CanvasPage){vram() + page_address(0), 0, 0, width, height, width, height, bits, 0};
    memset(canvas_page.pixels, 0, canvas.page_bytes);
    for (unsigned page = 0; page < canvas.pages; page++) {
        VideoWord *table = video_words(canvas.address + page * VIDEO_TABLE_BYTES);
        for (unsigned y = 0; y < VIDEO_HEIGHT; y++) {
            const unsigned row = page_address(page) + (y >> zoom) * row_bytes;
            table[y] = TO_FIELD(VIDEO_ROW_ADDRESS, row / sizeof(VideoWord));
        }
    }
    for (unsigned palette = bits == 8 ? 0 : CANVAS_PALETTE; palette <= CANVAS_PALETTE; palette++) {
        if (!art_palette(palette)) {
            load_colours(palette);
        }
    }
    video_on_present(finish_frame);
}

static void start_large(unsigned bits) {
    VIDEO_RESERVE(rest_of_canvas, SPACE_FOR(LARGE_BYTES) - SPACE_FOR(SMALL_BYTES));
    start(1, bits, LARGE_BYTES);
}

void canvas_start(void) {
    start_large(4);
}

void canvas_start_direct(void) {
    start_large(8);
}

void canvas_start_small(void) {
    start(2, 8, SMALL_BYTES);
}

static bool palette_is_free(void) {
    for (int layer = 0; loaded_bitmap && layer < LAYERS; layer++) {
        const Bitmap *bitmap = loaded_bitmap(layer);
        if (bitmap &&
            bitmap->first_colour + bitmap->colour_count > CANVAS_PALETTE * PALETTE_COLOURS) {
            return false;
        }
    }
    return !art_palette(CANVAS_PALETTE);
}

void draw_canvas(int layer) {
    require_canvas(0);
    REQUIRE(canvas_page.bits == 8 || palette_is_free(),
            "the canvas needs a palette, and the art has all %d; use fewer colours", GAME_PALETTES);
    video_use_table(layer, canvas.shape, canvas.address);
    video_frame.layers[layer].left_out = ~0u;
    canvas.layers |= 1u << layer;
}

void canvas_colour(unsigned colour, uint16_t rgb) {
    require_canvas(colour);
    const bool has_palette = colour && canvas_page.bits < 8;
    video_set_colour(has_palette * CANVAS_PALETTE * PALETTE_COLOURS + colour, rgb);
}

void canvas_clip(int x, int y, int width, int height) {
    CanvasPage *page = &canvas_page;
    require_canvas(0);
    const CanvasSpan across = canvas_span(x, width, 0, page->width);
    const CanvasSpan down = canvas_span(y, height, 0, page->height);
    page->left = min(across.first, page->right = across.end);
    page->top = min(down.first, page->bottom = down.end);
}

uint8_t *canvas_pixels(void) {
    canvas_require(0);
    return canvas_page.pixels;
}
