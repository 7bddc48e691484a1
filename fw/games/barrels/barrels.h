// Wharf Cat: climb seven stages after the golden fish, while a walrus throws barrels down them.
#pragma once

#include "rvcade_kit.h"

#define RUN_SPEED PER_SECOND(110)
#define BELT_SPEED PER_SECOND(60)
#define GRAVITY PER_SECOND_SQUARED(660)

enum { WHARF, CANNERY, BOILER, CRANES, ICE_HOUSE, FLOOD, LIGHT, STAGES };

enum {
    FIRST_LIVES = 3,
    MOST_LIVES = 5,
    MOST_BARRELS = 10,
    HARDEST_LEVEL = 2 * STAGES,
    MOST_THINGS = 23,
    WALRUS_HEALTH = 8,

    JUMP_POINTS = 20,
    FISH_POINTS = 30,
    SMASH_POINTS = 50,
    WALRUS_POINTS = 200, // for each blow
    BONUS_POINTS = 600,  // at first
    BONUS_TIME = SECONDS(60),
    HURRY_TIME = SECONDS(12), // before the bonus runs out

    READY_TIME = MILLISECONDS(1850),
    HURT_TIME = MILLISECONDS(2200),
    RETRY_TIME = MILLISECONDS(1200),
    MALLET_TIME = SECONDS(9),
    WIND_UP_TIME = MILLISECONDS(600),
    FOLLOW_THROUGH_TIME = MILLISECONDS(300),
    BOUNCE_TIME = MILLISECONDS(250),
    SHIVER_TIME = MILLISECONDS(400),
    CHEER_TIME = MILLISECONDS(700),

    // A map is a cell wider than the screen on each side, and begins below the score.
    CELL = 16,
    COLUMNS = 42,
    ROWS = 28,
    FIELD_TOP = 32,
    WALL_X = 24, // nothing's middle comes nearer to a side of the screen
    MIDDLE_X = VIDEO_WIDTH / 2,
    TOP_Y = 64, // the girder that the golden fish is on
    BANNER_Y = 212,

    CAT_HEIGHT = 20,  // less than the picture, so that a near miss is a miss
    LONG_FALL = 64,   // any further costs a life
    HAND_ACROSS = 27, // from the walrus's feet
    HAND_UP = 44,
    LONGEST_REACH = 48, // nothing further across than this touches the cat or its mallet
    NO_GIRDER = -1,
    KINDS = 40, // more than the classes of girders.tsx and tiles.tsx
};

typedef enum { ON_GIRDER, IN_AIR, ON_LADDER } Footing;

// Anything in a stage, and the cat's body.
typedef struct {
    Vector at;         // the middle of its underside
    Fixed speed, fall; // across, and down
    uint8_t kind;      // its class in Tiled, or 0 if the slot is free
    uint8_t footing;
    uint8_t timer; // frames left of a bounce, a shiver or a throw; or the angle of a swing
    union {
        uint8_t jumped;  // a barrel or a flame has paid for that
        uint8_t reeling; // the walrus has been struck, and is harmless until he lands
        uint8_t home;    // the row where something that hangs began
    };
} Thing;

typedef struct {
    Thing body;
    int way;        // that it faces: -1 for left, 1 for right
    int ground_y;   // where its feet last stood
    int jump_wish;  // frames for which a press of A still counts
    int mallet;     // frames left of it
    unsigned steps; // frames spent running or climbing
} Cat;

// All that moves, which the demo's player copies to see what is coming.
typedef struct {
    Cat cat;
    int clock;  // frames of this climb
    Fixed tide; // the water's surface
    Thing things[MOST_THINGS];
} World;

typedef struct {
    const Packed *cells;
    const Tune *music;
    uint8_t barrels;     // in play at once, the first time round
    uint8_t missiles[2]; // the kinds that the walrus throws
} Stage;

typedef enum { CAT_READY, CAT_CLIMBING, CAT_HURT } CatPhase;

typedef struct {
    Round round;
    World world; // the walrus is the first of its things
    int stage;
    CatPhase phase;
    int clock; // frames in that phase

    int until_throw;           // frames, to picking a barrel up
    int throw_kind, throw_way; // the way is 0 in the fight, where he raises both flippers
    int blows;                 // that the walrus has taken

    int cheer_points, cheer_frames; // what was last scored, and how much longer it is shown
    Particles particles;
    // The collision map, less the fish and mallets that are taken.
    _Alignas(uint32_t) uint8_t cells[ROWS * COLUMNS];
} Barrels;

// What happened in a move.
enum {
    MOVE_MET_WALL = 1,
    MOVE_LANDED = 2,
    MOVE_JUMPED = 4,
    MOVE_STEPPED = 8,
    MOVE_SPRANG = 16,
    MOVE_BOARDED = 32, // a lift
    MOVE_FATAL = 64,
    MOVE_BURNT = 128,
    MOVE_SHIVERED = 256,
};

typedef enum { TOUCH_NONE, TOUCH_GIFT, TOUCH_MALLET, TOUCH_DEADLY } Touch;

// Of the cell that holds a pixel of the screen. In line, as each moving thing asks in each frame.
static inline __attribute__((always_inline)) int cell_index(int x, int y) {
    return (y >> 4) * COLUMNS + (x >> 4) + 1 - FIELD_TOP / CELL * COLUMNS;
}

// girders.c
int cell_at(const uint8_t *cells, int x, int y);
int girder_between(const uint8_t *cells, int x, int top, int bottom);    // its y, or NO_GIRDER
bool thing_at_ladder(const Thing *thing, const uint8_t *cells, int way); // -1 for up, 1 for down
unsigned thing_travel(Thing *thing, const uint8_t *cells);
unsigned thing_climb(Thing *thing, const uint8_t *cells);

// things.c
// If there is room. What rolls sets off that way.
void thing_add(Barrels *game, int kind, int x, int y, int way);
bool thing_is_placed(int kind); // whether a cell of that kind is where a thing begins
bool thing_rolls(int kind);     // or walks, as a flame does
int things_count(const Barrels *game, int kind);
unsigned thing_move(Thing *thing, const World *world, const uint8_t *cells);
Touch thing_touch(const Thing *thing, const Cat *cat);
const Thing *lift_between(const World *world, int x, int top, int bottom);

// cat.c
unsigned cat_move(World *world, const uint8_t *cells, const Input *input);

// walrus.c
void walrus_act(Barrels *game);
void walrus_land(Barrels *game);
void walrus_strike(Barrels *game);

// stages.c
extern const Stage barrels_stages[STAGES];
extern const Stages barrels_story;
void stage_set_out(Barrels *game, int row);

// barrels.c
int barrels_bonus(const Barrels *game);
void barrels_start(Barrels *game);
void barrels_update(Barrels *game, const Input *input);

// draw.c
void barrels_draw(const Barrels *game);
void barrels_draw_title(unsigned clock);

// autoplay.c
Buttons barrels_autoplay(const Barrels *game);

extern const Game barrels_game;
