// The scenes and the invariants of Puffer Reef's tests.
#pragma once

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
    maze_start(&maze);
    rig_hold(0, READY_TIME);
}

// A level in its first chase, with the puffer placed and every ghost asleep.
static void swim_on_level(int level, int square, Direction heading) {
    start_level(level, 1);
    maze.puffer = (Puffer){{.square = square, .heading = heading}, .wish = heading};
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

static void eat(Food food) {
    Square *square = &reef->squares[swimmer_nearest(puffer)];
    reef->food_left += square->food == NOTHING;
    square->food = food;
    rig_hold(0, 1);
}

static void assert_point(Point point, int x, int y) {
    assert_int_equal(point.x, x);
    assert_int_equal(point.y, y);
}

static bool is_open_cell(int column, int row) {
    return !grid_cell(&reef->map->grid, column, row);
}

static int food_reachable_from(int square, bool seen[SQUARES]) {
    int food = reef->squares[square].food != NOTHING;
    seen[square] = true;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        if (is_open(reef, square, way) && !seen[reef_step(square, way)]) {
            food += food_reachable_from(reef_step(square, way), seen);
        }
    }
    return food;
}

static uint32_t picture_of(int square) {
    return rig_hash(square % COLUMNS * SQUARE, TOP + square / COLUMNS * SQUARE, SQUARE, SQUARE);
}

static void assert_in_corridor(const Swimmer *swimmer) {
    const Point at = swimmer_point(swimmer);
    const Box box = {at.x - SQUARE / 2, at.y - SQUARE / 2, SQUARE, SQUARE};
    assert_false(grid_touches(&reef->map->grid, &box, KIND(MAZE_SOLID)));
    assert_between(at.x, -SQUARE / 2, REEF_WIDTH + SQUARE / 2);
    assert_between(at.y, SQUARE, REEF_HEIGHT - SQUARE);
}

static void check(void) {
    assert_score_never_falls(&maze.round);
    static int idle[GHOSTS], last_square[GHOSTS];
    assert_in_corridor(puffer);
    assert_true(reef->food_left > 0 || maze.stage == CLEARED);
    assert_true(maze.stage == PLAYING || maze.clock <= CLEARED_TIME);
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        const Ghost *ghost = &maze.ghosts[kind];
        assert_in_corridor(&ghost->body);
        const bool still = maze.stage == PLAYING && ghost->body.square == last_square[kind];
        idle[kind] = still ? idle[kind] + 1 : 0;
        last_square[kind] = ghost->body.square;
        assert_between(idle[kind], 0, GHOSTS * WAKE_GAP);
    }
}
