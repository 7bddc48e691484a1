// What the cat, the walrus and the things look like.
#include "draw.h"

enum { FEET_X = 40, FEET_Y = 56 }; // in a frame of cast.png

enum {
    TURNS = 1,    // through four frames, by how far it has gone
    FLICKERS = 2, // between two
    BOBS = 4,
    IN_HALVES = 8,
    HANGS = 16, // on a chain
    FACES = 32, // the way that it goes
};

static const struct {
    uint8_t frame, manner;
} looks[KINDS] = {
    [BARRELS_BARREL] = {BARREL_WOODEN, TURNS},
    [BARRELS_RED_BARREL] = {BARREL_RED, TURNS},
    [BARRELS_BUOY] = {BUOY},
    [BARRELS_FLAME] = {FLAME, FLICKERS | FACES},
    [BARRELS_GULL] = {GULL, FLICKERS | FACES},
    [BARRELS_HUNTER] = {GULL, FLICKERS | FACES},
    [BARRELS_FISH] = {FISH, BOBS},
    [BARRELS_PRIZE] = {GOLDEN_FISH, BOBS},
    [BARRELS_MALLET] = {MALLET, BOBS},
    [BARRELS_DRUM] = {DRUM, IN_HALVES},
    [BARRELS_ICICLE] = {ICICLE},
    [BARRELS_PRESS] = {PRESS, HANGS},
    [BARRELS_HOIST] = {LIFT, IN_HALVES | HANGS},
    [BARRELS_FERRY] = {LIFT, IN_HALVES | HANGS},
};

void draw_cast(int frame, int x, int y, Style style) {
    draw_sprite(&barrels_cast, frame, x - FEET_X, y - FEET_Y, style);
}

void draw_figure(int x, int y, int head, int body, Style style) {
    draw_cast(body, x, y, style);
    draw_cast(head, x, y, style);
}

void draw_walrus(int x, int y, int face, int left, int right) {
    draw_cast(left, x, y, 0);
    draw_cast(right, x, y, FLIP_X);
    draw_figure(x, y, face, WALRUS_BODY, 0);
    draw_figure(x, y, face, WALRUS_BODY, FLIP_X);
}

// The walrus with `timer` frames left of throwing that kind of thing.
void draw_thrower(int x, int y, int timer, int way, int kind) {
    const int arm = timer > FOLLOW_THROUGH_TIME ? FLIPPER_UP : timer ? FLIPPER_OUT : FLIPPER_DOWN;
    draw_walrus(x, y, timer ? WALRUS_ROARING : WALRUS_GLARING, way > 0 ? FLIPPER_DOWN : arm,
                way < 0 ? FLIPPER_DOWN : arm);
    if (way && arm == FLIPPER_UP) {
        draw_cast(looks[kind].frame, x + way * HAND_ACROSS, y - HAND_UP, 0);
    }
}

void draw_thing(const Thing *thing, unsigned clock) {
    enum { QUARTER_TURN = 12 };
    const int kind = thing->kind, manner = looks[kind].manner, beat = clock >> 3 & 1;
    int frame = looks[kind].frame, x = whole(thing->at.x), y = whole(thing->at.y);
    if (manner & TURNS) {
        frame = thing->footing == ON_LADDER ? BARREL_SIDEWAYS + (y >> 2 & 1)
                                            : frame + (x / QUARTER_TURN & 3);
        y -= thing->timer * (BOUNCE_TIME - thing->timer) >> 4;
    } else if (manner & FLICKERS) {
        frame += beat;
    } else if (manner & BOBS) {
        y += abs((int)(clock >> 3 & 7) - 4) - 2;
    } else if (manner & HANGS) {
        for (int link = y; link > max(thing->home, 3) * CELL; link -= CELL) {
            draw_cast(CHAIN, x, link, 0);
        }
    } else if (kind == BARRELS_DRUM) {
        draw_cast(DRUM_FIRE + beat, x, y, 0);
    } else {
        x += thing->timer & 2; // an icicle shivers, and a buoy as it bounces
    }
    draw_cast(frame, x, y, manner & FACES && thing->speed < 0 ? FLIP_X : 0);
    if (manner & IN_HALVES) {
        draw_cast(frame, x, y, FLIP_X);
    }
}
