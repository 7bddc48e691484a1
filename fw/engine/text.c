#include "engine/text.h"

#include RVCADE_ASSETS
#include "engine/glyphs.h"
#include "engine/kit/letters.h"
#include "engine/motion.h"
#include "hal/video.h"

enum { PANEL_EDGE = 2 };

// block.png's solid patterns make a sprite of up to this size, and its thin ones follow them.
enum { SOLID_ACROSS = 4, SOLID_DOWN = 3, BEFORE_THIN = SOLID_ACROSS * SOLID_DOWN - 1 };

unsigned ink_palette(TextStyle ink) {
    return engine_font.recolours[ink & INK_MASK];
}

static uint32_t first_pattern(const Sheet *sheet, TextStyle ink) {
    return (sheet->pieces->look & SPRITE_LOOK_PATTERN) | ink_palette(ink)
                                                             << SPRITE_LOOK_PALETTE_LSB;
}

static int letters_in_line(const char *text) {
    int letters = 0;
    for (; *text && *text != '\n'; text++) {
        letters += begins_letter((uint8_t)*text);
    }
    return letters;
}

void draw_text(int x, int y, const char *text, TextStyle style) {
    const int zoom = !(style & TEXT_SMALL), size = 8 << zoom;
    const uint32_t look = first_pattern(&engine_font, style) | TO_FIELD(SPRITE_LOOK_ZOOM, zoom);
    uint32_t slot = video_free_sprite;
    for (unsigned letter = '\n'; letter; y += size + size / 4) {
        int left = x;
        if (style & (TEXT_CENTRED | TEXT_RIGHT)) {
            left -= letters_in_line(text) * size >> !(style & TEXT_RIGHT);
        }
        while ((letter = (uint8_t)*text++) && letter != '\n') {
            const int glyph = glyph_of(letter);
            if (glyph == NO_GLYPH) {
                continue;
            }
            if (glyph != SPACE_GLYPH) {
                slot = video_put_sprite(slot, left, y, look + glyph_pattern(glyph));
            }
            left += size;
        }
    }
    video_free_sprite = slot;
}

static uint32_t tenth(uint32_t value) {
    return (uint32_t)((uint64_t)value * 0xcccccccdu >> 35); // a divide is slow
}

// Long division by ten, in parts that fit a word. Returns the remainder.
static unsigned take_digit(uint64_t *number) {
    const uint32_t high = (uint32_t)(*number >> 32), low = (uint32_t)*number;
    const uint32_t upper = tenth(high);
    const uint32_t middle_part = (high - 10 * upper) << 16 | low >> 16, middle = tenth(middle_part);
    const uint32_t lower_part = (middle_part - 10 * middle) << 16 | (low & 0xffff);
    const uint32_t lower = tenth(lower_part);
    *number = (uint64_t)upper << 32 | middle << 16 | lower;
    return lower_part - 10 * lower;
}

const char *letters_of_number(char text[NUMBER_BYTES], int64_t value, int digits) {
    char *first = &text[NUMBER_BYTES - 1];
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *first = '\0';
    do {
        *--first = (char)('0' + take_digit(&rest));
    } while ((--digits > 0 || rest) && first > text + 1);
    first[-1] = '-';
    return first - (value < 0);
}

void draw_number(int x, int y, int64_t value, int digits, TextStyle style) {
    char text[NUMBER_BYTES];
    draw_text(x, y, letters_of_number(text, value, digits), style);
}

void draw_block(int x, int y, int width, int height, TextStyle ink) {
    // Use the largest sprite that fits the rectangle, and let the last in each row and column
    // overlap its neighbour.
    const bool narrow = width < 8, flat = height < 8;
    const int shift_x = narrow ? 0 : 3, shift_y = flat ? 0 : 3;
    const int zoom = min(width >> shift_x, height >> shift_y) >= 2;
    uint32_t look = first_pattern(&engine_block, ink) | TO_FIELD(SPRITE_LOOK_ZOOM, zoom);
    int across = 1, down = 1;
    if (narrow || flat) {
        look += BEFORE_THIN + narrow + 2 * flat;
    } else {
        across = min(width >> (3 + zoom), SOLID_ACROSS);
        down = min(height >> (3 + zoom), SOLID_DOWN);
        look |= (across - 1) << SPRITE_LOOK_WIDTH_LSB | (down - 1) << SPRITE_LOOK_HEIGHT_LSB;
    }
    const int step_x = across << (shift_x + zoom), step_y = down << (shift_y + zoom);
    for (int top = 0; top < height; top += step_y) {
        for (int left = 0; left < width; left += step_x) {
            video_sprite(x + min(left, width - step_x), y + min(top, height - step_y), look);
        }
    }
}

void draw_panel(int x, int y, int width, int height) {
    draw_block(x, y, width, height, INK_GOLD);
    draw_block(x + PANEL_EDGE, y + PANEL_EDGE, width - 2 * PANEL_EDGE, height - 2 * PANEL_EDGE,
               INK_WHITE);
}
