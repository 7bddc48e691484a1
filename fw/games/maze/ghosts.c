// The four ghosts: what each wants, and how that steers it.
#include "maze.h"

#include <limits.h>

enum { AMBUSH_LEAD = 5 * SQUARE, CRAB_REACH = 6 * SQUARE };

static int distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void lie_in_lair(Ghost *ghost, const Reef *reef, int lair, int frames) {
    *ghost = (Ghost){.body = {.square = lair, .heading = way_home(reef, lair)}, .rest = frames};
}

void maze_ghosts_start(Maze *maze) {
    const Reef *reef = &maze->reef;
    Random *random = &maze->round.random;
    maze->mood_clock = 0;
    maze->corners = random_below(random, GHOSTS);
    for (int kind = 0; kind < GHOSTS; kind++) {
        lie_in_lair(&maze->ghosts[kind], reef, reef->lairs[kind],
                    kind * WAKE_GAP + random_between(random, 1, WAKE_GAP / 2));
    }
}

bool maze_is_scattering(const Maze *maze) {
    return maze->stage != KRAKEN &&
           maze->mood_clock < by_level(maze, SCATTER_TIME, SHORTEST_SCATTER_TIME);
}

// The pearl that the puffer is nearest to, or the puffer when they are all gone.
static Point pearl_at_risk(const Reef *reef, Point puffer) {
    Point best = puffer;
    int least = INT_MAX;
    for (int i = 0; i < reef->mark_count; i++) {
        if (reef->ground[reef->marks[i]] == PEARL) {
            const Point pearl = reef_point(reef->marks[i], UP, 0);
            const int distance = distance_squared(pearl, puffer);
            if (distance < least) {
                least = distance;
                best = pearl;
            }
        }
    }
    return best;
}

Point maze_ghost_target(const Maze *maze, GhostKind kind) {
    const Swimmer *prey = &maze->puffer.body;
    const Point puffer = swimmer_point(prey);
    if (maze_is_scattering(maze)) {
        const unsigned corner = kind ^ maze->corners % GHOSTS;
        return (Point){(int)(corner % 2 * REEF_WIDTH), (int)(corner / 2 * REEF_HEIGHT)};
    }
    if (kind == ANGLER && maze->stage != KRAKEN) { // lies in wait ahead; its arm simply chases
        return reef_point(prey->square, prey->heading, AMBUSH_LEAD);
    }
    if (kind == SQUID) { // cuts off the escape from the shark
        const Point shark = swimmer_point(&maze->ghosts[SHARK].body);
        return (Point){puffer.x + (puffer.x - shark.x) / 2, puffer.y + (puffer.y - shark.y) / 2};
    }
    if (kind == CRAB && distance_squared(swimmer_point(&maze->ghosts[CRAB].body), puffer) >
                            CRAB_REACH * CRAB_REACH) { // stands guard until the puffer is near
        return pearl_at_risk(&maze->reef, puffer);
    }
    return puffer;
}

// The exit that leads nearest to its target or, for one that flees, furthest from the puffer. It
// turns back only if there is no other.
Direction maze_ghost_exit(const Maze *maze, GhostKind kind) {
    const Swimmer *body = &maze->ghosts[kind].body;
    const bool fleeing = maze->ghosts[kind].state == FLEEING;
    const Point target =
        fleeing ? swimmer_point(&maze->puffer.body) : maze_ghost_target(maze, kind);
    const Direction back = opposite(body->heading);
    Direction best = back;
    int least = INT_MAX;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        if (way != back && reef_admits_ghost(&maze->reef, reef_step(body->square, way))) {
            const int distance = distance_squared(reef_point(body->square, way, SQUARE), target);
            const int cost = fleeing ? -distance : distance;
            if (cost < least) {
                least = cost;
                best = way;
            }
        }
    }
    return best;
}

// A gate that shuts in its face turns it round. Bones slip through anything but rock.
static void swim(Maze *maze, GhostKind kind) {
    const Fixed speeds[] = {[HUNTING] = maze->ghost_speed + is_frenzy(maze) * FRENZY_SPEED,
                            [FLEEING] = FLEEING_SPEED,
                            [BONES] = BONES_SPEED};
    const Reef *reef = &maze->reef;
    Ghost *ghost = &maze->ghosts[kind];
    Swimmer *body = &ghost->body;
    if (ghost->rest) {
        ghost->rest--;
        return;
    }
    if (ghost->state != BONES && !reef_admits_ghost(reef, swimmer_ahead(body))) {
        swimmer_reverse(body);
    }
    if (!swimmer_advance(body, reef, speeds[ghost->state])) {
        return;
    }
    if (ghost->state != BONES) {
        body->heading = maze_ghost_exit(maze, kind);
    } else if (reef->ground[body->square] == LAIR) {
        lie_in_lair(ghost, reef, body->square, REST_TIME);
    } else {
        body->heading = way_home(reef, body->square);
    }
}

// A change of mood turns round every ghost that is out and about.
static void change_mood(Maze *maze, GhostState state) {
    for (Ghost *ghost = maze->ghosts; ghost < maze->ghosts + GHOSTS; ghost++) {
        if (ghost->state != BONES) {
            ghost->state = state;
            if (!ghost->rest) {
                swimmer_reverse(&ghost->body);
            }
        }
    }
}

void maze_ghosts_scare(Maze *maze) {
    change_mood(maze, FLEEING);
}

void maze_ghosts_swim(Maze *maze) {
    if (!maze->puff_frames) {
        const bool was_scattering = maze_is_scattering(maze);
        maze->mood_clock = (maze->mood_clock + 1) % MOOD_CYCLE;
        if (maze_is_scattering(maze) != was_scattering) {
            maze->corners += !was_scattering;
            change_mood(maze, HUNTING);
        }
    }
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        if (maze->ghosts[kind].state == FLEEING && !maze->puff_frames) {
            maze->ghosts[kind].state = HUNTING;
        }
        swim(maze, kind);
    }
}
