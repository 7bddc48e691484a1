// Inside draw_sprite(): the usual sprite, which is of a simple sheet, in any style but FLASH.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "hal/video_sprites.h"

// The parts of a Style that are bits of a look.
enum { VIDEO_LOOK_STYLES = FLIP_X | FLIP_Y | TRANSLUCENT | ADDITIVE };

// Whether video RAM holds only the engine's own patterns.
extern bool art_is_missing;

// The `x` or `y` of a simple sheet's piece.
static inline __attribute__((always_inline)) int simple_piece_place(const int16_t *both,
                                                                    bool flipped) {
    return ((const int8_t *)both)[flipped];
}

// Any sprite, with every check.
void draw_sprite_pieces(const Sheet *sheet, int frame, int x, int y, Style style);

static inline __attribute__((always_inline)) void draw_sprite_quickly(const Sheet *sheet, int frame,
                                                                      int x, int y, Style style) {
    const Style recolouring = style & ~VIDEO_LOOK_STYLES;
    if (__builtin_expect((unsigned)frame >= sheet->simple_frames || art_is_missing ||
                             recolouring > sheet->recolourings,
                         0)) {
        draw_sprite_pieces(sheet, frame, x, y, style);
        return;
    }
    const Piece *piece = &sheet->pieces[frame];
    if (piece->look == PIECE_EMPTY) {
        return;
    }
    // A sheet's recolourings follow its own palette.
    video_free_sprite = video_put_sprite(
        video_free_sprite, x + simple_piece_place(&piece->x, style & FLIP_X),
        y + simple_piece_place(&piece->y, style & FLIP_Y),
        (piece->look ^ (style - recolouring)) + (recolouring << VIDEO_LOOK_PALETTE_LSB));
}

// A program that is built for speed has that in line.
#if defined __riscv && defined __OPTIMIZE__ && !defined __OPTIMIZE_SIZE__
#define draw_sprite(...) draw_sprite_quickly(__VA_ARGS__)
#endif
