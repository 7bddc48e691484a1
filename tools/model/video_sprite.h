// Where a sprite of the list is, for the parts of the video model.
#pragma once

#include "hal/reg.h"
#include "model/video.h"

enum { PATTERN_SIDE = 8 }; // in pixels

typedef struct {
    uint32_t look;
    int left, top;          // on the screen
    unsigned width, height; // before zoom
    unsigned zoom;          // screen pixels to each of its own: 1 or 2
} PlacedSprite;

static inline int sign_extend(uint32_t value, unsigned bits) {
    const int sign = 1 << (bits - 1);
    return ((int)value ^ sign) - sign;
}

static inline PlacedSprite shown_sprite(const VideoModel *m, unsigned index) {
    const VideoModelSprite sprite = m->lists[m->shown_list][index];
    return (PlacedSprite){
        .look = sprite.look,
        .left = sign_extend(FROM_FIELD(SPRITE_PLACE_X, sprite.place), SPRITE_PLACE_X_BITS),
        .top = sign_extend(FROM_FIELD(SPRITE_PLACE_Y, sprite.place), SPRITE_PLACE_Y_BITS),
        .width = PATTERN_SIDE * (FROM_FIELD(SPRITE_LOOK_WIDTH, sprite.look) + 1),
        .height = PATTERN_SIDE * (FROM_FIELD(SPRITE_LOOK_HEIGHT, sprite.look) + 1),
        .zoom = sprite.look & SPRITE_LOOK_ZOOM ? 2 : 1};
}

static inline bool is_on_line(PlacedSprite sprite, unsigned y) {
    return y - (unsigned)sprite.top < sprite.height * sprite.zoom; // above it, this wraps
}
