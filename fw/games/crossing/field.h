// The field of Road Hog: rows of ground, and the things that stream along them. Where each thing is
// follows from a seed and a clock, so anybody may look ahead.
#pragma once

#include "rvcade_kit.h"

enum {
    ROW_HEIGHT = 32,
    MOST_ROWS = 38,
    HOME_ROW = 1, // the row above it is under the score
    BAR_WIDTH = 32,

    BURROWS = 3,
    ALL_BURROWS = (1 << BURROWS) - 1,
    FIRST_BURROW_X = 128,
    BURROW_SPACING = 192,

    USUAL_PACE = 64,
    WARNING_TIME = SECONDS(1),
    // Half of the lily pads flicker, and then sink for the rest of each beat of 256.
    PADS_DIP = 144,
    PADS_SINK = 192,
};

// In the order of tiles.png. Those from WATER on move with their row.
typedef enum {
    GRASS,
    FLOOR,
    HEDGE,
    HOME,
    TRACK,
    RAILS,
    WHEAT,
    ICE,
    ROAD,
    WATER,
    BELT,
    SKY,
    DUSK,
    HILLS,
} Ground;

typedef enum {
    NOTHING,
    // These hurt. Up to TRAIN they have lamps.
    CAR,
    TRUCK,
    BIKE,
    TRAIN,
    FOX,
    BALE,
    SNOWBALL,
    SWEET,
    // These float.
    LOG,
    PADS,
    FLOE,
    // This is in the way.
    FENCE,
} Kind;

typedef struct {
    uint8_t ground, kind;
    int8_t speed; // sixteenths of a pixel a frame; negative is leftward
    uint8_t gap;  // the least between two things, in fours of pixels; the most is twice that
} Row;

typedef struct {
    const Sheet *sheet;
    uint16_t length;   // in pixels, of one picture or of several in a line
    uint8_t colour;    // its recolouring
    int8_t top;        // of the picture, from the top of the row
    uint8_t wheels[4]; // the middle of each, from its tail, and then 0
} Shape;

typedef enum { NO_FOE, COMBINES, ROAD_HOG } Foe;
typedef enum { NO_BARS, WALLS, TREES } Bars;

// What a place may paint in colours of its own.
typedef struct {
    uint16_t grass[3], road[3], hedge[5], water[3], wall[3];
} Palette;

typedef struct {
    uint8_t speck, count;
    int8_t wind, fall; // quarters of a pixel a frame, for the farthest specks
} Weather;

typedef struct {
    const Row *rows; // from the top down
    const Tune *music;
    uint8_t row_count;
    uint8_t trips;   // home, to clear it
    uint8_t seconds; // of bonus for each
    uint8_t foe, bars;
    bool open_hedge; // home is anywhere along it, and not only in a burrow
    bool hoglets;    // are lost there, in place of the berries
    bool dark, waves;
    Weather weather;
    Palette palette;
} Place;

typedef struct {
    const Place *place;
    uint32_t seed;
    unsigned flow; // how far the things have come: `pace` is added on each frame
    int pace;
    int camera;    // the top of the screen
    unsigned shut; // a bit for each burrow that cannot be entered
} Field;

typedef struct {
    int x;         // its left end
    int nose;      // how far that has come from the edge of the screen
    unsigned dice; // 16 random bits of its own
    int stretch;   // how far the front of its stretch has come
    uint32_t key;  // which it is
} Thing;

// places.c
enum { RUSH_HOUR, RIVER, HARVEST, JUNCTION, NIGHT, JAM_WORKS, THIN_ICE, FINALE, STAGES };
extern const Place places[STAGES + 1]; // and the ending's
extern const Stages crossing_stages;

// field.c
extern const Shape shapes[FENCE + 1];

static inline int row_of(int y) {
    return y >> 5; // of ROW_HEIGHT
}

static inline int middle_of(int row) {
    return row * ROW_HEIGHT + ROW_HEIGHT / 2;
}

static inline const Row *row_at(const Field *field, int y) {
    return &field->place->rows[row_of(y)];
}

// Whether nothing ever comes along it.
static inline bool is_verge(const Row *row) {
    return row->ground <= FLOOR && !row->kind;
}

// How many pixels a row has moved, whichever way it goes.
static inline int row_travel(const Field *field, const Row *row) {
    return (int)(field->flow * abs(row->speed) / (16 * USUAL_PACE));
}

// The same 16 random bits whenever it is asked about that key.
static inline unsigned dice_for(uint32_t key) {
    key *= 0x9e3779b1u;
    return (key ^ key >> 15) * 0x85ebca6bu >> 16;
}

// Finds the thing whose stretch holds x, and then each that comes after it.
void thing_near(Thing *thing, const Field *field, const Row *row, int x);
void thing_next(Thing *thing, const Row *row);

// Where lily pads are in their beat.
static inline unsigned pads_beat(const Field *field, const Thing *pads) {
    return pads->dice % 2 ? (field->flow / USUAL_PACE + pads->dice / 256) % 256 : 0;
}

// Whether a thing is within `reach` of x, but for a sunken lily pad.
bool row_covers(const Field *field, const Row *row, int x, int reach);

// How many pixels before it comes out from behind the bar a thing of that row is due.
static inline unsigned warning_lead(const Field *field, const Row *row) {
    return row->kind < LOG ? abs(row->speed) * field->pace * WARNING_TIME / (16u * USUAL_PACE) : 0;
}

static inline bool is_due(const Thing *thing, unsigned lead) {
    return (unsigned)(BAR_WIDTH - thing->nose) < lead;
}

// The bit of the burrow whose door is at x, or 0.
unsigned burrow_at(int x);

bool field_blocks(const Field *field, int x, int y);
