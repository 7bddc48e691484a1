// How each stage's map moves: its bands of parallax, its ripples, and what drifts in the air.
#include "cast.h"

// A band is its bottom line and its speed, and then any ripple: its size, its pitch and its pace.
static const Band sea_sky[] = {{256, 0}, {288, 0, 2, 40, 4}, {384, 0, 7, 70, 5}, {480, 0}};
static const Band sea_waves[] = {{96, 20},
                                 {160, 10},
                                 {224, 5},
                                 {288, 3},
                                 {294, 5},
                                 {300, 8},
                                 {306, 11},
                                 {312, 15},
                                 {320, 19},
                                 {336, 26, 2, 16, 5},
                                 {352, 36, 3, 14, 6},
                                 {384, 50, 5, 10, 5},
                                 {416, 70, 7, 8, 6},
                                 {480, 100, 10, 5, 5}};

static const Band cave_depths[] = {{128, 18}, {320, 8}, {380, 8, 3, 44, 4}, {480, 8, 6, 28, 4}};

static const Band far_towers[] = {{160, 0}, {480, 10}};
static const Band near_towers[] = {{160, 14}, {416, 36}, {480, 130}};

static const Band lava[] = {
    {112, 16}, {240, 4, 1, 20, 4}, {320, 4, 2, 30, 6}, {328, 9, 2, 30, 3}, {336, 14, 2, 30, 3},
    {352, 22}, {384, 34},          {416, 48},          {448, 62},          {480, 80}};
static const Band flames[] = {
    {352, 0}, {400, 56, 12, 15, 13}, {440, 56, 10, 15, 13}, {480, 56, 8, 15, 13}};

static const Band nebula[] = {{480, 2}};
static const Band ring_plane[] = {{320, 0},  {326, 6},  {332, 10}, {338, 15},  {344, 20}, {352, 26},
                                  {368, 36}, {384, 50}, {416, 72}, {448, 104}, {480, 150}};

static const Band corona[] = {{480, 0, 1, 21, 5}};
static const Band works[] = {{64, 120}, {96, 60}, {384, 0}, {416, 60}, {480, 120}};

const View views[STAGES] = {
    [SEA] = {&shooter_sea, sea_sky, sea_waves},
    [CAVES] = {&shooter_caves, cave_depths, .mote = SPORES, 60, -40, -10},
    [CITY] = {&shooter_city, far_towers, near_towers, .has_lightning = true, RAIN, 120, -240, 240},
    [FURNACE] = {&shooter_furnace, lava, flames, ADDITIVE, .mote = EMBERS, 75, -50, -40},
    [RINGS] = {&shooter_rings, nebula, ring_plane, .mote = STARS, 135, -14, 0},
    [ECLIPSE] = {&shooter_eclipse, corona, works, .mote = STREAKS, 150, -160, 0},
};
