// A reef: its squares, and how anything moves along its corridors.
#pragma once

#include "rvcade_kit.h"

// A corridor is two cells of 8 pixels wide, so play is on squares of 2 x 2 cells, numbered row by
// row.
enum { SQUARE = 16, COLUMNS = 40, ROWS = 25, SQUARES = COLUMNS * ROWS };
enum { REEF_WIDTH = COLUMNS * SQUARE, REEF_HEIGHT = ROWS * SQUARE, LAIRS = 4, MOST_MARKS = 40 };

// Tuning.
enum {
    DOWNSTREAM_EIGHTHS = 12, // of a swimmer's speed
    UPSTREAM_EIGHTHS = 5,
    VENT_CYCLE = SECONDS(5), // which ends with a warning, and then the eruption
    VENT_WARNING_TIME = MILLISECONDS(1200),
    ERUPTION_TIME = MILLISECONDS(1400),
    VENT_LAG = MILLISECONDS(100), // between one and its neighbour
};

// From left to right in plans.tmx.
typedef enum { LAGOON, ICE_SHELF, WRECK, TEMPLE, GYRE, TRENCH, VENTS, KRAKEN, STAGES } Stage;

// In the order that breaks a ghost's ties.
typedef enum { UP, RIGHT, DOWN, LEFT, DIRECTIONS } Direction;

// What is on a square, which is also its tile in ground.png.
typedef enum {
    ROCK,
    LAIR, // from here to OYSTER, a square is among the reef's marks
    FIRST_GATE,
    SECOND_GATE,
    VENT,
    OYSTER,
    WHIRLPOOL,
    START,
    WATER,
    SLUSH,
    CURRENT = 12, // + its Direction
    FOOD = 16,    // added to any of those
    PEARL = OYSTER + FOOD,
    PLANKTON = WATER + FOOD,
    ICE = SLUSH + FOOD,
} Ground;

// A square's trail is the Direction of the nearest lair, or out of a lair, or back along an arm. To
// that is added EXPLORED, or where an arm lies, ARM times a bit for each way that the arm leaves.
enum { EXPLORED = DIRECTIONS, ARM = 16 };

typedef struct {
    int start, food_left;
    Ground shut;      // which gates are
    int lairs[LAIRS]; // row by row, and from the middle outward
    int mark_count;
    int16_t marks[MOST_MARKS]; // squares that have a sprite
    uint8_t ground[SQUARES], trail[SQUARES];
} Reef;

// Anything that follows the corridors. It is `along` from its square toward the next.
typedef struct {
    int square;
    Direction heading;
    Fixed along;
    unsigned strokes; // frames spent moving
    bool facing_left;
} Swimmer;

// A centre, in pixels from the reef's top left corner.
typedef struct {
    int x, y;
} Point;

static inline Direction opposite(Direction way) {
    return way ^ 2;
}

static inline int mirror_of(int square) {
    return square + COLUMNS - 1 - square % COLUMNS * 2;
}

static inline Direction way_home(const Reef *reef, int square) {
    return reef->trail[square] % DIRECTIONS;
}

static inline bool has_arm(const Reef *reef, int square) {
    return reef->trail[square] >= ARM;
}

static inline bool admits_puffer(const Reef *reef, int square) {
    return reef->ground[square] > LAIR && reef->ground[square] != reef->shut;
}

// Frames until a vent erupts, or while it does, a number from 0 down.
static inline int vent_fuse(int square, int tide) {
    return VENT_CYCLE - ERUPTION_TIME - (tide + square * VENT_LAG) % VENT_CYCLE;
}

void reef_load(Reef *reef, Stage stage);
int reef_step(int square, Direction way); // the next square, round the sides
Point reef_point(int square, Direction way, int pixels);
bool reef_admits_ghost(const Reef *reef, int square);

Point swimmer_point(const Swimmer *swimmer);
int swimmer_ahead(const Swimmer *swimmer);   // a square
int swimmer_nearest(const Swimmer *swimmer); // likewise
// Returns whether it reached the next square.
bool swimmer_advance(Swimmer *swimmer, const Reef *reef, Fixed speed);
void swimmer_reverse(Swimmer *swimmer);
