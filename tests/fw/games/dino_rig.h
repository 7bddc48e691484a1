// What the tests of Dino Dusk share.
#pragma once

#include "games/dino/dino.h"
#include "support/rig_flow.h"

#include <math.h>

enum { LOWEST_LEDGE_Y = 368, LONG_LEDGE_Y = 208, CLEAR_X = 60 };

static Dino dino;
static Player *const player = &dino.players[0];
static Foe *const foe = &dino.foes[0];

static inline int x_of(void) {
    return whole(player->at.x);
}

static inline int feet(void) {
    return feet_of(player);
}

static inline int per_second(Fixed speed) {
    return (int)lround(speed * 60.0 / FIXED_ONE);
}

static inline void begin(int level) {
    rig_start(&dino_game, &dino, 1);
    rig_skip_to(level);
}

static inline void put_player(int x, int y) {
    player->at = (Vector){PIXELS(x), PIXELS(y - PLAYER_HEIGHT)};
    player->speed = (Vector){0, 0};
    player->on_ground = false;
}

// A stage with the dinosaur's feet at (x, y), the egg out of reach, and no foe but the Shade.
static inline void alone_in(int level, int x, int y) {
    begin(level);
    put_player(x, y);
    dino.egg.ledge = MOST_LEDGES - 1;
    dino.egg.speed = 0;
    if (dino.room.ledge_count < MOST_LEDGES) {
        dino.room.ledges[dino.egg.ledge] = (Ledge){.y = -100, .width = VIDEO_WIDTH};
    }
    for (int i = 0; i < MOST_CAST; i++) {
        dino.foes[i].kind = NO_FOE;
    }
    rig_hold(0, 1);
}

static inline void stand_at(int x, int y) {
    alone_in(HOLLOW, x, y);
}

// Makes the first foe one that is about, with its middle so far from the dinosaur's.
static inline void put_foe(FoeKind kind, int across, int down) {
    *foe = (Foe){.at = {player->at.x + PIXELS(across - 2), player->at.y + PIXELS(down + 4)},
                 .kind = kind};
}

// The upper ghost holds still while the dinosaur is low.
static inline void get_bitten(void) {
    put_foe(UPPER_GHOST, 0, 0);
    rig_hold(0, 1);
}

static inline void eat_egg(void) {
    put_player(dino.egg.x - PLAYER_WIDTH / 2, dino.room.ledges[dino.egg.ledge].y);
    dino.egg.x = nearest_on(&dino.room.ledges[dino.egg.ledge], dino.egg.x, 24);
    rig_hold(0, 1);
}

static inline const Ledge *first_ledge(LedgeKind kind) {
    const Ledge *ledge = dino.room.ledges;
    while (ledge->kind != (int)kind) {
        ledge++;
    }
    return ledge;
}

// Holds the buttons until the sound comes, which it must within that time. Returns the frames.
static inline int hold_until_heard(Buttons buttons, const Tune *sound, int most) {
    int frames = 0;
    do {
        assert_true(frames++ < most);
        rig_hold(buttons, 1);
    } while (!rig_heard(sound));
    return frames;
}

static inline uint32_t picture(void) {
    rig_draw();
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}
