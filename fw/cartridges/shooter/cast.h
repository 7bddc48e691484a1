// The tables that make a stage: its view, its waves of foes, their guns, and its boss.
#pragma once

#include <rvcade_kit.h>

// A row of a table leaves out the columns at its end that it does not use.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

enum { SEA, CAVES, CITY, FURNACE, RINGS, ECLIPSE, STAGES };

// Crowds keep their places in 32nds of a pixel, which a Fixed gives when shifted by TO_FINE.
enum { FINE = 32, TO_FINE = 11 };

enum { WALL_SPEED = 2 }; // pixels a frame

typedef struct Kind Kind;

typedef enum {
    AT_SHIP,
    AHEAD,    // to the left
    OUTWARD,  // the way that the part points
    ANYWHERE, // by chance
} Aim;

typedef enum { PINK, VIOLET, RED } Colour;

// In each `cycle` of frames it fires `volleys`, `gap` frames apart, of `count` bullets each.
typedef struct {
    Aim aim;
    Colour colour;
    uint8_t count, volleys, gap;
    int16_t cycle;
    int16_t speed;        // pixels a second
    Angle spread;         // between neighbours; 0 makes a ring
    Angle spin;           // of the aim, in each frame
    const Kind *launches; // in place of bullets
} Gun;

typedef enum {
    STRAIGHT,
    WEAVES,
    SWOOPS,    // at the ship's height
    BOUNCES,   // between the top and the bottom
    HOVERS,    // comes in, stays a while, and goes on
    WARPS,     // the same, but out of thin air
    OVERTAKES, // from behind
    LEAPS,     // from below
    STANDS,    // on the floor or the roof
    DROPS,     // from the roof, as a ship comes near
    JOINTED,   // to a boss
} Motion;

enum { ARMOUR = 0 }; // the health of what cannot be destroyed

struct Kind {
    const Animation *look;
    Motion motion;
    int16_t speed; // pixels a second
    int16_t health, points;
    uint8_t radius;
    bool tilts;                // its three frames are climbing, level and diving
    bool tumbles;              // as it goes
    bool carries;              // a capsule
    const Gun *gun, *last_gun; // the second fires as it dies
    const Kind *splits_into;
};

// `count` foes, `gap` frames apart. The first comes at height `place`, or if it leaps at that
// column, and each of the rest `step` further on. One that stands does so on the nearer wall.
typedef struct {
    int16_t time;
    const Kind *kind;
    int16_t place;
    uint8_t count, gap;
    int16_t step;
} Wave;

// It is `reach` pixels from its joint, which is at (x, y) from its parent, and turns with that.
typedef struct {
    const Kind *kind;
    uint8_t parent; // 0 is the boss, and 1 its first part
    int8_t x, y;
    int16_t reach;
    int8_t overhang; // from the middle of its picture to the place that hits and fires
    Angle angle, spin, sway;
    uint8_t lag;  // of the sway, in 256ths of a swing
    uint8_t zoom; // if not 1
    bool aims, in_front, mirrored;
} Part;

enum { PHASES = 3, GUNS_AT_ONCE = 3 };

typedef struct {
    const char *name;
    Kind body;
    const Part *parts;
    int part_count;
    int16_t x, roam_x, roam_y;
    uint8_t pace;                          // of its roaming
    const Gun *guns[PHASES][GUNS_AT_ONCE]; // for each third of its health
} Boss;

// Lines of a layer, down to `bottom`, that scroll together.
typedef struct {
    int16_t bottom;
    uint8_t speed;  // 16ths of a pixel in a frame
    uint8_t ripple; // pixels each way
    uint8_t pitch;  // 256ths of a ripple from one pair of lines to the next
    uint8_t pace;   // and from one frame to the next
} Band;

typedef enum { STARS, RAIN, EMBERS, SPORES, STREAKS } Mote;

typedef struct {
    const Map *map;
    const Band *back, *front; // without bands, the front layer is walls
    Style front_blend;
    bool has_lightning;
    Mote mote;
    int16_t motes;
    int16_t wind_x, wind_y; // pixels a second, for the farthest
} View;

typedef struct {
    const View *view;
    const Tune *music, *boss_music;
    const Wave *waves;
    int wave_count;
    int length; // frames, until the warning
    const Boss *boss;
} Stage;

extern const Stage stages[STAGES];
extern const Boss bosses[STAGES];
extern const View views[STAGES];
extern const Kind carrier, gull, fish, blimp, bat, turret, spike, jelly, racer, drone, missile,
    copter, cinder, wisp, moth, boulder, stone, mine, frigate, dart, cog, watcher;
