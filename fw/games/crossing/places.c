// The stages, each as its rows from the top down.
#include "field.h"

// The ground, what comes along it, at how many pixels a second (negative is leftward), and the
// least gap in pixels.
#define LANE(ground, kind, speed, gap) {ground, kind, (speed) * 16 / FRAMES_PER_SECOND, (gap) / 4}
#define BARE(ground) LANE(ground, NOTHING, 0, 0)

// clang-format off
static const Row rush_hour[] = {
    BARE(HEDGE), BARE(HOME),
    LANE(ROAD, CAR, -135, 180), LANE(ROAD, CAR, 105, 180), LANE(ROAD, TRUCK, 72, 180),
    BARE(GRASS),
    LANE(ROAD, TRUCK, -60, 180), LANE(ROAD, CAR, -95, 180), LANE(ROAD, CAR, 117, 180),
    BARE(GRASS),
    LANE(ROAD, CAR, 80, 180), LANE(ROAD, TRUCK, -50, 180), LANE(ROAD, BIKE, -42, 180),
    BARE(GRASS), BARE(HEDGE),
};

static const Row river[] = {
    BARE(HEDGE), BARE(HOME),
    LANE(WATER, LOG, 50, 48), LANE(WATER, PADS, -42, 40), LANE(WATER, LOG, 72, 64),
    BARE(GRASS),
    LANE(WATER, LOG, -60, 56), LANE(WATER, PADS, 34, 40), LANE(WATER, LOG, -42, 48),
    BARE(GRASS),
    LANE(WATER, LOG, 38, 40),
    BARE(GRASS),
    LANE(TRACK, BIKE, -80, 160),
    BARE(GRASS), BARE(HEDGE),
};

static const Row harvest[] = {
    BARE(HEDGE), BARE(HOME), BARE(GRASS),
    LANE(TRACK, BALE, 195, 130), LANE(TRACK, TRUCK, -135, 120), LANE(TRACK, BALE, 165, 110),
    BARE(GRASS), LANE(WHEAT, FENCE, 0, 52), BARE(WHEAT), LANE(WHEAT, FOX, -120, 240),
    BARE(GRASS), LANE(WATER, LOG, 60, 40), LANE(WATER, LOG, -50, 40),
    BARE(GRASS), LANE(TRACK, TRUCK, 90, 150), LANE(TRACK, BIKE, -80, 130),
    BARE(GRASS), LANE(WHEAT, FENCE, 0, 52), BARE(WHEAT), LANE(WHEAT, FENCE, 0, 52),
    BARE(GRASS), LANE(TRACK, BALE, -150, 150), LANE(TRACK, BALE, 120, 150),
    LANE(TRACK, BALE, -95, 130),
    BARE(GRASS), LANE(WHEAT, FENCE, 0, 52), LANE(TRACK, TRUCK, -72, 150),
    LANE(TRACK, BALE, 120, 170),
    BARE(GRASS), BARE(WHEAT), LANE(WHEAT, FENCE, 0, 60), BARE(WHEAT),
    BARE(GRASS), LANE(TRACK, TRUCK, 60, 170), BARE(WHEAT), BARE(WHEAT),
    BARE(GRASS), BARE(WHEAT),
};

static const Row junction[] = {
    BARE(HEDGE), BARE(HOME),
    LANE(RAILS, TRAIN, 475, 640), LANE(RAILS, TRAIN, -420, 720), LANE(RAILS, TRAIN, 380, 760),
    LANE(RAILS, TRAIN, -475, 800),
    BARE(FLOOR), LANE(FLOOR, FENCE, 0, 56), LANE(RAILS, TRAIN, -450, 680),
    LANE(RAILS, TRAIN, 135, 200),
    BARE(GRASS), LANE(ROAD, CAR, 150, 150), LANE(ROAD, TRUCK, -105, 160),
    LANE(RAILS, TRAIN, 475, 720),
    BARE(GRASS), LANE(RAILS, TRAIN, -420, 800), LANE(RAILS, TRAIN, 450, 760),
    LANE(RAILS, TRAIN, -165, 240),
    BARE(FLOOR), LANE(FLOOR, BIKE, 72, 130), LANE(RAILS, TRAIN, 420, 720),
    LANE(RAILS, TRAIN, -475, 800),
    BARE(GRASS), LANE(WATER, LOG, -72, 56), LANE(WATER, PADS, 50, 40),
    BARE(GRASS), LANE(RAILS, TRAIN, -420, 760), LANE(RAILS, TRAIN, 380, 840),
    BARE(FLOOR), LANE(ROAD, CAR, -120, 160), LANE(ROAD, CAR, 105, 160),
    BARE(GRASS), LANE(RAILS, TRAIN, 380, 640),
    BARE(GRASS), BARE(HEDGE),
};

static const Row night[] = {
    BARE(HEDGE), BARE(HOME), LANE(GRASS, FOX, 165, 150),
    LANE(ROAD, CAR, -210, 150), LANE(ROAD, TRUCK, 150, 130), LANE(ROAD, CAR, 180, 130),
    BARE(GRASS),
    LANE(WATER, PADS, -60, 56), LANE(WATER, LOG, 80, 80), LANE(WATER, PADS, -45, 48),
    LANE(GRASS, FOX, 180, 200),
    BARE(GRASS),
    LANE(GRASS, FOX, -150, 120), LANE(GRASS, FENCE, 0, 56), LANE(GRASS, FOX, 135, 120),
    LANE(GRASS, FOX, -195, 150),
    BARE(GRASS),
    LANE(ROAD, CAR, 195, 150), LANE(RAILS, TRAIN, -450, 760), LANE(ROAD, BIKE, 90, 100),
    LANE(ROAD, CAR, -180, 130),
    BARE(GRASS),
    LANE(ROAD, CAR, 165, 140), LANE(ROAD, TRUCK, -120, 140), LANE(GRASS, FOX, 120, 190),
    BARE(GRASS), BARE(HEDGE),
};

static const Row jam_works[] = {
    BARE(HEDGE), BARE(HOME),
    LANE(BELT, SWEET, 60, 100), LANE(BELT, SWEET, -120, 80), LANE(BELT, SWEET, 150, 100),
    BARE(FLOOR),
    LANE(WATER, FLOE, -105, 80), LANE(BELT, SWEET, 195, 100), LANE(WATER, FLOE, -72, 80),
    BARE(FLOOR),
    LANE(ROAD, TRUCK, 210, 150), LANE(BELT, NOTHING, -165, 0), LANE(ROAD, TRUCK, -180, 130),
    BARE(FLOOR), BARE(HEDGE),
};

static const Row thin_ice[] = {
    BARE(HEDGE), BARE(HOME),
    LANE(ICE, SNOWBALL, 105, 130), LANE(ICE, SNOWBALL, -180, 130), LANE(ICE, SNOWBALL, 150, 110),
    BARE(GRASS),
    LANE(WATER, FLOE, 90, 72), LANE(WATER, FLOE, -72, 64), LANE(WATER, FLOE, 105, 72), BARE(ICE),
    BARE(GRASS),
    LANE(ICE, CAR, -180, 120), LANE(ICE, TRUCK, 135, 120), LANE(ICE, CAR, 195, 130),
    LANE(ICE, CAR, -135, 130),
    BARE(GRASS), LANE(RAILS, TRAIN, 475, 560), LANE(ICE, FOX, -165, 130), BARE(ICE),
    BARE(GRASS), LANE(WATER, FLOE, -80, 72), BARE(ICE), LANE(WATER, FLOE, 72, 64), BARE(ICE),
    BARE(GRASS),
    LANE(ICE, SNOWBALL, 195, 120), LANE(ICE, SNOWBALL, -150, 110), LANE(ICE, FOX, 165, 130),
    BARE(GRASS), LANE(WATER, FLOE, 60, 56), LANE(WATER, FLOE, -50, 56),
    BARE(GRASS), LANE(ICE, SNOWBALL, -90, 150), BARE(ICE), BARE(ICE),
    BARE(GRASS), BARE(HEDGE),
};

static const Row motorway[] = {
    BARE(HEDGE), BARE(HOME), BARE(GRASS),
    LANE(ROAD, CAR, -210, 160), LANE(ROAD, CAR, -165, 140), LANE(ROAD, TRUCK, -120, 140),
    LANE(ROAD, BIKE, -80, 140),
    BARE(GRASS),
    LANE(ROAD, BIKE, 72, 140), LANE(ROAD, TRUCK, 105, 140), LANE(ROAD, CAR, 150, 140),
    LANE(ROAD, CAR, 195, 170), LANE(ROAD, CAR, 225, 200),
    BARE(GRASS), BARE(HEDGE),
};

static const Row way_home[] = {
    BARE(SKY), LANE(SKY, NOTHING, -4, 0), BARE(SKY), LANE(SKY, NOTHING, -4, 0), BARE(SKY),
    BARE(SKY), BARE(SKY),
    BARE(DUSK), LANE(HILLS, NOTHING, -8, 0),
    LANE(WATER, NOTHING, -15, 0), LANE(WATER, NOTHING, -23, 0), LANE(HEDGE, NOTHING, -34, 0),
    LANE(GRASS, NOTHING, -45, 0), LANE(GRASS, NOTHING, -45, 0), LANE(HEDGE, NOTHING, -68, 0),
};

enum { PETALS, LEAVES, FIREFLIES, SNOW, RAIN }; // in speck.png

#define ROWS(list) .rows = (list), .row_count = COUNT_OF(list)

// The first palette is the colours that tiles.png is painted in.
const Place places[STAGES + 1] = {
    [RUSH_HOUR] = {ROWS(rush_hour), .music = &crossing_lanes, .trips = 3, .seconds = 20, .bars = WALLS,
        .open_hedge = true,
        .palette = {{0x5b4, 0x7d5, 0x394}, {0x557, 0x668, 0xaab}, {0x132, 0x163, 0x284, 0x4a5, 0xe45},
                    {0x27b, 0x49d, 0xaef}, {0x743, 0xb64, 0xd86}}},
    [RIVER] = {ROWS(river), .music = &crossing_theme, .trips = 3, .seconds = 25, .bars = TREES,
        .waves = true, .weather = {PETALS, 12, 2, 1},
        .palette = {{0x7c5, 0xae7, 0x4a5}, {0xb96, 0x975, 0xaab}, {0x635, 0xb58, 0xe8a, 0xfcd, 0xfff},
                    {0x27b, 0x49d, 0xaef}}},
    [HARVEST] = {ROWS(harvest), .music = &crossing_chase, .trips = 1, .seconds = 45, .bars = TREES,
        .foe = COMBINES, .waves = true,
        .palette = {{0x9a3, 0xcc5, 0x783}, {0x964, 0x753, 0xaab}, {0x231, 0x451, 0x672, 0x993, 0xe33},
                    {0x378, 0x59a, 0xbed}}},
    [JUNCTION] = {ROWS(junction), .music = &crossing_lanes, .trips = 1, .seconds = 45, .bars = WALLS,
        .waves = true, .weather = {LEAVES, 8, -3, 2},
        .palette = {{0xa85, 0xca6, 0x764}, {0x655, 0x877, 0xbaa}, {0x311, 0x822, 0xc52, 0xf93, 0xfd5},
                    {0x357, 0x579, 0x9bc}, {0x334, 0x667, 0x889}}},
    [NIGHT] = {ROWS(night), .music = &crossing_theme, .trips = 1, .seconds = 50, .bars = TREES,
        .hoglets = true, .dark = true, .waves = true, .weather = {FIREFLIES, 8, 1, -1},
        .palette = {{0x134, 0x255, 0x023}, {0x113, 0x224, 0x446}, {0x001, 0x012, 0x123, 0x245, 0x88c},
                    {0x015, 0x127, 0x68c}}},
    [JAM_WORKS] = {ROWS(jam_works), .music = &crossing_lanes, .trips = 3, .seconds = 25, .bars = WALLS,
        .waves = true,
        .palette = {{0x8bb, 0xbdd, 0x588}, {0x556, 0x667, 0xccd}, {0x302, 0x814, 0xc25, 0xf68, 0xfe8},
                    {0xa13, 0xd35, 0xf9a}, {0xa76, 0xec9, 0xfed}}},
    [THIN_ICE] = {ROWS(thin_ice), .music = &crossing_theme, .trips = 1, .seconds = 50, .bars = TREES,
        .waves = true, .weather = {SNOW, 20, -1, 2},
        .palette = {{0xeef, 0xfff, 0xabd}, {0xbcd, 0xfff, 0xaab}, {0x134, 0x256, 0x9bd, 0xfff, 0xe33},
                    {0x147, 0x269, 0x8bd}}},
    [FINALE] = {ROWS(motorway), .music = &crossing_chase, .trips = 1, .seconds = 25, .bars = WALLS,
        .foe = ROAD_HOG, .dark = true, .weather = {RAIN, 24, -8, 16},
        .palette = {{0x354, 0x465, 0x243}, {0x324, 0x446, 0xa94}, {0x011, 0x122, 0x233, 0x355, 0xa5c},
                    {0}, {0x223, 0x445, 0x667}}},
    [STAGES] = {ROWS(way_home), .waves = true, .weather = {FIREFLIES, 10, -1, -1},
        .palette = {{0x365, 0x586, 0x244}, {0x214, 0x426, 0xaab}, {0x012, 0x224, 0x245, 0x467, 0xfb6},
                    {0x537, 0xa57, 0xfb7}, {0x737, 0xd66, 0xfb7}}},
};
// clang-format on

static const char *const names[STAGES] = {
    "RUSH HOUR",        "MILL RIVER", "HARVEST",  "JUNCTION",
    "FIND THE HOGLETS", "JAM WORKS",  "THIN ICE", "LURE HIM OVER THE CONKERS",
};

const Stages crossing_stages = {names, STAGES, 166, "THE LANES ARE QUIET AT LAST.\nSLEEP TIGHT!",
                                &crossing_theme};
