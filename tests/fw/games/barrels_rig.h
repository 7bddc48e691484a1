// For barrels_test.c: ways to set a scene in Wharf Cat, and what must hold in every frame.
#pragma once

#include "games/barrels/barrels.h"
#include "soak.h"
#include "support/rig.h"

enum {
    QUAY_Y = 448,
    LOWEST_Y = 384,       // the low end of the lowest girder
    LOWEST_END_X = 560,   // and where it stops
    SHORT_LADDER_X = 520, // from the quay up to there
    TOP_LADDER_X = 408,
    WALRUS_Y = 112,
    HARDEST = 9,
};

static Barrels game;
static Mover *const cat = &game.cat.mover;

static int x_of(const Mover *mover) {
    return whole(mover->at.x);
}
static int y_of(const Mover *mover) {
    return whole(mover->at.y);
}

static void start_level(int level, uint32_t seed) {
    rig_start(&barrels_game, &game, seed);
    game.round.level = (uint8_t)level;
    barrels_start(&game);
    rig_hold(0, READY_TIME);
}

// A game with the cat standing at (x, y), no fish, and the walrus at rest.
static void stand_at(int x, int y) {
    start_level(0, 1);
    cat->at = (Vector){PIXELS(x), PIXELS(y)};
    game.until_throw = SECONDS(1000);
    game.eaten = UINT32_MAX;
}

// A game with the cat out of harm's way, behind the drum.
static void watch_level(int level, uint32_t seed) {
    start_level(level, seed);
    cat->at.x = PIXELS(level % LAYOUTS ? 320 : 24);
}

static Barrel *roll_from(int x, int y, int way) {
    game.barrels[0] = (Barrel){{{PIXELS(x), PIXELS(y)}, 0, ON_GIRDER, way}, .in_play = true};
    return &game.barrels[0];
}

static int barrels_in_play(void) {
    int count = 0;
    for (int i = 0; i < MOST_BARRELS; i++) {
        count += game.barrels[i].in_play;
    }
    return count;
}

static uint32_t picture_of(const Mover *mover, int width, int height) {
    rig_draw();
    return rig_hash(x_of(mover) - width / 2, y_of(mover) - height, width, height);
}

static void check_mover(const Mover *mover) {
    const Grid *grid = &game.map->grid;
    const int x = x_of(mover), y = y_of(mover);
    assert_between(x, CELL + 7, VIDEO_WIDTH - CELL - 7);
    assert_between(y, 16, QUAY_Y);
    assert_true(mover->footing != ON_GIRDER || girder_between(grid, x, y, y) == y);
    assert_true(mover->footing != ON_LADDER || grid_at(grid, x, y) == BARRELS_LADDER ||
                grid_at(grid, x, y) == BARRELS_LADDER_TOP);
}

static void check_invariants(void) {
    assert_score_never_falls(&game.round);
    static int frames_in_the_air, ages[MOST_BARRELS];
    const bool climbing = game.stage == STAGE_CLIMBING;
    check_mover(cat);
    frames_in_the_air = climbing && cat->footing == IN_AIR ? frames_in_the_air + 1 : 0;
    assert_true(frames_in_the_air < SECONDS(2));
    for (int i = 0; i < MOST_BARRELS; i++) {
        const Barrel *barrel = &game.barrels[i];
        ages[i] = climbing && barrel->in_play ? ages[i] + 1 : 0;
        assert_true(ages[i] < SECONDS(40));
        if (barrel->in_play) {
            check_mover(&barrel->mover);
        }
    }
    assert_true(climbing || game.clock <= WIN_TIME);
    assert_between(game.round.lives, game.stage != STAGE_HURT, MOST_LIVES);
}
