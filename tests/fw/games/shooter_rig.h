// Scenes for the tests of Sunward.
#pragma once

#include "cartridges/shooter/draw.h"
#include "hal/reg.h"
#include "model/machine.h"
#include "support/rig_flow.h"

#include <string.h>

static Shooter game;
static Ship *const ship = &game.ships[0], *const wingman = &game.ships[1];
static Foe *const body = &game.foes[0];

static inline Vector point(int x, int y) {
    return (Vector){PIXELS(x), PIXELS(y)};
}

static inline void start_on(int level) {
    rig_start(&shooter_game, &game, 1);
    rig_skip_to(level);
}

// A stage whose waves never come.
static inline void empty_sky(int level) {
    start_on(level);
    game.clock = -SECONDS(600);
}

// Plays with shields that never run down.
static inline void hold_safely(Buttons buttons, int frames) {
    for (; frames > 0; frames--) {
        ship->shield = wingman->shield = 2;
        rig_hold(buttons, 1);
    }
}

static inline void meet_boss(int level) {
    start_on(level);
    game.clock = game.travel = stage_now(&game)->length;
    hold_safely(0, WARNING_TIME + 1);
    assert_true(has_boss(&game));
}

static inline void join(void) {
    rig_hold_both(0, BUTTON_START, 1);
    rig_hold(0, ARRIVAL_TIME);
}

// A foe that neither moves nor fires.
static inline Foe *dummy(int x, int y, int health) {
    static Kind kinds[2];
    kinds[health == ARMOUR] =
        (Kind){gull.look, STRAIGHT, .health = health, .points = 100, .radius = 12};
    Foe *foe = foe_add(&game, &kinds[health == ARMOUR], point(x, y));
    foe->pays = true;
    return foe;
}

static inline void add_bullet(Vector at, int dx) {
    game.bullets[game.bullet_count++] = speck_at(at, point(dx, 0), 0);
}

static inline void shoot_down(Ship *victim) {
    victim->shield = 0;
    add_bullet(victim->at, 0);
    rig_hold(0, 1);
    game.bullet_count = 0;
}

static inline int count_foes(const Kind *kind) {
    int count = 0;
    for (int i = 0; i < MOST_FOES; i++) {
        count += game.foes[i].kind == kind;
    }
    return count;
}

// Plays a stage's waves until one of this kind comes, and returns it alone.
static inline Foe *first_of(const Kind *kind, int level) {
    start_on(level);
    while (!count_foes(kind)) {
        assert_int_equal(game.scene, WAVES);
        memset(game.foes, 0, sizeof game.foes);
        hold_safely(0, 1);
    }
    Foe *found = NULL;
    for (Foe *foe = game.foes; foe < game.foes + MOST_FOES; foe++) {
        found = !found && foe->kind == kind ? foe : found;
        foe->kind = foe == found ? kind : NULL;
    }
    game.clock = -SECONDS(600);
    game.bullet_count = ship->shield = 0;
    return found;
}

// What the picture that is shown holds. A turned sprite is one, though it takes three entries.
typedef struct {
    int entries, sprites, turned, additive;
    bool loses_some;
} Census;

static inline Census census(void) {
    const VideoModel *video = machine_video();
    Census count = {.entries = FROM_FIELD(VIDEO_SPRITES_COUNT, video->shown.sprites)};
    for (int i = 0; i < count.entries; count.sprites++) {
        const uint32_t look = video->lists[video->shown_list][i].look;
        count.turned += !!(look & SPRITE_LOOK_AFFINE);
        count.additive += !!(look & SPRITE_LOOK_ADD);
        i += look & SPRITE_LOOK_AFFINE ? SPRITE_AFFINE_ENTRIES : 1;
    }
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        count.loses_some |= video->sprites_kept[y] < count.entries;
    }
    return count;
}
