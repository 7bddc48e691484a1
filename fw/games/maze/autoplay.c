// The automatic player. Ripples spread along the corridors from the puffer and from each hunting
// ghost, and stop where they meet, which shows where the puffer can get first. It takes the way
// with the nearest meal among those that leave it room to escape.
#include "maze.h"

enum {
    ROOM_ENOUGH = 26,  // squares of clear water; a clear loop or a pearl is enough by itself
    JUNCTION_ROOM = 4, // what a junction counts as
    FAR = 200,         // further than any meal
    PREY_RANGE = 8,    // squares within which a fleeing ghost is worth a chase
    TURNING_BACK = 2,  // squares that it is reckoned to cost
    VENT_RANGE = 8,    // squares within which it times its way past a vent
    VENT_MARGIN = MILLISECONDS(500),
    SQUARE_TIME = PIXELS(SQUARE) / PUFFER_SPEED,
    THINK_EVERY = 3, // frames
    MOST_RIPPLES = 64,
};

// Where a ripple came from: 1 + the Direction in which it left the puffer, or one of these.
enum { UNREACHED = 0, DANGER = DIRECTIONS + 1, SOURCES };

typedef struct {
    int16_t square, distance;
} Ripple;

typedef struct {
    unsigned done, queued;
    int room[SOURCES];
    int meal[SOURCES]; // the greatest appeal
    Ripple queue[MOST_RIPPLES];
    uint8_t source[SQUARES];
} Search;

// Whether a pearl will last a while yet.
static bool is_safe(const Maze *maze) {
    return maze->puff_frames > MILLISECONDS(600);
}

static void reach(Search *search, int square, int source, int distance) {
    const int earlier = search->source[square];
    if (earlier == UNREACHED) {
        search->source[square] = (uint8_t)source;
        search->queue[search->queued++ % MOST_RIPPLES] =
            (Ripple){(int16_t)square, (int16_t)distance};
    } else if (earlier != source && earlier != DANGER) {
        search->room[source] += ROOM_ENOUGH; // a loop, all of it clear
    }
}

// How much a square tempts the puffer: up to FAR, and less the further it is.
static int appeal(const Maze *maze, Ripple ripple) {
    const Ground ground = maze->reef.ground[ripple.square];
    for (GhostKind kind = 0; kind < GHOSTS && ripple.distance < PREY_RANGE; kind++) {
        const Ghost *ghost = &maze->ghosts[kind];
        if (ghost->state == FLEEING && ghost->body.square == ripple.square) {
            return FAR - ripple.distance;
        }
    }
    const bool tempts = maze->stage != KRAKEN ? ground >= FOOD
                        : is_safe(maze)       ? has_arm(&maze->reef, ripple.square)
                                              : ground == PEARL;
    return tempts ? FAR - PREY_RANGE - ripple.distance : 0;
}

// Whether the puffer would come to harm on a square that is so many squares away.
static bool is_deadly(const Maze *maze, int square, int distance) {
    if (maze->reef.ground[square] == VENT && distance < VENT_RANGE) {
        const int fuse = vent_fuse(square, maze->tide + distance * SQUARE_TIME);
        return fuse < VENT_MARGIN;
    }
    return has_arm(&maze->reef, square) && !is_safe(maze);
}

// Returns how many ways lead on from the square.
static int spread(Search *search, const Maze *maze, Ripple ripple, int source) {
    const Reef *reef = &maze->reef;
    int exits = 0;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        int next = reef_step(ripple.square, way);
        if (source == DANGER
                ? reef_admits_ghost(reef, next)
                : admits_puffer(reef, next) && !is_deadly(maze, next, ripple.distance)) {
            if (reef->ground[next] == WHIRLPOOL && source != DANGER) {
                next = mirror_of(next);
            }
            exits++;
            reach(search, next, source == UNREACHED ? (int)way + 1 : source, ripple.distance + 1);
        }
    }
    return exits;
}

static void search_all(Search *search, const Maze *maze) {
    for (; search->done < search->queued; search->done++) {
        const Ripple ripple = search->queue[search->done % MOST_RIPPLES];
        const int source = search->source[ripple.square];
        search->meal[source] = max(search->meal[source], appeal(maze, ripple));
        search->room[source] += spread(search, maze, ripple, source) > 2 ? JUNCTION_ROOM : 1;
        if (maze->reef.ground[ripple.square] == PEARL) {
            search->room[source] += ROOM_ENOUGH;
        }
    }
}

Buttons maze_autoplay(const Maze *maze) {
    if (maze->round.frame % THINK_EVERY) {
        return 0; // its wish stands
    }
    Search search = {0};
    const Swimmer *body = &maze->puffer.body;
    const int here = swimmer_nearest(body);
    search.source[here] = DANGER; // so that no ripple passes
    for (const Ghost *ghost = maze->ghosts; ghost < maze->ghosts + GHOSTS; ghost++) {
        if (ghost->state == HUNTING || (ghost->state == FLEEING && !is_safe(maze))) {
            reach(&search, swimmer_ahead(&ghost->body), DANGER, 0);
            search.source[ghost->body.square] = DANGER; // it will not turn back
        }
    }
    spread(&search, maze, (Ripple){(int16_t)here, 0}, UNREACHED);
    search_all(&search, maze);

    Direction best = body->heading;
    int most = 0;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        const int worth = min(search.room[way + 1], ROOM_ENOUGH) * FAR + search.meal[way + 1] -
                          TURNING_BACK * (way == opposite(body->heading));
        if (worth > most) {
            most = worth;
            best = way;
        }
    }
    const bool missed =
        best != body->heading && here == body->square && body->along > PIXELS(LATE_TURN);
    return button_for(missed ? opposite(body->heading) : best);
}
