// Road Hog: get a hedgehog home, across roads, rivers, railways and worse.
#pragma once

#include "field.h"

enum {
    HOG_SIZE = 24,
    // Where its middle may be on the screen. It can lean over the bars, but not hide behind them.
    FIELD_LEFT = 40,
    FIELD_RIGHT = VIDEO_WIDTH - FIELD_LEFT,
    FIELD_TOP = 52, // which is home, once the field has scrolled all the way
    FIELD_BOTTOM = 434,

    DEATH_TIME = MILLISECONDS(1400),
    HOME_TIME = MILLISECONDS(1200),
    GRACE_TIME = SECONDS(1), // for which foes spare a hedgehog that has just appeared
    HURRY_TIME = SECONDS(5), // the last of the bonus

    MOST_LIVES = 5,
    MOST_HOGLETS = 4,
    LAPS = 3,

    // The Road Hog lines up with a hedgehog, revs where he is, and then charges.
    TYRES = 6,
    BOSS_REVS = SECONDS(1),
    BOSS_CHARGES = BOSS_REVS + MILLISECONDS(650),
    BOSS_REACH_Y = 36,
};

#define HOG_SPEED PER_SECOND(130)

// Those from TUMBLING on are deaths.
typedef enum { ABSENT, WALKING, GLAD, TUMBLING, SINKING, FLATTENED, CARRIED_OFF } Doing;

typedef struct {
    Vector at, speed; // of its middle
    int heading_x, heading_y;
    unsigned steps; // frames spent walking
    Doing doing;
    int clock; // frames since it began doing that
} Hog;

typedef struct {
    Vector at; // of his middle
    int way;   // 1 if he faces right, and -1 if left
    int clock; // frames since he began to line up
    int hurt;  // frames left of reeling from a puncture
} Boss;

typedef struct {
    Round round;
    Field field;
    Hog hogs[PLAYERS];
    int trips;        // made in this stage
    unsigned filled;  // a bit for each burrow
    unsigned settled; // those of them that show a face
    int bonus_left;   // frames
    int prize;        // for the last trip
    int mourning;     // frames until the last death, and the grace after it, are over
    int wanted;       // hoglets to find, or tyres to burst
    int found;        // hoglets
    int leader;       // the player whom they follow
    Vector hoglets[MOST_HOGLETS];
    int16_t treats[MOST_ROWS]; // the x of each row's berry, hoglet or conker, or 0
    Vector owl;
    int owl_clock;    // frames that it has hunted
    Fixed combines_y; // of their blades
    Boss boss;
    int conker_row;
    Particles particles;
} Crossing;

// hog.c
void hog_move(const Field *field, Hog *hog, int way_x, int way_y, int frames);
// WALKING, or the death that it meets there. `care` is pixels of safety to insist on.
Doing hog_fate(const Field *field, const Hog *hog, int care);
void hog_control(Crossing *game, Hog *hog, const Input *input);

// foes.c
void foes_start(Crossing *game);
void foes_move(Crossing *game);
Doing foes_catch(const Crossing *game, const Hog *hog);

// crossing.c
extern const Burst fireworks;
void show_and_sound(Crossing *game, Vector at, const Burst *burst, const Tune *sound);
void earn(Crossing *game, int points);
void place_treat(Crossing *game, int row);
void crossing_start(Crossing *game);
void crossing_update(Crossing *game, const Input *input);

// scenery.c
// Returns a bit for each row on the screen, from under the score down, where something is due.
unsigned draw_field(const Field *field);
void draw_weather(const Field *field);

// draw.c
void crossing_draw(const Crossing *game);
void crossing_draw_title(unsigned clock);

// autoplay.c
Buttons crossing_autoplay(const Crossing *game);

extern const Game crossing_game;
