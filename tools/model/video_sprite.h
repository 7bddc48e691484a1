// Where a sprite of the list is, for the parts of the video model.
#pragma once

#include "hal/reg.h"
#include "model/video.h"

enum { PATTERN_SIDE = 8 }; // in pixels

typedef struct {
    uint32_t look;
    int left, top;                  // on the screen
    unsigned width, height;         // before zoom
    unsigned zoom;                  // screen pixels to each of its own: 1 or 2
    unsigned box_width, box_height; // what it covers, before zoom: its size, unless it is affine
    unsigned entries;               // that it takes of the list
} PlacedSprite;

static inline int sign_extend(uint32_t value, unsigned bits) {
    const int sign = 1 << (bits - 1);
    return ((int)value ^ sign) - sign;
}

static inline PlacedSprite shown_sprite(const VideoModel *m, unsigned index) {
    const VideoModelSprite sprite = m->lists[m->shown_list][index];
    PlacedSprite placed = {
        .look = sprite.look,
        .left = sign_extend(FROM_FIELD(SPRITE_PLACE_X, sprite.place), SPRITE_PLACE_X_BITS),
        .top = sign_extend(FROM_FIELD(SPRITE_PLACE_Y, sprite.place), SPRITE_PLACE_Y_BITS),
        .width = PATTERN_SIDE * (FROM_FIELD(SPRITE_LOOK_WIDTH, sprite.look) + 1),
        .height = PATTERN_SIDE * (FROM_FIELD(SPRITE_LOOK_HEIGHT, sprite.look) + 1),
        .zoom = sprite.look & SPRITE_LOOK_ZOOM ? 2 : 1,
        .entries = 1};
    placed.box_width = placed.width;
    placed.box_height = placed.height;
    if (sprite.look & SPRITE_LOOK_AFFINE) {
        placed.box_width = PATTERN_SIDE * (FROM_FIELD(SPRITE_PLACE_BOX_WIDTH, sprite.place) + 1);
        placed.box_height = PATTERN_SIDE * (FROM_FIELD(SPRITE_PLACE_BOX_HEIGHT, sprite.place) + 1);
        placed.entries = SPRITE_AFFINE_ENTRIES;
    }
    return placed;
}

// The index of the sprite after this one.
static inline unsigned next_sprite(const VideoModel *m, unsigned index) {
    return index + shown_sprite(m, index).entries;
}

typedef enum { AXIS_U = 1, AXIS_V } SpriteAxisName; // by its entry's place after the sprite's

// How an affine sprite's box lies on its picture, in 256ths of a pixel.
typedef struct {
    uint16_t start, across, down;
} SpriteAxis;

static inline SpriteAxis shown_axis(const VideoModel *m, unsigned index, SpriteAxisName axis) {
    const VideoModelSprite entry = m->lists[m->shown_list][(index + axis) % SPRITE_COUNT];
    return (SpriteAxis){.start = FROM_FIELD(SPRITE_ORIGIN_START, entry.look),
                        .across = FROM_FIELD(SPRITE_STEPS_ACROSS, entry.place),
                        .down = FROM_FIELD(SPRITE_STEPS_DOWN, entry.place)};
}

static inline bool is_on_line(PlacedSprite sprite, unsigned y) {
    return y - (unsigned)sprite.top < sprite.box_height * sprite.zoom; // above it, this wraps
}
