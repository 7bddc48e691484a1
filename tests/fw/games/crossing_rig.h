// What the tests of Road Hog share.
#pragma once

#include "games/crossing/crossing.h"
#include "players.h"

enum { START_Y = 432, VERGE_Y = 304 }; // on the first stage

static Crossing game;
static Hog *const hog = &game.hogs[0], *const second = &game.hogs[1];

static void start(int level) {
    rig_start(&crossing_game, &game, 1);
    rig_skip_to(level);
    rig_hold(0, level ? SECONDS(1) : 1); // until it has faded in
}

static void join(void) {
    rig_hold_both(0, BUTTON_START, 1);
}

// Scrolls the field to it, too.
static void put_hog(int x, int y) {
    hog->at = (Vector){PIXELS(x), PIXELS(y)};
    game.field.camera = clamp(y - 300, 0, game.field.place->row_count * ROW_HEIGHT - VIDEO_HEIGHT);
}

static const Row *row_number(int row) {
    return &game.field.place->rows[row];
}

// The lowest row of that ground and kind.
static int find_row(Ground ground, Kind kind) {
    int row = game.field.place->row_count - 1;
    while (row_number(row)->ground != ground || row_number(row)->kind != kind) {
        assert_true(row-- > 0);
    }
    return row;
}

static Thing thing_at(int row, int x) {
    Thing thing;
    thing_near(&thing, &game.field, row_number(row), x);
    return thing;
}

static Thing middle_thing(int row) {
    return thing_at(row, VIDEO_WIDTH / 2);
}

// Moves the things on until the next in that row has just become due.
static void wait_until_due(int row) {
    for (bool was = true, is = true; was || !is; game.field.flow += game.field.pace) {
        Thing next = middle_thing(row);
        while (next.nose > BAR_WIDTH) {
            thing_next(&next, row_number(row));
        }
        was = is;
        is = is_due(&next, warning_lead(&game.field, row_number(row)));
    }
}

static void put_on_a_thing(int row) {
    put_hog(middle_thing(row).x + shapes[row_number(row)->kind].length / 2, middle_of(row));
}

static void get_run_over(void) {
    put_on_a_thing(3);
    rig_hold(0, 1);
}

static void enter_home_at(int x) {
    put_hog(x, FIELD_TOP + 1);
    hog->speed.y = -HOG_SPEED;
    rig_hold(BUTTON_UP, 1);
}

// Returns how many frames it held them before a life was lost.
static int hold_until_hit(Buttons buttons, int most) {
    const int lives = game.round.lives;
    int frames = 0;
    for (; frames < most && game.round.lives == lives; frames++) {
        rig_hold(buttons, 1);
    }
    return frames;
}

static void wait_to_hear(const Tune *sound) {
    while (!rig_heard(sound)) {
        assert_false(game.round.over);
        rig_hold(0, 1);
    }
}

// Near where the first hedgehog is on the screen.
static int count_at_hog(uint16_t rgb) {
    return rig_count(whole(hog->at.x) - 12, whole(hog->at.y) - game.field.camera - 12, 24, 24, rgb);
}

enum { SPINES = 0x853, CAR_RED = 0xe44, BRICK = 0xb64, SIGN_YELLOW = 0xfe8 };
