// Puffer Reef: eat the plankton of seven reefs, dodge their four ghosts, and bite the kraken.
#pragma once

#include "reef.h"

// Tuning. A pair goes from the first level to the hardest, which is on the second time round.
enum {
    HARDEST_LEVEL = 10,
    PUFFER_SPEED = PER_SECOND(112),
    PUFFER_TOP_SPEED = PER_SECOND(136),
    GHOST_SPEED = PER_SECOND(88),
    GHOST_TOP_SPEED = PER_SECOND(132),
    PUFF_TIME = SECONDS(8),
    SHORTEST_PUFF_TIME = SECONDS(3),
    SCATTER_TIME = SECONDS(7),
    SHORTEST_SCATTER_TIME = SECONDS(3),

    FLEEING_SPEED = PER_SECOND(64),
    BONES_SPEED = PER_SECOND(220),
    ICE_SPEED = PER_SECOND(60),   // of the puffer, until it has chewed through
    FRENZY_SPEED = PER_SECOND(8), // added to a ghost's
    FRENZY_FOOD = 30,             // mouthfuls left
    MOOD_CYCLE = SECONDS(24),     // a scatter, and then a chase
    WAKE_GAP = SECONDS(2),        // between one ghost leaving its lair and the next
    REST_TIME = SECONDS(3),       // at home, after being eaten
    CHEST_TIME = SECONDS(10),
    TOUCH_DISTANCE = 12,         // pixels between centres, across plus down
    ALARM_DISTANCE = 5 * SQUARE, // within which a ghost sets the puffer's heart beating
    HEARTBEAT = MILLISECONDS(420),
    LATE_TURN = 5, // pixels past an opening at which it can still be taken

    KRAKEN_HEALTH = 6,          // bites
    RAGE_SPEED = PER_SECOND(5), // added to an arm's by each of them
    ARM_REACH = 44,             // squares
    KRAKEN_PUFF_TIME = SECONDS(4),
    ARM_REST_TIME = SECONDS(2),  // at most; chance keeps the arms out of step
    LIMP_SPEED = PER_SECOND(24), // while a pearl lasts
    WITHDRAWING_SPEED = PER_SECOND(260),
    FLINCHING_SPEED = PER_SECOND(600),

    READY_TIME = MILLISECONDS(1900),
    GULP_TIME = MILLISECONDS(450),
    BITE_TIME = MILLISECONDS(1400),
    CAUGHT_TIME = MILLISECONDS(2400),
    SPLASH_TIME = MILLISECONDS(500),

    LIVES = 3,
    FOOD_POINTS = 2,
    PEARL_POINTS = 10,
    GHOST_POINTS = 20, // doubling for each one caught on the same pearl
    CHEST_POINTS = 100,
    BITE_POINTS = 100, // times the number of the bite
    CHEST_EVERY = 100, // mouthfuls
    EXTRA_LIFE_EVERY = 2500,
    MAZE_TOP_SCORE = 99999,
};

typedef struct {
    Swimmer body;
    Direction wish;
    bool turned; // on this square
} Puffer;

typedef enum { SHARK, ANGLER, SQUID, CRAB, GHOSTS } GhostKind;
typedef enum { HUNTING, FLEEING, BONES, WITHDRAWING } GhostState;

// In the finale each is the tip of one of the kraken's arms, and is HUNTING or WITHDRAWING.
typedef struct {
    Swimmer body;
    GhostState state;
    int rest;   // frames before it leaves its lair
    int length; // of an arm, in squares
} Ghost;

// Nothing swims unless it is PLAYING.
typedef enum { PLAYING, READY, GULPING, BITING, CAUGHT } Moment;

typedef struct {
    Round round;
    Stage stage;
    Moment moment;
    int wait; // frames left of it
    int tide; // frames of play in this life
    Puffer puffer;
    Ghost ghosts[GHOSTS];
    Fixed ghost_speed;
    int mood_clock;
    unsigned corners; // deals the ghosts their corners to scatter to
    int puff_frames;  // left
    int chest_frames; // left
    int ghost_prize;  // for the next one eaten
    int prize;        // what the last gulp paid
    int bites;        // taken out of the kraken
    int visited;      // the square that the puffer is nearest to
    int splash;       // frames left of a ring that spreads from the puffer
    Reef reef;
} Maze;

static inline Buttons button_for(Direction way) {
    static const Buttons buttons[DIRECTIONS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    return buttons[way];
}

static inline int by_level(const Maze *maze, int first, int hardest) {
    return ramp(first, hardest, maze->round.level, HARDEST_LEVEL);
}

static inline bool is_frenzy(const Maze *maze) {
    return maze->reef.food_left <= FRENZY_FOOD;
}

// puffer.c
void puffer_wish(Puffer *puffer, Buttons held);
void puffer_swim(Puffer *puffer, const Reef *reef, Buttons held, Fixed speed);

// ghosts.c
void maze_ghosts_start(Maze *maze);
void maze_ghosts_swim(Maze *maze);
void maze_ghosts_scare(Maze *maze);
bool maze_is_scattering(const Maze *maze);
Point maze_ghost_target(const Maze *maze, GhostKind kind);
Direction maze_ghost_exit(const Maze *maze, GhostKind kind);

// kraken.c
void maze_arms_reach(Maze *maze);
void maze_arms_flinch(Maze *maze);

// maze.c
void maze_start(Maze *maze);
void maze_update(Maze *maze, const Input *input);
extern const Stages maze_stages;
extern const Game maze_game;

// draw.c and title.c
void maze_draw(const Maze *maze);
void maze_draw_title(unsigned clock);

// autoplay.c
Buttons maze_autoplay(const Maze *maze);
