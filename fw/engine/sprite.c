#include "engine/sprite.h"

#include "engine/art_checks.h"
#include "engine/styles.h"
#include "hal/video.h"

__attribute__((noinline)) void draw_sprite_pieces(const Sheet *sheet, int frame, int x, int y,
                                                  Style style) {
    if (sheet->has_source &&
        (x >= VIDEO_WIDTH || y >= VIDEO_HEIGHT || x <= -sheet->width || y <= -sheet->height)) {
        return; // before its frame is fetched
    }
    const Piece *piece = sheet_pieces(sheet, frame);
    style = style_for(sheet, style);
    for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
        if (piece->look != PIECE_EMPTY) {
            video_free_sprite = video_put_sprite(
                video_free_sprite, x + piece_left(sheet, piece, style),
                y + piece_top(sheet, piece, style), look_in_style(piece->look, style));
        }
    }
}

void(draw_sprite)(const Sheet *sheet, int frame, int x, int y, Style style) {
    if (style) {
        draw_sprite_quickly(sheet, frame, x, y, style);
    } else {
        draw_sprite_quickly(sheet, frame, x, y, 0);
    }
}

int animation_frame(const Animation *animation, unsigned clock) {
    return animation->frames[clock / animation->ticks % animation->length];
}

void draw_animation(const Animation *animation, unsigned clock, int x, int y, Style style) {
    (draw_sprite)(animation->sheet, animation_frame(animation, clock), x, y, style);
}

void draw_front_layer(void) {
    video_split();
}
