// The six bosses: their guns, their parts, and how those are joined.
#include "cast.h"

// clang-format off
//                              aim       colour count volleys gap cycle speed spread
static const Gun flick       = {OUTWARD,  RED,     1,   3,      8,   70,  120};
static const Gun fan_of_3    = {AT_SHIP,  PINK,    3,   1,      0,   90,  150, DEGREES(18)};
static const Gun fan_of_5    = {AT_SHIP,  PINK,    5,   2,     18,  110,  150, DEGREES(17)};
static const Gun fan_of_7    = {AT_SHIP,  PINK,    7,   3,     12,  120,  170, DEGREES(14)};
static const Gun halo        = {ANYWHERE, VIOLET, 20,   1,      0,   80,  105};
static const Gun great_halo  = {ANYWHERE, VIOLET, 28,   1,      0,   56,  110};
static const Gun pinch       = {OUTWARD,  RED,     3,   3,     10,  110,  160, DEGREES(20)};
static const Gun needle      = {AT_SHIP,  PINK,    1,   5,      6,  100,  230};
static const Gun chatter     = {OUTWARD,  RED,     2,   5,      7,  120,  210, DEGREES(7)};
static const Gun downwash    = {OUTWARD,  VIOLET,  4,   1,      0,   40,  100};
static const Gun silo        = {.volleys = 2, .gap = 30, .cycle = 170, .launches = &missile};
static const Gun breath      = {AT_SHIP,  VIOLET,  3,   9,      5,  140,  190, DEGREES(11)};
static const Gun scales      = {ANYWHERE, PINK,    5,   1,      0,  170,   90};
static const Gun whirl       = {AHEAD,    VIOLET,  4,   1,      0,    9,  115, .spin = DEGREES(1.4)};
static const Gun lash        = {OUTWARD,  RED,     3,   1,      0,   26,  120, DEGREES(10)};
static const Gun sunwheel    = {AHEAD,    RED,     6,   1,      0,   11,   85, .spin = DEGREES(0.9)};
static const Gun moonwheel   = {AHEAD,    VIOLET,  6,   1,      0,   13,   75, .spin = DEGREES(-0.7)};
static const Gun planet      = {AT_SHIP,  PINK,    3,   1,      0,  200,  140, DEGREES(12)};

//                          look                  motion     health points radius
static const Kind sail   = {&shooter_sail_still,   JOINTED, 0, 100,   400, 14, .gun = &flick};
static const Kind limb   = {&shooter_limb_still,   JOINTED, 0, ARMOUR,  0, 10};
static const Kind claw   = {&shooter_claw_still,   JOINTED, 0, 130,  1000, 22, .gun = &pinch};
static const Kind rotor  = {&shooter_rotor_still,  JOINTED, 0, 170,   800, 28, .gun = &downwash};
static const Kind cannon = {&shooter_cannon_still, JOINTED, 0, 170,   800, 14, .gun = &chatter};
static const Kind coil   = {&shooter_coil_still,   JOINTED, 0, ARMOUR,  0, 19, .gun = &scales};
static const Kind tail   = {&shooter_tail_still,   JOINTED, 0, 100,  2000, 16, .gun = &needle};
static const Kind plate  = {&shooter_plate_still,  JOINTED, 0, ARMOUR,  0, 20};
static const Kind lancer = {&shooter_lancer_still, JOINTED, 0, 130,   800, 16, .gun = &lash};
static const Kind wheel  = {&shooter_wheel_still,  JOINTED, 0, ARMOUR,  0,  0};
static const Kind arm    = {&shooter_arm_still,    JOINTED, 0, 200,  1500, 19, .gun = &planet};

#define SAIL(n) {&sail, .reach = 100, .overhang = 28, DEGREES(72 * (n)), DEGREES(0.8)}
static const Part mill[] = {SAIL(0), SAIL(1), SAIL(2), SAIL(3), SAIL(4)};

// A shoulder, an elbow and a claw, above the body (-1) or below it (1).
#define ARM(side, first) \
    {&limb, 0, -4, 30 * (side), 46, 24, DEGREES(180 - 78 * (side)), 0, DEGREES(18 * (side)), \
     .mirrored = (side) > 0}, \
    {&limb, (first), 0, 0, 46, 24, DEGREES(48 * (side)), 0, DEGREES(22 * (side)), 30, \
     .mirrored = (side) > 0}, \
    {&claw, (first) + 1, 0, 0, 24, 4, DEGREES(32 * (side)), 0, DEGREES(20 * (side)), 90, \
     .mirrored = (side) < 0}
static const Part crab[] = {ARM(-1, 1), ARM(1, 4)};

static const Part warden[] = {
    {&rotor,  0,  20, -82, .spin = DEGREES(7)},
    {&rotor,  0,  20,  82, .spin = DEGREES(-7)},
    {&cannon, 0, -16, -42, 22, 22, DEGREES(180), .aims = true, .in_front = true},
    {&cannon, 0, -16,  42, 22, 22, DEGREES(180), .aims = true, .in_front = true},
};

#define COIL(n) {&coil, (n), 0, 0, 32, 0, 0, 0, DEGREES(25), 28 * (n)}
static const Part wyrm[] = {
    {&coil, 0, 14, 0, 30, 0, 0, 0, DEGREES(30)}, COIL(1), COIL(2), COIL(3), COIL(4), COIL(5), COIL(6),
    {&tail, 7, 0, 0, 44, 0, 0, 0, DEGREES(30), 190},
};

#define PLATE(n) {&plate, .reach = 82, .angle = DEGREES(90 * (n)), DEGREES(1.1)}
#define LANCER(n) {&lancer, .reach = 132, .angle = DEGREES(120 * (n)), DEGREES(-0.6)}
static const Part bastion[] = {
    PLATE(0), PLATE(1), PLATE(2), PLATE(3), LANCER(0), LANCER(1), LANCER(2),
};

#define PLANET(n) {&arm, .reach = 148, .overhang = 30, DEGREES(90 * (n)), DEGREES(0.45)}
static const Part orrery[] = {
    {&wheel, .spin = DEGREES(-1.2)}, PLANET(0), PLANET(1), PLANET(2), PLANET(3),
    {&wheel, .spin = DEGREES(0.45), .zoom = 2},
};

#define PARTS(parts) parts, COUNT_OF(parts)

// A name, a body, parts, where it roams and how fast, and its guns.
const Boss bosses[STAGES] = {
    {"THE TIDE MILL", {&shooter_mill_still, JOINTED, 0, 520, 3000, 40}, PARTS(mill), 490, 24, 80, 110,
     {{&fan_of_3}, {&fan_of_5}, {&fan_of_5, &halo}}},
    {"GEODE CRAB", {&shooter_crab_still, JOINTED, 0, 700, 4000, 40}, PARTS(crab), 510, 50, 70, 130,
     {{&halo}, {&halo, &needle}, {&great_halo, &needle}}},
    {"NIGHT WARDEN", {&shooter_warden_still, JOINTED, 0, 800, 5000, 38}, PARTS(warden), 510, 40, 100, 150,
     {{&silo, &fan_of_3}, {&silo, &fan_of_5}, {&silo, &fan_of_7, &halo}}},
    {"JADE WYRM", {&shooter_wyrm_still, JOINTED, 0, 800, 6000, 32}, PARTS(wyrm), 390, 70, 130, 170,
     {{&breath}, {&breath, &halo}, {&breath, &whirl}}},
    {"RING BASTION", {&shooter_bastion_still, JOINTED, 0, 640, 7000, 40}, PARTS(bastion), 470, 30, 60, 100,
     {{&fan_of_5}, {&whirl, &needle}, {&whirl, &fan_of_7, &halo}}},
    {"THE ORRERY", {&shooter_heart_still, JOINTED, 0, 1500, 15000, 42}, PARTS(orrery), 470, 20, 40, 80,
     {{&great_halo, &fan_of_7}, {&sunwheel, &fan_of_7, &needle}, {&sunwheel, &moonwheel, &breath}}},
};
// clang-format on
