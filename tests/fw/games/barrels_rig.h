// For barrels_test.c: ways to set a scene in Wharf Cat, and what must hold in every frame.
#pragma once

#include <string.h>

#include "games/barrels/barrels.h"
#include "soak.h"
#include "support/rig_flow.h"

enum {
    QUAY_Y = 448,
    LOWEST_Y = 384,       // the low end of the wharf's lowest girder
    LOWEST_END_X = 560,   // and where it stops
    SHORT_LADDER_X = 520, // from the quay up to there
    TOP_LADDER_X = 408,
    WALRUS_Y = 112,
    GALLERY_Y = 384, // of the lighthouse
    CAT_PICTURE_HEIGHT = 28,
    CLEARING_TIME = MILLISECONDS(2500),
};

static Barrels game;
static Thing *const cat = &game.world.cat.body;
static Thing *const walrus = game.world.things;

#define EACH_THING(thing)                                                                          \
    for (Thing * (thing) = game.world.things; (thing) < game.world.things + MOST_THINGS; (thing)++)

static int x_of(const Thing *thing) {
    return whole(thing->at.x);
}
static int y_of(const Thing *thing) {
    return whole(thing->at.y);
}

static bool is_alive(void) {
    return game.phase != CAT_HURT;
}

static void start_level(int level, uint32_t seed) {
    rig_start(&barrels_game, &game, seed);
    game.round.level = (uint8_t)level;
    barrels_start(&game);
    rig_hold(0, READY_TIME);
}

static void put_cat(int x, int y) {
    *cat = (Thing){.at = {PIXELS(x), PIXELS(y)}};
    game.world.cat.ground_y = y;
}

// A stage with the walrus at rest, and of its other things only those of one kind.
static void start_with_only(int level, int kind) {
    start_level(level, 1);
    game.until_throw = SECONDS(1000);
    EACH_THING (thing) {
        thing->kind = thing == walrus || thing->kind == kind ? thing->kind : 0;
    }
}

static void stand_on(int level, int x, int y) {
    start_with_only(level, BARRELS_DRUM);
    put_cat(x, y);
}

static void stand_at(int x, int y) {
    stand_on(WHARF, x, y);
}

// Plays a frame with the cat out of harm's way, high in the air, and no hurry.
static void watch(void) {
    put_cat(MIDDLE_X, -200);
    game.world.clock %= SECONDS(30);
    rig_hold(0, 1);
}

// The n-th thing of a kind, from the top of the map, or NULL.
static Thing *find(int kind, int n) {
    for (int i = MOST_THINGS; i--;) {
        if (game.world.things[i].kind == kind && !n--) {
            return &game.world.things[i];
        }
    }
    return NULL;
}

static Thing *set_rolling(int kind, int x, int y, int way) {
    const int before = things_count(&game, kind);
    thing_add(&game, kind, x, y, way);
    Thing *thing = find(kind, before);
    thing->footing = ON_GIRDER;
    return thing;
}

static Thing *roll_from(int x, int y, int way) {
    return set_rolling(BARRELS_BARREL, x, y, way);
}

static int barrels_in_play(void) {
    return things_count(&game, BARRELS_BARREL) + things_count(&game, BARRELS_RED_BARREL);
}

// Holds the buttons until a sound is heard, which must be within that many frames.
static int hold_until(Buttons buttons, const Tune *sound, int most) {
    int frames = 0;
    do {
        assert_true(frames++ < most);
        rig_hold(buttons, 1);
    } while (!rig_heard(sound));
    return frames;
}

static uint32_t picture_of(const Thing *thing, int width, int height) {
    rig_draw();
    return rig_hash(x_of(thing) - width / 2, y_of(thing) - height, width, height);
}

static void check_walker(const Thing *thing) {
    const int x = x_of(thing), y = y_of(thing), cell = cell_at(game.cells, x, y);
    assert_between(x, WALL_X - 4, VIDEO_WIDTH - WALL_X + 4);
    assert_between(y, FIELD_TOP, VIDEO_HEIGHT + 2 * CELL);
    assert_true(thing->footing != ON_GIRDER || girder_between(game.cells, x, y, y) == y ||
                (thing == cat && game.stage == CRANES));
    assert_true(thing->footing != ON_LADDER || cell == BARRELS_LADDER ||
                cell == BARRELS_LADDER_TOP);
}

static void check_invariants(void) {
    assert_score_never_falls(&game.round);
    if (game.phase == CAT_READY) {
        return;
    }
    check_walker(cat);
    check_walker(walrus);
    assert_int_equal(walrus->kind, BARRELS_WALRUS);
    EACH_THING (thing) {
        if (thing->kind && thing_rolls(thing->kind)) {
            check_walker(thing);
        }
    }
    assert_true(game.world.clock < BONUS_TIME + SECONDS(20));
    assert_between(game.blows, 0, WALRUS_HEALTH);
    assert_between(game.round.lives, is_alive(), MOST_LIVES);
}
