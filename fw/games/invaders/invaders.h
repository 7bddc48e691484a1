// Moon Swarm: hold seven moons against the bugs, and then bring down their mothership.
#pragma once

#include "tuning.h"

// The recolourings of bugs, sparks and capsules. Only bugs have the last.
typedef enum { PINK, AMBER, LIME, SKY, VIOLET, UNLIT } Tint;

// Each is its frame of bug.png. The first three flap between two frames, and the rest by mirroring.
typedef enum {
    MOTH = 0,
    BEETLE = 2,
    FIREFLY = 4,
    WASP = 6,
    IRONCLAD,
    HUB,
    HEAD,
    SEGMENT,
    METEOR,
    FLAME,
    TURRET,
    CORE,
    KINDS
} Kind;

typedef enum {
    MOON_BASE,
    WASP_CANYON,
    IRON_TIDE,
    WHEEL_WORKS,
    WORM_WOOD,
    DARK_SIDE,
    FIRE_RAIN,
    MOTHERSHIP,
    STAGES
} Stage;

typedef enum { IN_PLACE, DIVING, RETURNING, BURNING } Errand;
typedef enum { NO_SHOT, LASER, MISSILE, LANCE, ORB } ShotKind; // the last two glow
typedef enum { PLAIN_GUN, FAN_GUN, RAPID_GUN, LANCE_GUN, WALL, GIFTS } Gift;

typedef struct {
    char letter; // in a wave's layout
    uint8_t health, points;
    uint8_t shot; // a ShotKind
} Breed;

// An ellipse that a flying bug goes round. A turn is 256.
typedef struct {
    uint8_t speed;              // how far it goes in eight frames
    int8_t row_lag, column_lag; // how far round it is from its neighbours
    uint8_t across, down;       // each way, in pixels of art
} Orbit;

// What a stage's swarm is, and how it fights.
enum { HALF_ROW = COLUMNS / 2 + 1 };
typedef struct {
    // A Breed's letter or a space for each place, as far as the middle. The right is its mirror.
    char layout[ROWS * HALF_ROW + 1];
    uint8_t tints[ROWS];
    uint8_t shields;                // a bit for each that stands
    uint8_t missiles;               // at once
    uint8_t reload_time, dive_time; // between missiles and between dives, on average
    // A flying bug's place is on a grid, plus two orbits. Without a `top`, the swarm marches.
    uint8_t top, column_pitch, row_pitch;
    Orbit orbits[2];
    const Tune *music;
} Wave;

typedef struct {
    int16_t x, y;
    int8_t speed_x, speed_y; // if it flies
    uint8_t health;          // 0 if it is dead
    uint8_t kind, errand, tint;
    uint8_t row, column; // from the top left
    bool flap;
    uint8_t burn_frames;
    uint16_t pale_until; // the swarm's time at which it gets over a hit
} Bug;

typedef struct {
    Bug bugs[BUGS]; // row by row, from the bottom left
    int living;
    int time;    // frames for which it has moved
    Fixed depth; // how far it has sunk in flight
    int reload_frames, dive_frames;
    // Marching bugs step one at a time, so that a ripple runs through the grid.
    int next;      // the bug whose turn it is
    int direction; // -1 or 1
    bool dropping; // this time round, each bug steps down
    Fixed effort;  // saved up for the next step
} Swarm;

typedef struct {
    ShotKind kind;
    Fixed x, y, speed_x, speed_y;
} Shot;

typedef struct {
    int x;
    int wreck_frames, safe_frames; // left, after a hit
    Gift gun;
    int reload_frames;
} Cannon;

typedef struct {
    uint32_t rows[SHIELDS][SHIELD_ROWS]; // the pixels that are left of each, as in a Mask
    int drift;                           // of them all, to the right
    unsigned changed;                    // a bit for each, on this frame
} Shields;

typedef struct {
    int x;
    int direction; // 0 while it is away
    int wait;      // frames until it comes
} Saucer;

typedef struct {
    int turrets;
    int beam_clock;
    int fall_clock;
} Mothership;

typedef struct {
    Round round;
    int clock;       // frames in this stage
    unsigned streak; // hits since the last miss
    int kills;       // since the last capsule
    int lives_won;   // by points
    int flash_frames;
    Stage stage;
    const Wave *wave;
    struct {
        Gift gift; // PLAIN_GUN if there is none
        int x, y;
    } capsule;
    struct {
        int points, frames, x, y;
    } prize;
    Saucer saucer;
    Mothership ship;
    Cannon cannons[PLAYERS]; // until it joins, the second follows the first unseen
    Shot shots[SHOTS];       // the missiles, and then each cannon's lasers
    Shields shields;
    Swarm swarm;
    Particles particles;
} Invaders;

enum { CORE_PLACE = COLUMNS / 2 }; // among the mothership's bugs, and in a wheel's row

static inline int bug_frame(const Bug *bug) {
    return bug->kind + (bug->flap & (bug->kind < WASP));
}

// Treads and the saucer's lights turn as they move, and missiles wriggle.
static inline int rolling_frame(int x) {
    return x >> 3 & 1;
}

static inline int shot_frame(const Shot *shot) {
    return shot->speed_y < 0 ? 0 : 1 + (whole(shot->y) >> 4 & 1);
}

// What each bug's points are multiplied by.
static inline int multiple(const Invaders *game) {
    return 1 + (int)(game->streak / HITS_FOR_A_MULTIPLE);
}

// waves.c
extern const Stages invaders_stages;
extern const Wave waves[STAGES];
extern const Breed breeds[KINDS];
int by_level(const Invaders *game, int first, int last); // this stage's value of a tuning pair
int random_wait(Invaders *game, int usual); // shorter on later stages, and for two players

// swarm.c
void swarm_start(Invaders *game);
void swarm_march(Invaders *game);
Fixed swarm_effort(const Invaders *game);    // the pixels that all its bugs cover in a frame
Bug *swarm_lowest(Swarm *swarm, int column); // or NULL
Mask bug_mask(const Bug *bug);
void bug_hurt(Invaders *game, Bug *bug, int damage);
void bug_burst(Invaders *game, Bug *bug); // for no points
void bug_threaten(Invaders *game, const Bug *bug);

// flight.c
int swing(int angle, int amplitude); // like sine(), but rougher and faster, and a turn is 1024
Vector flight_place(const Invaders *game, const Bug *bug, int time); // in whole pixels
int prey_x(const Invaders *game, const Bug *bug);
bool is_lit(const Invaders *game, const Bug *bug);
void flight_fly(Invaders *game);
void flight_send_diver(Invaders *game);

// mothership.c
void mothership_fight(Invaders *game);
bool mothership_falls(Invaders *game); // returns whether it has yet to crash

// cannons.c
void cannon_drive(Invaders *game, Cannon *cannon, const Input *input);
void cannon_fire(Invaders *game, Cannon *cannon, Shot lasers[LASERS]);
bool cannons_touch(Invaders *game, const Mask *mask); // returns whether that hit one
void cannons_lose(Invaders *game);

// capsules.c
void capsule_drop(Invaders *game, int x, int y);
void capsule_fall(Invaders *game);

// shots.c
void shots_drop_missile(Invaders *game);
void shots_fly(Invaders *game);
void shots_clear(Invaders *game);

// shields.c
void shields_build(Shields *shields, int index, bool stands);
bool shields_wear(Shields *shields, const Mask *hole); // returns whether any was lost
bool shields_stop(Shields *shields, const Mask *shot, int speed);
void shields_draw(const Shields *shields, bool afresh);

// invaders.c
void invaders_explode(Invaders *game, int x, int y, Tint tint);
void invaders_crackle(Invaders *game, int x, int y, int reach);
void invaders_pay(Invaders *game, int points, int x, int y);
void invaders_start(Invaders *game);
void invaders_update(Invaders *game, const Input *input);

// scenery.c
enum { DAWN = STAGES }; // the ending's scene, after those of the stages
bool scenery_draw(int scene, unsigned clock, int eye_x, int shake); // returns whether it loaded

// draw.c
void invaders_draw(const Invaders *game);
void invaders_draw_title(unsigned clock);

// autoplay.c
Buttons invaders_autoplay(const Invaders *game);

extern const Game invaders_game;
