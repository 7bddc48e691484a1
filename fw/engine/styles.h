// Inside the engine: what a Style does to the looks of a sheet's pieces.
#pragma once

#include "engine/sprite.h"
#include "engine/text.h"
#include "hal/video.h"

// Marks a style that holds a palette, in the palette's place in a look.
#define NEW_PALETTE 1u

// Turns FLASH or a recolouring into its palette.
static inline Style style_for(const Sheet *sheet, Style style) {
    const Style colours = style & ~VIDEO_LOOK_STYLES;
    if (!colours) {
        return style;
    }
    const bool flash = (colours & ~RECOLOUR_MASK) == FLASH;
    REQUIRE(flash || colours <= sheet->recolourings,
            "the %dx%d sheet has no recolouring %d; art.txt gives it %d", sheet->width,
            sheet->height, (int)colours, sheet->recolourings);
    const unsigned palette = flash ? ink_palette(INK_FLAT) : sheet->recolours[colours];
    return (style & VIDEO_LOOK_STYLES) | palette << SPRITE_LOOK_PALETTE_LSB | NEW_PALETTE;
}

// `style` is from style_for().
static inline uint32_t look_in_style(uint32_t look, Style style) {
    return (style & NEW_PALETTE ? (look & ~SPRITE_LOOK_PALETTE) ^ NEW_PALETTE : look) ^ style;
}

// The pixels, before zoom, that a piece's look has across and down.
static inline int look_width(uint32_t look) {
    return 8 * (int)(FROM_FIELD(SPRITE_LOOK_WIDTH, look) + 1);
}

static inline int look_height(uint32_t look) {
    return 8 * (int)(FROM_FIELD(SPRITE_LOOK_HEIGHT, look) + 1);
}

// Where a piece lies in its frame, on the screen, once that is flipped.
static inline int piece_left(const Sheet *sheet, const Piece *piece, Style style) {
    if (sheet->simple_frames) {
        return simple_piece_place(&piece->x, style & FLIP_X);
    }
    return style & FLIP_X ? sheet->width - piece->x - (look_width(piece->look) << (sheet->zoom - 1))
                          : piece->x;
}

static inline int piece_top(const Sheet *sheet, const Piece *piece, Style style) {
    if (sheet->simple_frames) {
        return simple_piece_place(&piece->y, style & FLIP_Y);
    }
    return style & FLIP_Y
               ? sheet->height - piece->y - (look_height(piece->look) << (sheet->zoom - 1))
               : piece->y;
}
