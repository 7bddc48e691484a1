// The breeds of bug, and the swarm of each stage.
#include "invaders.h"

static const char *const names[STAGES] = {"MOON BASE", "WASP CANYON", "IRON TIDE", "WHEEL WORKS",
                                          "WORM WOOD", "DARK SIDE",   "FIRE RAIN", "MOTHERSHIP"};

const Stages invaders_stages = {names, STAGES, .name_y = 270, .ending_music = &invaders_theme,
                                .ending = "DAWN COMES TO THE MOONS.\nBUT ONE GOT AWAY..."};

// Letter, health, points and shot.
const Breed breeds[KINDS] = {
    [MOTH] = {'m', 1, 1, MISSILE},    [BEETLE] = {'b', 1, 1, MISSILE},
    [FIREFLY] = {'f', 1, 1, MISSILE}, [WASP] = {'w', 1, 2, NO_SHOT},
    [IRONCLAD] = {'I', 2, 1, ORB},    [HUB] = {'O', 6, 10, ORB},
    [HEAD] = {'H', 5, 10, ORB},       [SEGMENT] = {'s', 1, 1, ORB},
    [METEOR] = {'*', 1, 2, NO_SHOT},  [TURRET] = {'T', 8, 15, ORB},
    [CORE] = {'C', 36, 100, ORB},
};

// An Orbit is its speed, its lags by row and by column, and its reach across and down.
const Wave waves[STAGES] = {
    [MOON_BASE] = {"mmmmmm"
                   "bbbbbb"
                   "bbbbbb"
                   "ffffff"
                   "ffffff",
                   {PINK, AMBER, LIME, SKY, VIOLET},
                   .music = &invaders_march,
                   .shields = 0xf,
                   .missiles = 3,
                   .reload_time = MILLISECONDS(1000)},
    [WASP_CANYON] = {"www mm"
                     " wwwmm"
                     "  wwff"
                     "   wff"
                     "    ff",
                     {AMBER, AMBER, LIME, LIME, SKY},
                     .music = &invaders_march,
                     .shields = 0x9,
                     .missiles = 3,
                     .reload_time = MILLISECONDS(700),
                     .dive_time = MILLISECONDS(800),
                     .top = 64,
                     .column_pitch = 44,
                     .row_pitch = 30,
                     .orbits = {{4, 0, 0, 32, 0}, {16, 0, 24, 0, 3}}},
    [IRON_TIDE] = {" mmm  "
                   "ImmmI "
                   "IfffI "
                   "IfffI "
                   " III  ",
                   {PINK, PINK, AMBER, AMBER, AMBER},
                   .music = &invaders_theme,
                   .shields = 0xf,
                   .missiles = 5,
                   .reload_time = MILLISECONDS(400)},
    // Each row is a wheel, with a gap in its rim.
    [WHEEL_WORKS] = {"bIbIbO"
                     "fIfIfO"
                     "bIbIbO"
                     "fIfIfO"
                     "      ",
                     {AMBER, LIME, PINK, SKY},
                     .music = &invaders_march,
                     .shields = 0x6,
                     .missiles = MISSILES,
                     .reload_time = MILLISECONDS(240),
                     .top = 150,
                     .orbits = {{2, 64, 0, 112, 22}, {8, 75, 23, 27, 27}}},
    // Each row is a worm, with a head at each end.
    [WORM_WOOD] = {"Hsssss"
                   "Hsssss"
                   "Hsssss"
                   "Hsssss"
                   "      ",
                   {PINK, AMBER, SKY, LIME},
                   .music = &invaders_theme,
                   .shields = 0x9,
                   .missiles = 5,
                   .reload_time = MILLISECONDS(400),
                   .dive_time = MILLISECONDS(350),
                   .top = 92,
                   .row_pitch = 30,
                   .orbits = {{3, 64, -4, 140, 0}, {12, 90, -15, 0, 20}}},
    [DARK_SIDE] = {"ImImmI"
                   "mmmImm"
                   "mI mIm"
                   " mImm "
                   "      ",
                   {VIOLET, PINK, SKY, AMBER},
                   .music = &invaders_theme,
                   .shields = 0,
                   .missiles = 7,
                   .reload_time = MILLISECONDS(280),
                   .dive_time = MILLISECONDS(300),
                   .top = 84,
                   .row_pitch = 36,
                   .orbits = {{2, -118, 23, 130, 0}, {6, 0, 100, 12, 14}}},
    [FIRE_RAIN] = {"IfIf I"
                   "******"
                   "******"
                   "******"
                   "******",
                   {SKY, AMBER, AMBER, AMBER, AMBER},
                   .music = &invaders_march,
                   .shields = 0x9,
                   .missiles = 3,
                   .reload_time = MILLISECONDS(700),
                   .dive_time = MILLISECONDS(400),
                   .top = 76,
                   .column_pitch = 50,
                   .orbits = {{6, 0, 0, 15, 0}, {12, 0, -128, 0, 8}}},
    // The wasps wait behind the hull.
    [MOTHERSHIP] = {"      "
                    "      "
                    "      "
                    " wwwww"
                    " TTT C",
                    {[3] = LIME, PINK},
                    .music = &invaders_siege,
                    .shields = 0,
                    .missiles = MISSILES,
                    .reload_time = MILLISECONDS(380),
                    .dive_time = MILLISECONDS(750),
                    .top = 1,
                    .column_pitch = 32,
                    .row_pitch = 24,
                    .orbits = {{4, 0, 0, 70, 0}}},
};

int by_level(const Invaders *game, int first, int last) {
    return ramp(first, last, game->round.level, HARDEST_LEVEL);
}

int random_wait(Invaders *game, int usual) {
    const int percent = by_level(game, FIRST_WAIT_PERCENT, LAST_WAIT_PERCENT);
    const int time = usual * percent / (50 + 50 * game->round.players);
    return time / 2 + random_below(&game->round.random, time);
}
