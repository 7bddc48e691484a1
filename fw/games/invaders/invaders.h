// Moon Swarm: shoot down the marching grid of bugs.
#pragma once

#include "rvcade.h"

// Places and sizes, in screen pixels. All the art is drawn at twice its size, and everything that
// can collide keeps to even values of x.
enum {
    ZOOM = 2,
    FIELD_LEFT = 16,
    FIELD_RIGHT = VIDEO_WIDTH - FIELD_LEFT,
    FIELD_TOP = 24,
    GROUND_Y = 440,

    ROWS = 5,
    COLUMNS = 11,
    BUGS = ROWS * COLUMNS,
    BUG_WIDTH = 32,
    BUG_HEIGHT = 24,
    COLUMN_PITCH = 40,
    ROW_PITCH = 28,
    STRIDE = 8, // one step sideways

    CANNON_WIDTH = 32,
    CANNON_Y = GROUND_Y - 24,
    SAUCER_WIDTH = 48,
    SAUCER_Y = 34,

    SHOT_WIDTH = 6,
    SHOT_HEIGHT = 16, // more than a shot moves in a frame, so it can jump over nothing
    MISSILES = 3,

    SHIELDS = 4,
    SHIELD_WIDTH = 64,
    SHIELD_ROWS = 16, // of art
    SHIELD_X = 84,
    SHIELD_PITCH = 136,
    SHIELD_Y = 364,
};

// Tuning. Where there is a pair, the waves go from the first value to the second by HARDEST_LEVEL.
enum {
    LIVES = 3,
    HARDEST_LEVEL = 8,

    CANNON_SPEED = 240 / FRAMES_PER_SECOND,
    LASER_SPEED = 660 / FRAMES_PER_SECOND,
    SAUCER_SPEED = 120 / FRAMES_PER_SECOND,
    FIRST_MISSILE_SPEED = PER_SECOND(150),
    LAST_MISSILE_SPEED = PER_SECOND(270),
    FIRST_RELOAD_TIME = MILLISECONDS(1000), // between missiles, on average
    LAST_RELOAD_TIME = MILLISECONDS(400),

    FIRST_SWARM_Y = 60,
    LAST_SWARM_Y = 92,
    FIRST_MARCH_SPEED = PER_SECOND(12), // of a great many bugs
    LAST_MARCH_SPEED = PER_SECOND(22),
    HURRY = 14, // a lone bug is this many times faster again

    SAUCER_WAIT = SECONDS(12), // at least, and up to twice that
    SAUCER_POINTS = 5,         // times one to SAUCER_PRIZES
    SAUCER_PRIZES = 4,

    READY_TIME = MILLISECONDS(1500),
    WRECK_TIME = MILLISECONDS(1000),
    VICTORY_TIME = MILLISECONDS(2500),
    PRIZE_TIME = SECONDS(1),
    BLINK_TIME = MILLISECONDS(600),
    SAFE_TIME = 3 * BLINK_TIME,
};

// The recolourings of sparks, which are also those of the swarm's rows.
typedef enum { PINK, AMBER, LIME, SKY, VIOLET } Tint;

typedef struct {
    int16_t x, y;
    uint8_t row;  // from the top
    uint8_t pose; // a frame of bug.png
    bool alive;
} Bug;

// The bugs step one at a time, so that a ripple runs through the grid.
typedef struct {
    Bug bugs[BUGS]; // row by row, from the bottom left
    int living;
    int next;      // the bug whose turn it is
    int direction; // -1 or 1
    bool dropping; // this time round, each bug steps down
    bool landed;
    Fixed effort; // saved up for the next step
} Swarm;

typedef struct {
    bool flying;
    int x;
    Fixed y, speed;
} Shot;

typedef struct {
    uint32_t rows[SHIELD_ROWS]; // the pixels that are left, as in a Mask
    bool worn;                  // on this frame
} Shield;

typedef struct {
    int x;
    int direction; // 0 while it is away
    int wait;      // frames until it comes
    int prize, prize_frames;
} Saucer;

typedef enum { GETTING_READY, FIGHTING, WRECKED, VICTORIOUS } Stage;

typedef struct {
    Round round;
    Stage stage;
    int clock; // frames in this stage
    int cannon_x;
    int safe_frames;   // left, after a hit
    int reload_frames; // until the next missile
    Shot laser, missiles[MISSILES];
    Saucer saucer;
    Shield shields[SHIELDS];
    Swarm swarm;
    Particles particles;
} Invaders;

// This wave's value of a pair of tuning values.
static inline int by_level(const Invaders *game, int first, int last) {
    return ramp(first, last, game->round.level, HARDEST_LEVEL);
}

static inline int shield_x(int index) {
    return SHIELD_X + index * SHIELD_PITCH;
}

// A row of moths, then two each of beetles and fireflies. Each kind has two frames.
static inline int first_pose(int row) {
    return (row + 1) & ~1;
}

// Treads and the saucer's lights turn as they move, and missiles wriggle.
static inline int rolling_frame(int x) {
    return x >> 3 & 1;
}

static inline int shot_frame(const Shot *shot) {
    return shot->speed < 0 ? 0 : 1 + (whole(shot->y) >> 4 & 1);
}

// swarm.c
void swarm_start(Invaders *game);
void swarm_march(Invaders *game);
Fixed swarm_effort(const Invaders *game); // the pixels that all its bugs cover in a frame
const Bug *swarm_lowest(const Swarm *swarm, int column); // or NULL

// shots.c
void shots_fire_laser(Invaders *game);
void shots_drop_missile(Invaders *game);
bool shots_fly(Invaders *game); // returns whether the cannon was hit

// shields.c
void shields_start(Shield shields[SHIELDS]);
bool shields_wear(Shield shields[SHIELDS], const Mask *hole); // returns whether any was lost
bool shields_stop(Shield shields[SHIELDS], const Mask *shot, bool rising);
void shields_draw(const Shield shields[SHIELDS], bool afresh);

// invaders.c
void invaders_explode(Invaders *game, int x, int y, Tint tint);
void invaders_start(Invaders *game);
void invaders_update(Invaders *game, const Input *input);

// draw.c
void invaders_draw(const Invaders *game);
void invaders_draw_title(unsigned clock);

// autoplay.c
Buttons invaders_autoplay(const Invaders *game);

extern const Game invaders_game;
