// A screen of text that needs nothing from the program: one layer, two colours and its own font.
#include "boot/rom/font.h"
#include "boot/rom/rom.h"

// The patterns are at the start of video RAM, and the map is in the next MAP_BYTES.
enum { MAP_COLUMNS = 64, MAP_CELLS = MAP_COLUMNS * 32, MAP_BYTES = MAP_CELLS * 2 };
enum { FIRST_COLUMN = 1, COLUMNS = 38, FIRST_ROW = 3 }; // in view in every video mode
enum { ROWS_PER_LINE = 2 };
enum { BACKDROP = 0x008, INK = 0xfff };

void screen_off(void) {
    // Zero is "off" in every register of the sound and the video.
    for (uint32_t at = AUDIO_BASE; at < VIDEO_LAYER + 2 * VIDEO_LAYER_STRIDE; at += 4) {
        reg_write(at, 0);
    }
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
}

// Each pixel is drawn two wide, and the second and fourth rows two high, which makes 6x7.
static void draw_glyph(volatile uint32_t *rows, unsigned glyph) {
    for (int row = 6; row >= 0; row--) {
        rows[row] =
            (glyph & 4 ? 0x000011 : 0) | (glyph & 2 ? 0x001100 : 0) | (glyph & 1 ? 0x110000 : 0);
        if (row != 5 && row != 2) {
            glyph >>= GLYPH_ROW_BITS;
        }
    }
}

Cursor screen_open(void) {
    screen_off();
    volatile uint32_t *words = (volatile uint32_t *)vram();
    for (unsigned i = 0; i < 2 * MAP_BYTES / 4; i++) {
        words[i] = 0;
    }
    for (unsigned i = 0; i < GLYPHS; i++) {
        draw_glyph(words + i * VIDEO_PATTERN_BYTES / 4, font[i]);
    }

    reg_write(PALETTE_COLOUR, BACKDROP);
    reg_write(PALETTE_COLOUR + 4, INK);
    reg_write(VIDEO_LAYER, VIDEO_LAYER_ENABLE | VIDEO_LAYER_ZOOM | TO_FIELD(VIDEO_LAYER_WIDTH, 1) |
                               TO_FIELD(VIDEO_LAYER_HEIGHT, 1) |
                               TO_FIELD(VIDEO_LAYER_MAP, MAP_BYTES / 1024));
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    return FIRST_ROW * MAP_COLUMNS + FIRST_COLUMN;
}

Cursor screen_put(Cursor cursor, char c) {
    unsigned glyph = glyph_of(c);
    ((volatile uint16_t *)(vram() + MAP_BYTES))[cursor % MAP_CELLS] =
        glyph < GLYPHS ? (uint16_t)glyph : 0;
    cursor++;
    if (c == '\n' || cursor % MAP_COLUMNS == FIRST_COLUMN + COLUMNS) {
        cursor = cursor - cursor % MAP_COLUMNS + ROWS_PER_LINE * MAP_COLUMNS + FIRST_COLUMN;
    }
    return cursor;
}
