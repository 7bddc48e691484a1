// The places, in their order.
#include "dino.h"

#define FLOOR(kind) {kind, 0, FLOOR_Y / CELL, VIDEO_WIDTH / PIECE, 0}
#define AT(x, y) (x) / 8, (y) / 8

// A stage's colours are eight of the sky, from the top down; five of the land; three of the grass;
// and three of the stone. Those that its scenery does not use are 0.
// clang-format off
const Stage stage_plans[STAGES + 1] = {
    [HOLLOW] = {
        &dino_room, &dino_hunt, .goal = 12, .nests = 7,
        .ledges = {FLOOR(TURF), {TURF, 13, 23, 7, 0}, {TURF, 0, 18, 7, 0}, {TURF, 26, 18, 7, 0},
                   {TURF, 9, 13, 11, 0}, {TURF, 0, 8, 4, 0}, {TURF, 32, 8, 4, 0}},
        .cast = {{UPPER_GHOST, AT(48, 56)}, {LOWER_GHOST, AT(584, 320)},
                 {ROAMING_GHOST, AT(568, 56)}},
        .mote_fall = -1,
        .colours = {0x214, 0x325, 0x436, 0x647, 0x857, 0xb66, 0xd86, 0xfa6,
                    0x957, 0x536, 0x425, 0x324, 0x446, 0x9e6, 0x4b5, 0x275, 0xa78, 0x756, 0x535},
    },
    [CAVE] = {
        &dino_cave, &dino_deep, .goal = 10, .nests = 6,
        .ledges = {FLOOR(TURF), {TURF, 0, 18, 4, 0}, {TURF, 32, 18, 4, 0}, {TURF, 16, 13, 4, 0},
                   {TURF, 0, 8, 4, 0}, {TURF, 32, 8, 4, 0},
                   {CRUMBLY, 9, 23, 3, 0}, {CRUMBLY, 25, 23, 3, 0},
                   {CRUMBLY, 9, 13, 2, 0}, {CRUMBLY, 27, 13, 2, 0}},
        .cast = {{BEETLE, AT(560, 424)}, {BEETLE, AT(304, 184)}, {BEETLE, AT(40, 424)},
                 {UPPER_GHOST, AT(304, 56)}},
        .mote_fall = 1, .depths = {8, 4, 0, 4, 8},
        .colours = {0x012, 0, 0x123, 0x134, 0x145, 0x85d, 0, 0xcaf,
                    0, 0, 0, 0, 0, 0x9fe, 0x3bb, 0x267, 0x78a, 0x557, 0x335},
    },
    [CLOUDS] = {
        &dino_clouds, &dino_hunt, .goal = 8, .nests = 6,
        .ledges = {{TURF, 16, 23, 4, 0}, {TURF, 0, 23, 4, 0}, {TURF, 32, 23, 4, 0},
                   {TURF, 0, 13, 4, 0}, {TURF, 32, 13, 4, 0}, {TURF, 17, 8, 3, 0},
                   {FERRY, 7, 18, 4, 18}, {FERRY, 25, 13, 3, -16},
                   {CRUMBLY, 11, 25, 1, 0}, {CRUMBLY, 27, 25, 1, 0}},
        .cast = {{GLIDER, AT(0, 0)}, {UPPER_GHOST, AT(304, 56)}, {GLIDER, AT(616, 0)}},
        .wind = 3, .depths = {2, 3, 4, 8, 16},
        .colours = {0x36b, 0x47c, 0x58d, 0x69d, 0x8ae, 0xbcf, 0xbcf, 0xeef,
                    0, 0, 0, 0, 0, 0xcf7, 0x6c4, 0x384, 0xda7, 0xa65, 0x644},
    },
    [POOL] = {
        &dino_clouds, &dino_deep, .goal = 12, .nests = 7,
        .sea = WATER, .sea_row = 17, .tide = 72,
        .ledges = {{TURF, 16, 10, 4, 0}, {TURF, 4, 15, 4, 0}, {TURF, 28, 15, 4, 0},
                   {TURF, 15, 19, 5, 0}, {TURF, 2, 23, 5, 0}, {TURF, 28, 23, 5, 0}, FLOOR(TURF)},
        .cast = {{FISH, AT(24, 416)}, {FISH, AT(592, 416)}, {GLIDER, AT(616, 0)},
                 {UPPER_GHOST, AT(32, 56)}},
        .wind = 1, .mote_fall = -2, .depths = {2, 0, 1, 2, 3},
        .colours = {0x549, 0x959, 0xd78, 0xfa8, 0x357, 0x234, 0xd9a, 0x824,
                    0, 0, 0, 0, 0, 0xfeb, 0xec8, 0xb86, 0xe89, 0xa57, 0x635},
    },
    [RIDGE] = {
        &dino_peaks, &dino_deep, .goal = 12, .nests = 7,
        .ledges = {FLOOR(ICE), {ICE, 4, 23, 5, 0}, {ICE, 26, 23, 5, 0}, {ICE, 14, 18, 6, 0},
                   {ICE, 2, 13, 5, 0}, {ICE, 28, 13, 5, 0}, {ICE, 15, 8, 5, 0}},
        .cast = {{ICICLE, AT(0, 0)}, {BEETLE, AT(304, 264)}, {ROAMING_GHOST, AT(40, 304)},
                 {ICICLE, AT(0, 0)}, {BEETLE, AT(40, 424)}},
        .mote_fall = 4, .depths = {1, 1, 3, 3, 8},
        .colours = {0x013, 0x124, 0x235, 0x346, 0x458, 0, 0x79b, 0xbde,
                    0x5ea, 0x277, 0, 0x123},
    },
    [WOOD] = {
        &dino_wood, &dino_hunt, .goal = 8, .nests = 6, .eggs_run = true,
        .ledges = {FLOOR(TURF), {TURF, 0, 17, 6, 0}, {TURF, 28, 17, 6, 0}, {TURF, 15, 13, 5, 0},
                   {TURF, 5, 6, 5, 0}, {TURF, 25, 6, 5, 0},
                   {SPRING, 12, 27, 1, 0}, {SPRING, 26, 27, 1, 0},
                   {SPRING, 2, 16, 1, 0}, {SPRING, 36, 16, 1, 0}},
        .cast = {{UPPER_GHOST, AT(304, 56)}, {LOWER_GHOST, AT(584, 352)},
                 {ROAMING_GHOST, AT(32, 56)}, {BEETLE, AT(304, 184)}},
        .mote_fall = -1, .depths = {4, 4, 4, 4, 4},
        .colours = {0x011, 0x132, 0x243, 0x354, 0, 0, 0, 0,
                    0, 0, 0, 0x322, 0x543, 0xde6, 0x8b3, 0x462, 0xa75, 0x753, 0x432},
    },
    [THROAT] = {
        &dino_cave, &dino_deep, .goal = 8, .nests = 6,
        .sea = LAVA, .sea_row = 25, .tide = 56,
        .ledges = {{TURF, 16, 24, 4, 0}, {TURF, 0, 18, 4, 0}, {TURF, 32, 18, 4, 0},
                   {TURF, 16, 14, 4, 0}, {TURF, 0, 8, 4, 0}, {TURF, 32, 8, 4, 0},
                   {LIFT, 9, 21, 3, -10}, {LIFT, 25, 11, 3, 10}, {CRUMBLY, 18, 19, 2, 0}},
        .cast = {{CINDER, AT(0, 0)}, {ROAMING_GHOST, AT(304, 56)}, {GLIDER, AT(0, 0)},
                 {CINDER, AT(0, 0)}},
        .mote_fall = -6, .depths = {8, 4, 0, 4, 8},
        .colours = {0x100, 0, 0x301, 0x511, 0x721, 0xf62, 0, 0xfd5,
                    0, 0, 0, 0, 0, 0xcbb, 0x988, 0x555, 0x866, 0x544, 0x322},
    },
    [CRATER] = {
        &dino_room, &dino_battle, .goal = 12, .nests = 6,
        .sea = LAVA, .sea_row = 27, .tide = 16,
        .ledges = {{TURF, 14, 23, 6, 0}, {TURF, 0, 18, 5, 0}, {TURF, 30, 18, 5, 0},
                   {TURF, 14, 13, 6, 0}, {TURF, 0, 8, 5, 0}, {TURF, 30, 8, 5, 0},
                   {CRUMBLY, 6, 23, 3, 0}, {CRUMBLY, 28, 23, 3, 0}, {FERRY, 12, 18, 2, 12}},
        .cast = {{KING, AT(304, 128)}, {EMBER, AT(0, 0)}, {CINDER, AT(0, 0)}, {EMBER, AT(0, 0)},
                 {EMBER, AT(0, 0)}},
        .mote_fall = -8,
        .colours = {0x001, 0x101, 0x202, 0x312, 0x512, 0x712, 0x922, 0xc42,
                    0x412, 0x223, 0x112, 0x100, 0, 0xcbb, 0x988, 0x555, 0x866, 0x544, 0x322},
    },
    [DAWN] = {
        &dino_room, &dino_theme,
        .ledges = {FLOOR(TURF), {TURF, 7, 23, 13, 0}},
        .mote_fall = -1,
        .colours = {0x46b, 0x57c, 0x78c, 0xa9c, 0xdab, 0xfba, 0xfda, 0xfeb,
                    0x8a8, 0x779, 0x668, 0x264, 0, 0xcf7, 0x6c4, 0x384, 0xda7, 0xa65, 0x644},
    },
};
// clang-format on

static const char *const names[STAGES] = {
    "FERN HOLLOW",  "CRUMBLE CAVE\nB OR UP SPITS FIRE",
    "CLOUD FERRY",  "TIDE POOL\nDOWN+A DIVES",
    "FROST RIDGE",  "BOUNCE WOOD",
    "MAGMA THROAT", "THE WRAITH KING\nEGGS ARE FIRE",
};

const Stages dino_stages = {names, STAGES, 100, "DAWN AT LAST!\nTHE EGGS HATCH", &dino_theme};
