// Sunward: fly from the evening sea to the machine that has eaten the sun.
#pragma once

#include "cast.h"

enum { START_LIVES = 3, MOST_LIVES = 9, START_NOVAS = 2, MOST_NOVAS = 4 };
enum { MOST_FOES = 24, MOST_SHOTS = 56, MOST_BULLETS = 256, MOST_FLECKS = 56, MOST_PICKUPS = 20 };
enum { FIELD_TOP = 40, FIELD_BOTTOM = 456, FIELD_LEFT = 32, FIELD_RIGHT = 608 };
enum { HOME_X = 112, HOME_Y = 240 };
enum { SHIP_SPEED = PER_SECOND(210), SHIP_RADIUS = 6, BULLET_RADIUS = 5, FULL_BANK = 8 };
enum {
    DOWN_TIME = MILLISECONDS(1500),
    ARRIVAL_TIME = MILLISECONDS(400), // the end of that, in which the next ship flies in
    SHIELD_TIME = MILLISECONDS(2500),
    MELT_TIME = MILLISECONDS(400),
    ALERT_TIME = MILLISECONDS(800),
    WARNING_TIME = SECONDS(3),
    PATIENCE = SECONDS(45), // of a boss, after which it fires faster
    BOSS_DEATH_TIME = MILLISECONDS(2500),
    FIREBALL_TIME = MILLISECONDS(700),
    FLASH_TIME = MILLISECONDS(130), // from one flash of a hurt foe to the next
};

// One of a crowd: a shot, a bullet, a fleck or a pick-up. Its place and speed are in FINE units.
typedef struct {
    int16_t x, y, dx, dy;
    uint8_t look, age;
} Speck;

typedef enum { FAN, LANCE, SEEKER, WEAPONS } Weapon;
enum { POWERS = 3 };

// The looks of shots, of flecks and of pick-ups.
enum { FAN_SHOT, FAN_NEAR, FAN_WIDE, LANCE_SHOT, SEEKER_SHOT = LANCE_SHOT + POWERS, SHOT_LOOKS };
typedef enum { HOT_SPARK, COLD_SPARK, FLARE, BLAST, FLECK_LOOKS } FleckLook;
enum { GEM, CAPSULE };

typedef struct {
    Vector at;
    uint8_t weapon, power;
    int8_t bank;    // up to FULL_BANK either way
    uint8_t reload; // these three are frames left
    uint8_t shield;
    uint8_t down;
} Ship;

typedef struct {
    const Kind *kind; // NULL for none
    Vector at, speed;
    Vector way; // in which a boss's part points
    Angle angle;
    int clock; // below 0 while only its alert shows
    int16_t health;
    uint8_t flash; // frames left
    bool hangs;    // from the roof
    bool pays;
} Foe;

typedef enum { WAVES, WARNING, FIGHT, VICTORY } Scene;

typedef struct {
    Round round;
    Scene scene;
    int clock;  // frames of this scene
    int travel; // frames' worth of scenery that have gone by
    int bonus_lives;
    uint8_t flying; // how many ships have joined
    uint8_t novas;
    uint8_t melt;  // frames left in which the bullets are harmless gold
    uint8_t glare; // frames left of a flash
    uint8_t phase; // of the fight
    int hurt;      // twelfths of a point of health that a boss has yet to lose
    struct {
        int16_t x, y, left;
    } fireball;
    Ship ships[PLAYERS];
    Foe foes[MOST_FOES]; // in a fight the first is the boss, and its parts follow
    int shot_count, bullet_count, fleck_count, pickup_count;
    Speck shots[MOST_SHOTS], bullets[MOST_BULLETS], flecks[MOST_FLECKS], pickups[MOST_PICKUPS];
} Shooter;

extern const Game shooter_game;
extern const Stages shooter_stages;

static inline const Stage *stage_now(const Shooter *game) {
    return &stages[game->round.level % STAGES];
}

static inline bool has_boss(const Shooter *game) {
    return game->scene >= FIGHT && game->foes[0].kind;
}

// Whether it can hit and be hit.
static inline bool is_solid(const Foe *foe) {
    return foe->kind && foe->clock >= 0;
}

static inline bool is_on_screen(Vector at) {
    return (unsigned)whole(at.x) < VIDEO_WIDTH && (unsigned)whole(at.y) < VIDEO_HEIGHT;
}

static inline int pixel(int fine) {
    return fine >> 5;
}

static inline Speck speck_at(Vector at, Vector speed, int look) {
    return (Speck){at.x >> TO_FINE, at.y >> TO_FINE, speed.x >> TO_FINE, speed.y >> TO_FINE, look};
}

static inline Vector place_of(const Speck *speck) {
    return (Vector){speck->x * (1 << TO_FINE), speck->y * (1 << TO_FINE)};
}

// Moves it on, and says whether it is still in sight.
static inline bool speck_flies(Speck *speck) {
    enum { MARGIN = 12 * FINE };
    const int x = speck->x + speck->dx, y = speck->y + speck->dy;
    speck->x = x;
    speck->y = y;
    return (unsigned)(x + MARGIN) < VIDEO_WIDTH * FINE + 2 * MARGIN &&
           (unsigned)(y + MARGIN) < VIDEO_HEIGHT * FINE + 2 * MARGIN;
}

// ship.c
void ship_launch(Ship *ship, int player);
void ship_fly(Shooter *game, Ship *ship, const Input *input);
void ship_hit(Shooter *game, Ship *ship);
const Ship *nearest_ship(const Shooter *game, Vector to);

// shots.c
void shots_fire(Shooter *game, Ship *ship);
void shots_update(Shooter *game);

// bullets.c
void gun_work(Shooter *game, const Gun *gun, const Foe *foe);
void gun_fire(Shooter *game, const Gun *gun, const Foe *foe);
void bullets_update(Shooter *game);
void bullets_melt(Shooter *game);

// foes.c
Foe *foe_add(Shooter *game, const Kind *kind, Vector at);
void foe_hurt(Shooter *game, Foe *foe, int damage);
void foe_destroy(Shooter *game, Foe *foe);
void foes_send(Shooter *game);
void foes_update(Shooter *game);

// boss.c
void boss_enter(Shooter *game);
void boss_fight(Shooter *game);
void boss_die(Shooter *game);

// pickups.c
enum { CAPSULE_TURN = MILLISECONDS(1400) }; // for which it offers each weapon
void pickup_drop(Shooter *game, Vector at, int look);
void pickups_update(Shooter *game);

static inline Weapon capsule_weapon(const Speck *capsule) {
    return capsule->age / CAPSULE_TURN;
}

// flecks.c
void flecks_scatter(Shooter *game, Vector at, FleckLook look, int count, Fixed speed);
void flecks_ring(Shooter *game, Vector at, FleckLook look, int count, Fixed speed);
void flecks_explode(Shooter *game, Vector at, int radius);
void flecks_fireball(Shooter *game, Vector at);
void flecks_update(Shooter *game);
void flecks_draw(const Shooter *game, int count);

// walls.c
typedef struct {
    int roof, floor;
} Gap;
// The open air at a column of the screen. Without walls it is far higher than the screen.
Gap gap_at(const Shooter *game, int x);

// draw.c and autoplay.c
void shooter_draw(const Shooter *game);
void shooter_draw_title(unsigned clock);
Buttons shooter_autoplay(const Shooter *game);
