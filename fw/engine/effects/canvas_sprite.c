// Copies a sheet's patterns from video RAM to the canvas, in the canvas's colours.
#include <string.h>

#include "engine/addresses.h"
#include "engine/art_checks.h"
#include "engine/effects/canvas.h"
#include "engine/effects/canvas_page.h"
#include "engine/styles.h"
#include "hal/video_effects.h"

enum { SIDE = 8, REMEMBERED = 4 };

// What a palette becomes in the canvas, while both have these colours.
typedef struct {
    uint16_t from[PALETTE_COLOURS], to[PALETTE_COLOURS];
    uint8_t colours[PALETTE_COLOURS];
} Match;

static int difference(uint16_t a, uint16_t b) {
    const int red = (a >> 8 & 0xf) - (b >> 8 & 0xf), green = (a >> 4 & 0xf) - (b >> 4 & 0xf);
    const int blue = (a & 0xf) - (b & 0xf);
    return red * red + green * green + blue * blue;
}

// Of equals it prefers the same number, so that a `keep-order` picture is copied as it is.
static uint8_t nearest(const Match *match, int colour) {
    int best = colour, least = difference(match->from[colour], match->to[colour]);
    for (int i = 1; i < PALETTE_COLOURS; i++) {
        const int apart = difference(match->from[colour], match->to[i]);
        if (apart < least) {
            best = i;
            least = apart;
        }
    }
    return (uint8_t)best;
}

static const uint8_t *colours_for(unsigned palette) {
    static Match matches[REMEMBERED];
    static uint8_t own[PALETTE_COLOURS];
    if (canvas_page.bits == 8) {
        for (int i = 1; i < PALETTE_COLOURS; i++) {
            own[i] = (uint8_t)(palette * PALETTE_COLOURS + i);
        }
        return own;
    }
    Match *match = &matches[palette % REMEMBERED];
    const uint16_t *from = &video_colours[palette * PALETTE_COLOURS];
    const uint16_t *to = &video_colours[CANVAS_PALETTE * PALETTE_COLOURS];
    if (!match->colours[1] || memcmp(match->from, from, sizeof match->from) != 0 ||
        memcmp(match->to, to, sizeof match->to) != 0) {
        memcpy(match->from, from, sizeof match->from);
        memcpy(match->to, to, sizeof match->to);
        for (int i = 1; i < PALETTE_COLOURS; i++) {
            match->colours[i] = nearest(match, i);
        }
    }
    return match->colours;
}

static void copy_piece(uint32_t look, int x, int y) {
    const uint8_t *colours = colours_for(FROM_FIELD(SPRITE_LOOK_PALETTE, look));
    const uint8_t *pattern = vram() + FROM_FIELD(SPRITE_LOOK_BANK, look) * BANK_BYTES +
                             FROM_FIELD(SPRITE_LOOK_PATTERN, look) * VIDEO_PATTERN_BYTES;
    const int width = look_width(look), height = look_height(look);
    for (int left = 0; left < width; left += SIDE) {
        for (int top = 0; top < height; top += SIDE, pattern += VIDEO_PATTERN_BYTES) {
            canvas_pattern(pattern, look, x + (look & FLIP_X ? width - SIDE - left : left),
                           y + (look & FLIP_Y ? height - SIDE - top : top), colours);
        }
    }
}

void canvas_sprite(const Sheet *sheet, int frame, int x, int y, Style style) {
    canvas_require(0);
    REQUIRE(!(style & (TRANSLUCENT | ADDITIVE)),
            "canvas_sprite cannot blend; use draw_sprite, or draw_blend for the whole canvas");
    style = style_for(sheet, style);
    const Piece *piece = sheet_pieces(sheet, frame);
    if (x >= canvas_page.right || y >= canvas_page.bottom || x < -sheet->width ||
        y < -sheet->height) {
        return;
    }
    for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
        if (piece->look != PIECE_EMPTY) {
            copy_piece(look_in_style(piece->look, style),
                       x + (piece_left(sheet, piece, style) >> (sheet->zoom - 1)),
                       y + (piece_top(sheet, piece, style) >> (sheet->zoom - 1)));
        }
    }
}
