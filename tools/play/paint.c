// Paints with the boot ROM's font, at twice its size.
#include "play/paint.h"

#include <stdarg.h>
#include <stdio.h>

#include "boot/rom/font.h"

enum { DOT = 2, GLYPH_ROWS = 5 };

void paint_block(Screen *screen, int x, int y, int width, int height, uint16_t rgb) {
    for (int row = y < 0 ? 0 : y; row < y + height && row < VIDEO_HEIGHT; row++) {
        for (int column = x < 0 ? 0 : x; column < x + width && column < VIDEO_WIDTH; column++) {
            screen->pixels[row][column] = rgb;
        }
    }
}

static void paint_letter(Screen *screen, int x, int y, uint16_t rgb, char letter) {
    unsigned dots = glyph_of(letter) < GLYPHS ? font[glyph_of(letter)] : 0;
    for (int dot = GLYPH_ROWS * GLYPH_ROW_BITS - 1; dot >= 0; dot--, dots >>= 1) {
        if (dots & 1) {
            paint_block(screen, x + dot % GLYPH_ROW_BITS * DOT, y + dot / GLYPH_ROW_BITS * DOT, DOT,
                        DOT, rgb);
        }
    }
}

void paint_text(Screen *screen, int x, int y, uint16_t rgb, const char *pattern, ...) {
    char text[VIDEO_WIDTH / PAINT_LETTER + 1];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    for (const char *letter = text; *letter; letter++, x += PAINT_LETTER) {
        paint_letter(screen, x, y, rgb, *letter);
    }
}
