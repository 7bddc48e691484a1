// The foes of the waves, and their guns.
#include "cast.h"

// clang-format off
//                              aim       colour  count volleys gap cycle speed spread
static const Gun pot_shot    = {AT_SHIP,  PINK,    1,   1,      0,  150,  150};
static const Gun quick_shot  = {AT_SHIP,  PINK,    1,   1,      0,  110,  190};
static const Gun broadside   = {AT_SHIP,  PINK,    5,   2,     20,  130,  130, DEGREES(16)};
static const Gun triple      = {AT_SHIP,  RED,     1,   3,      9,  110,  170};
static const Gun pulse       = {ANYWHERE, PINK,   12,   1,      0,  110,   95};
static const Gun trident     = {AT_SHIP,  RED,     3,   1,      0,  120,  170, DEGREES(18)};
static const Gun rack        = {.volleys = 2, .gap = 24, .cycle = 130, .launches = &missile};
static const Gun spite       = {AT_SHIP,  VIOLET,  3,   1,      0,    1,  150, DEGREES(22)};
static const Gun wing_dust   = {AHEAD,    VIOLET,  6,   8,      7,  120,  120, .spin = DEGREES(1.3)};
static const Gun shrapnel    = {ANYWHERE, RED,    14,   1,      0,    1,  130};
static const Gun fuse        = {ANYWHERE, RED,    14,   1,      0,  280,  130};
static const Gun salvo       = {AT_SHIP,  PINK,    3,   5,      7,  120,  200, DEGREES(13)};
static const Gun stare       = {AT_SHIP,  PINK,   18,   2,     16,  110,  125};

//                    look                   motion     speed health points radius
const Kind carrier = {&shooter_carrier_blink, WEAVES,     90,   6,    50,   16, .carries = true};

const Kind gull    = {&shooter_gull_flap,     WEAVES,    150,   4,    50,   14, .gun = &pot_shot};
const Kind fish    = {&shooter_fish_leap,     LEAPS,      90,   2,   100,   14, .tilts = true};
const Kind blimp   = {&shooter_blimp_fly,     HOVERS,    110,  70,   500,   26, .gun = &broadside};

const Kind bat     = {&shooter_bat_flap,      SWOOPS,    190,   4,    60,   13};
const Kind turret  = {&shooter_turret_glow,   STANDS,      0,  14,   200,   17, .gun = &triple};
const Kind spike   = {&shooter_spike_glint,   DROPS,       0,   6,   100,   13};
const Kind jelly   = {&shooter_jelly_swim,    BOUNCES,    70,  44,   300,   20, .gun = &pulse};

const Kind racer   = {&shooter_racer_fly,     OVERTAKES, 250,   4,   150,   14, .gun = &quick_shot};
const Kind drone   = {&shooter_drone_spin,    STRAIGHT,  140,   8,   100,   13, .gun = &trident};
const Kind missile = {&shooter_missile_fly,   SWOOPS,    220,   2,     0,   10, .tilts = true};
const Kind copter  = {&shooter_copter_fly,    HOVERS,    140,  90,   600,   25, .gun = &rack};

const Kind cinder  = {&shooter_cinder_roll,   LEAPS,      60, ARMOUR,  0,   12};
const Kind wisp    = {&shooter_wisp_burn,     WEAVES,    170,   6,   100,   13, .last_gun = &spite};
const Kind moth    = {&shooter_moth_flap,     HOVERS,    130, 110,   700,   26, .gun = &wing_dust};

const Kind boulder = {&shooter_boulder_roll,  BOUNCES,    75,  44,   300,   32, .tumbles = true,
                      .splits_into = &stone};
const Kind stone   = {&shooter_stone_roll,    BOUNCES,   140,   6,    50,   12};
const Kind mine    = {&shooter_mine_tick,     SWOOPS,     90,  16,   200,   15, .gun = &fuse,
                      .last_gun = &shrapnel};
const Kind frigate = {&shooter_frigate_fly,   HOVERS,    170, 100,   800,   22, .gun = &salvo};

const Kind dart    = {&shooter_dart_fly,      SWOOPS,    260,   6,   100,   12, .gun = &quick_shot};
const Kind cog     = {&shooter_cog_spin,      BOUNCES,   150, ARMOUR,  0,   18};
const Kind watcher = {&shooter_watcher_blink, WARPS,     150,  70,   800,   22, .gun = &stare};
// clang-format on
