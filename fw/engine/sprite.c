#include "engine/sprite.h"

#include "engine/art_checks.h"
#include "engine/text.h"
#include "hal/video.h"

// Marks a style that holds a palette, in the palette's place in a look.
#define NEW_PALETTE 1u

// The pixels that a size field stands for.
static inline int side(const Sheet *sheet, uint32_t field) {
    return (int)(field + 1) << (2 + sheet->zoom);
}

// Out of line, so that the plain case saves no registers.
static __attribute__((noinline)) void draw_pieces(const Sheet *sheet, int frame, int x, int y,
                                                  Style style) {
    if (sheet->has_source &&
        (x >= VIDEO_WIDTH || y >= VIDEO_HEIGHT || x <= -sheet->width || y <= -sheet->height)) {
        return; // before its frame is fetched
    }
    const Piece *piece = sheet_pieces(sheet, frame);
    const Style colours = style & ~(FLIP_X | FLIP_Y);
    if (colours) {
        const bool flash = (colours & ~RECOLOUR_MASK) == FLASH;
        REQUIRE(flash || colours <= sheet->recolourings,
                "the %dx%d sheet has no recolouring %d; art.txt gives it %d", sheet->width,
                sheet->height, (int)colours, sheet->recolourings);
        const unsigned palette = flash ? ink_palette(INK_FLAT) : sheet->recolours[colours];
        style = (style & (FLIP_X | FLIP_Y)) | palette << SPRITE_LOOK_PALETTE_LSB | NEW_PALETTE;
    }
    for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
        uint32_t look = piece->look;
        int left = piece->x, top = piece->y;
        if (look == PIECE_EMPTY) {
            continue;
        }
        if (style & FLIP_X) {
            left = sheet->width - left - side(sheet, FROM_FIELD(SPRITE_LOOK_WIDTH, look));
        }
        if (style & FLIP_Y) {
            top = sheet->height - top - side(sheet, FROM_FIELD(SPRITE_LOOK_HEIGHT, look));
        }
        if (style & NEW_PALETTE) {
            look = (look & ~SPRITE_LOOK_PALETTE) ^ NEW_PALETTE;
        }
        video_free_sprite = video_put_sprite(video_free_sprite, x + left, y + top, look ^ style);
    }
}

void draw_sprite(const Sheet *sheet, int frame, int x, int y, Style style) {
    // The plain case is one piece of loaded art, which one comparison finds.
    if (style || sheet->is_simple <= art_is_missing || (unsigned)frame >= sheet->frames) {
        draw_pieces(sheet, frame, x, y, style);
        return;
    }
    const Piece *piece = &sheet->pieces[frame];
    if (piece->look != PIECE_EMPTY) {
        video_free_sprite =
            video_put_sprite(video_free_sprite, x + piece->x, y + piece->y, piece->look);
    }
}

int animation_frame(const Animation *animation, unsigned clock) {
    return animation->frames[clock / animation->ticks % animation->length];
}

void draw_animation(const Animation *animation, unsigned clock, int x, int y, Style style) {
    draw_sprite(animation->sheet, animation_frame(animation, clock), x, y, style);
}

void draw_front_layer(void) {
    video_split();
}
