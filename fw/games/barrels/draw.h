// What the files that draw Wharf Cat share.
#pragma once

#include "barrels.h"

// The frames of cast.png.
enum {
    HEAD_PLAIN,
    HEAD_FROM_BEHIND,
    HEAD_GLAD,
    HEAD_HURT,
    BODY_STANDING,
    BODY_RUNNING,
    BODY_JUMPING = BODY_RUNNING + 3,
    BODY_CLIMBING,
    MALLET_RAISED,
    MALLET_SWUNG,
    WALRUS_GLARING,
    WALRUS_ROARING,
    WALRUS_BEATEN,
    FLIPPER_DOWN,
    FLIPPER_UP,
    FLIPPER_OUT,
    WALRUS_BODY,
    BARREL_WOODEN,
    BARREL_RED = BARREL_WOODEN + 4,
    BARREL_SIDEWAYS = BARREL_RED + 4,
    DRUM = BARREL_SIDEWAYS + 2,
    DRUM_FIRE,
    FLAME = DRUM_FIRE + 2,
    BUOY = FLAME + 2,
    GULL,
    FISH = GULL + 2,
    GOLDEN_FISH,
    MALLET,
    ICICLE,
    PRESS,
    LIFT,
    CHAIN,
    HALO,
};

// The scenes that are no stage.
enum { TITLE = STAGES, SUPPER, SCENES };

// scenery.c. `game` is NULL for those scenes.
void draw_scene(int scene, const Barrels *game, unsigned clock);

// cast.c. (x, y) is the middle of the feet.
void draw_cast(int frame, int x, int y, Style style);
void draw_figure(int x, int y, int head, int body, Style style);
void draw_walrus(int x, int y, int face, int left, int right);
void draw_thrower(int x, int y, int timer, int way, int kind);
void draw_thing(const Thing *thing, unsigned clock);
