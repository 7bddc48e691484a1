// What a plan means, and how anything moves along a reef's corridors.
#include "reef.h"

#include <string.h>

enum { PLAN_COLUMNS = COLUMNS / 2, PLAN_TOP = 2, PLAN_ROWS = ROWS - 3 }; // the left half
enum { WIDEST_RIPPLE = 128 }; // the most squares that a search holds at once
enum { DRIFT = CURRENT + FOOD };

// What each kind of cell is on the left, and on the right. Currents go round, not toward each
// other.
static const uint8_t meanings[][2] = {
    [0] = {PLANKTON, PLANKTON},
    [MAZE_SOLID] = {ROCK, ROCK},
    [MAZE_LAIR] = {LAIR, LAIR},
    [MAZE_FIRST_GATE] = {FIRST_GATE, SECOND_GATE},
    [MAZE_SECOND_GATE] = {SECOND_GATE, FIRST_GATE},
    [MAZE_WHIRLPOOL] = {WHIRLPOOL, WHIRLPOOL},
    [MAZE_PEARL] = {PEARL, PEARL},
    [MAZE_VENT] = {VENT, VENT},
    [MAZE_START] = {WATER, START},
    [MAZE_BARE] = {WATER, WATER},
    [MAZE_ICE] = {ICE, ICE},
    [MAZE_NORTH] = {DRIFT + UP, DRIFT + DOWN},
    [MAZE_EAST] = {DRIFT + RIGHT, DRIFT + RIGHT},
    [MAZE_SOUTH] = {DRIFT + DOWN, DRIFT + UP},
    [MAZE_WEST] = {DRIFT + LEFT, DRIFT + LEFT},
};

int reef_step(int square, Direction way) {
    static const int8_t steps[DIRECTIONS] = {-COLUMNS, 1, COLUMNS, -1};
    const bool wraps = way % 2 && square % COLUMNS == (way == LEFT ? 0 : COLUMNS - 1);
    return square + steps[way] * (wraps ? 1 - COLUMNS : 1);
}

Point reef_point(int square, Direction way, int pixels) {
    const int row = square / COLUMNS, ahead = way == RIGHT || way == DOWN ? pixels : -pixels;
    const int across = way % 2 ? ahead : 0;
    return (Point){square * SQUARE - row * REEF_WIDTH + SQUARE / 2 + across,
                   row * SQUARE + SQUARE / 2 + ahead - across};
}

bool reef_admits_ghost(const Reef *reef, int square) {
    return admits_puffer(reef, square) && reef->ground[square] != ICE && !has_arm(reef, square);
}

static void lay(Reef *reef, int square, Ground ground) {
    reef->ground[square] = (uint8_t)ground;
    reef->food_left += ground / FOOD;
    if (ground == START) {
        reef->start = square;
    } else if (ground != ROCK && ground % FOOD <= OYSTER) {
        reef->marks[reef->mark_count++] = (int16_t)square;
    }
}

// Spreads out from the lairs, through gates and ice, and leaves on each square the way back.
static void explore(Reef *reef, int queue[WIDEST_RIPPLE]) {
    for (unsigned done = 0, queued = LAIRS; done < queued; done++) {
        const int square = queue[done % WIDEST_RIPPLE];
        for (Direction way = 0; way < DIRECTIONS; way++) {
            const int next = reef_step(square, way);
            if (reef->ground[next] > LAIR && !reef->trail[next]) {
                reef->trail[next] = EXPLORED + opposite(way);
                queue[queued++ % WIDEST_RIPPLE] = next;
                if (done < LAIRS) {
                    reef->trail[square] = way;
                }
            }
        }
    }
}

void reef_load(Reef *reef, Stage stage) {
    int queue[WIDEST_RIPPLE], *lair = reef->lairs;
    memset(reef, 0, sizeof *reef);
    for (unsigned i = 0; i < PLAN_ROWS * COLUMNS; i++) {
        const int row = (int)(i / COLUMNS), out = (int)(i % COLUMNS / 2), is_right = i % 2;
        const int square = (PLAN_TOP + row) * COLUMNS + PLAN_COLUMNS + (is_right ? out : -1 - out);
        const int kind =
            grid_cell(&maze_plans.grid, ((int)stage + 1) * PLAN_COLUMNS - 1 - out, row);
        lay(reef, square, meanings[kind][is_right]);
        if (kind == MAZE_LAIR) {
            *lair++ = square;
        }
    }
    explore(reef, memcpy(queue, reef->lairs, sizeof reef->lairs));
}

Point swimmer_point(const Swimmer *swimmer) {
    return reef_point(swimmer->square, swimmer->heading, whole(swimmer->along));
}

int swimmer_ahead(const Swimmer *swimmer) {
    return reef_step(swimmer->square, swimmer->heading);
}

int swimmer_nearest(const Swimmer *swimmer) {
    return swimmer->along >= PIXELS(SQUARE / 2) ? swimmer_ahead(swimmer) : swimmer->square;
}

bool swimmer_advance(Swimmer *swimmer, const Reef *reef, Fixed speed) {
    const Direction flow = reef->ground[swimmer->square] % FOOD - CURRENT;
    if (flow == swimmer->heading) {
        speed = speed * DOWNSTREAM_EIGHTHS >> 3;
    } else if (flow == opposite(swimmer->heading)) {
        speed = speed * UPSTREAM_EIGHTHS >> 3;
    }
    swimmer->strokes++;
    if (swimmer->heading % 2) {
        swimmer->facing_left = swimmer->heading == LEFT;
    }
    swimmer->along += speed;
    if (swimmer->along < PIXELS(SQUARE)) {
        return false;
    }
    swimmer->along -= PIXELS(SQUARE);
    swimmer->square = swimmer_ahead(swimmer);
    return true;
}

void swimmer_reverse(Swimmer *swimmer) {
    swimmer->square = swimmer_ahead(swimmer);
    swimmer->heading = opposite(swimmer->heading);
    swimmer->along = PIXELS(SQUARE) - swimmer->along;
}
