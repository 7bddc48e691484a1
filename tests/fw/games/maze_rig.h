// The scenes and the invariants of Puffer Reef's tests.
#pragma once

#include "engine/frame.h"
#include "games/maze/maze.h"
#include "soak.h"
#include "support/rig.h"

#include <limits.h>

#define AT(column, row) ((row) * COLUMNS + (column))

enum { TOP = 40, TUNNEL_ROW = 11, LONG_ROW = 20, CROSSROADS = AT(13, 20), FOREVER = INT_MAX };

static Maze maze;
static Reef *const reef = &maze.reef;
static Swimmer *const puffer = &maze.puffer.body;
static Ghost *const shark = &maze.ghosts[SHARK];

static void start_level(int level, uint32_t seed) {
    rig_start(&maze_game, &maze, seed);
    maze.round.level = (uint8_t)level;
    maze.round.act_clock = SECONDS(2); // its name has gone
    maze_start(&maze);
    rig_hold(0, READY_TIME);
}

// A level in its first chase, with the puffer placed and every ghost asleep.
static void swim_on_level(int level, int square, Direction heading) {
    start_level(level, 1);
    maze.puffer = (Puffer){{.square = square, .heading = heading}, .wish = heading};
    maze.visited = square;
    maze.mood_clock = SCATTER_TIME;
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        maze.ghosts[kind].rest = FOREVER;
    }
}

static void swim_from(int square, Direction heading) {
    swim_on_level(0, square, heading);
}

static void put_ghost(GhostKind kind, int square, Direction heading, GhostState state) {
    maze.ghosts[kind] = (Ghost){{.square = square, .heading = heading}, .state = state};
}

// The way that the shark leaves a square that it comes to on a heading.
static Direction shark_leaves(int square, Direction heading, GhostState state) {
    put_ghost(SHARK, reef_step(square, opposite(heading)), heading, state);
    shark->body.along = PIXELS(SQUARE) - 1;
    maze.puff_frames = state == FLEEING;
    maze_ghosts_swim(&maze);
    assert_int_equal(shark->body.square, square);
    return shark->body.heading;
}

static void eat(Ground food) {
    uint8_t *ground = &reef->ground[swimmer_nearest(puffer)];
    reef->food_left += *ground < FOOD;
    *ground = (uint8_t)food;
    rig_hold(0, 1);
}

// Plays, and draws every frame over the last, as the console does.
static void watch(Buttons buttons, int frames) {
    for (; frames > 0; frames--) {
        rig_hold(buttons, 1);
        frame_begin();
        maze_draw(&maze);
        frame_present();
    }
}

// How far a swimmer goes in ten frames.
static Fixed pace_of(const Swimmer *swimmer) {
    const Swimmer before = *swimmer;
    rig_hold(0, 10);
    return swimmer->along - before.along +
           PIXELS(SQUARE) * (abs(swimmer->square % COLUMNS - before.square % COLUMNS) +
                             abs(swimmer->square / COLUMNS - before.square / COLUMNS));
}

static void assert_point(Point point, int x, int y) {
    assert_int_equal(point.x, x);
    assert_int_equal(point.y, y);
}

static bool is_water(int square) {
    return square < SQUARES && reef->ground[square] > LAIR;
}

static int food_reachable_from(int square, bool seen[SQUARES]) {
    int food = reef->ground[square] >= FOOD;
    seen[square] = true;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        const int next = reef_step(square, way);
        if (admits_puffer(reef, next) && !seen[next]) {
            food += food_reachable_from(next, seen);
        }
    }
    return food;
}

static int pixels_on(int square, uint16_t rgb) {
    return rig_count(square % COLUMNS * SQUARE, TOP + square / COLUMNS * SQUARE, SQUARE, SQUARE,
                     rgb);
}

static uint32_t picture_of(int square) {
    return rig_hash(square % COLUMNS * SQUARE, TOP + square / COLUMNS * SQUARE, SQUARE, SQUARE);
}

static void assert_in_corridor(const Swimmer *swimmer) {
    assert_between(swimmer->along, 0, PIXELS(SQUARE));
    assert_int_not_equal(reef->ground[swimmer->square], ROCK);
    assert_true(!swimmer->along || reef->ground[swimmer_ahead(swimmer)] != ROCK);
}

static void check(void) {
    static int idle[GHOSTS], last_square[GHOSTS];
    const bool plays = maze.moment == PLAYING && maze.round.act == STAGE_PLAYS;
    int arm_squares = 0;
    assert_score_never_falls(&maze.round);
    assert_in_corridor(puffer);
    assert_true(reef->food_left > 0 || maze.round.act == STAGE_CLEARED);
    assert_between(maze.wait, 0, CAUGHT_TIME);
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        const Ghost *ghost = &maze.ghosts[kind];
        assert_in_corridor(&ghost->body);
        const bool still = plays && !maze.puff_frames && ghost->body.square == last_square[kind];
        idle[kind] = still ? idle[kind] + 1 : 0;
        last_square[kind] = ghost->body.square;
        assert_between(idle[kind], 0, GHOSTS * WAKE_GAP);
        arm_squares += ghost->length;
    }
    for (int square = 0; square < SQUARES && maze.stage == KRAKEN; square++) {
        arm_squares -= has_arm(reef, square);
    }
    assert_int_equal(arm_squares, 0);
}
