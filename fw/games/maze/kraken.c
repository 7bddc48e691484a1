// The kraken's four arms. Each tip steers as a ghost does, and leaves the arm lying behind it.
#include "maze.h"

_Static_assert(PIXELS((ARM_REACH + 1) * SQUARE) < (BITE_TIME - 1) * FLINCHING_SPEED,
               "an arm must be home before play goes on");

static void withdraw(Maze *maze, Ghost *arm, Fixed speed) {
    Reef *reef = &maze->reef;
    Swimmer *tip = &arm->body;
    arm->state = WITHDRAWING;
    tip->along -= speed;
    if (tip->along >= 0) {
        return;
    }
    if (arm->length == 0) {
        tip->along = 0;
        arm->state = HUNTING;
        arm->rest = random_below(&maze->round.random, ARM_REST_TIME);
        return;
    }
    const Direction back = way_home(reef, tip->square);
    reef->trail[tip->square] = 0;
    tip->square = reef_step(tip->square, back);
    tip->heading = opposite(back);
    tip->along += PIXELS(SQUARE);
    arm->length--;
}

static void reach(Maze *maze, GhostKind kind) {
    Ghost *arm = &maze->ghosts[kind];
    Swimmer *tip = &arm->body;
    if (swimmer_advance(tip, &maze->reef, maze->ghost_speed)) {
        const Direction back = opposite(tip->heading);
        tip->heading = maze_ghost_exit(maze, kind);
        maze->reef.trail[tip->square] = (uint8_t)(back | ARM << back | ARM << tip->heading);
        arm->length++;
    }
}

// An arm withdraws at full stretch, or when it meets an arm; and slowly while a pearl lasts.
void maze_arms_reach(Maze *maze) {
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        Ghost *arm = &maze->ghosts[kind];
        if (arm->rest) {
            arm->rest--;
        } else if (maze->puff_frames || arm->state == WITHDRAWING || arm->length == ARM_REACH ||
                   !reef_admits_ghost(&maze->reef, swimmer_ahead(&arm->body))) {
            withdraw(maze, arm, maze->puff_frames ? LIMP_SPEED : WITHDRAWING_SPEED);
        } else {
            reach(maze, kind);
        }
    }
}

void maze_arms_flinch(Maze *maze) {
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        withdraw(maze, &maze->ghosts[kind], FLINCHING_SPEED);
    }
}
