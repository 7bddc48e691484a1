// The three weapons, and what their shots hit.
#include "shooter.h"

enum { MUZZLE = 28, SHOT_HALF_LENGTH = 12, SHOT_HALF_HEIGHT = 6 };
enum { SEEKER_SPEED = 9 * FINE, SEEKER_TURN = FINE * 3 / 4, SEEKER_LIFE = MILLISECONDS(1100) };

// Where a shot leaves the ship, in pixels below its nose, and its speed in pixels a frame.
typedef struct {
    int8_t y, dx, dy;
    uint8_t look;
} Barrel;

static const struct {
    uint8_t reload, barrels[POWERS];
    Barrel barrel[6];
} weapons[WEAPONS] = {
    [FAN] = {MILLISECONDS(150),
             {2, 4, 6},
             {{-7, 15, 0, FAN_SHOT},
              {7, 15, 0, FAN_SHOT},
              {-9, 15, -3, FAN_NEAR},
              {9, 15, 3, FAN_NEAR},
              {-10, 14, -6, FAN_WIDE},
              {10, 14, 6, FAN_WIDE}}},
    [LANCE] = {MILLISECONDS(120), {1, 1, 1}, {{0, 20, 0, LANCE_SHOT}}},
    [SEEKER] = {MILLISECONDS(200),
                {2, 3, 4},
                {{-10, 8, -4, SEEKER_SHOT},
                 {10, 8, 4, SEEKER_SHOT},
                 {0, 9, 0, SEEKER_SHOT},
                 {0, 4, 0, SEEKER_SHOT}}},
};

static const uint8_t damage_of[SHOT_LOOKS] = {2, 2, 2, 4, 6, 8, 2};

void shots_fire(Shooter *game, Ship *ship) {
    static const Tune *const sounds[WEAPONS] = {&shooter_fan_fires, &shooter_lance_fires,
                                                &shooter_seeker_fires};
    const Barrel *barrel = weapons[ship->weapon].barrel;
    const int count = weapons[ship->weapon].barrels[ship->power];
    if (game->shot_count + count > MOST_SHOTS) {
        return;
    }
    for (const Barrel *end = barrel + count; barrel < end; barrel++) {
        const Vector at = {ship->at.x + PIXELS(MUZZLE - barrel->dx),
                           ship->at.y + PIXELS(barrel->y)};
        game->shots[game->shot_count++] =
            speck_at(at, (Vector){PIXELS(barrel->dx), PIXELS(barrel->dy)},
                     barrel->look + (ship->weapon == LANCE ? ship->power : 0));
    }
    ship->reload = weapons[ship->weapon].reload;
    round_cue(&game->round, sounds[ship->weapon]);
}

// A bit for each foe, in every row and column of cells that it touches. A shot need only be tried
// against the foes that are in both its row and its column.
enum { CELL = 64, CELLS = 12 };
typedef struct {
    uint32_t rows[CELLS], columns[CELLS];
    const Foe *quarry; // of the seekers: the leftmost that is ahead of the ships
} Targets;

static void mark(uint32_t cells[CELLS], int middle, int reach, uint32_t bit) {
    const int last = min((middle + reach + CELL) / CELL, CELLS - 1);
    for (int cell = max(middle - reach + CELL, 0) / CELL; cell <= last; cell++) {
        cells[cell] |= bit;
    }
}

static void find_targets(const Shooter *game, Targets *targets) {
    for (int i = 0; i < MOST_FOES; i++) {
        const Foe *foe = &game->foes[i];
        if (!is_solid(foe) || !is_on_screen(foe->at)) {
            continue;
        }
        mark(targets->columns, whole(foe->at.x), foe->kind->radius + SHOT_HALF_LENGTH, 1u << i);
        mark(targets->rows, whole(foe->at.y), foe->kind->radius + SHOT_HALF_HEIGHT, 1u << i);
        if (foe->kind->health != ARMOUR && foe->at.x > nearest_ship(game, foe->at)->at.x &&
            (!targets->quarry || foe->at.x < targets->quarry->at.x)) {
            targets->quarry = foe;
        }
    }
}

static void seek(Speck *shot, const Foe *quarry) {
    const int across = quarry ? (quarry->at.x >> TO_FINE) - shot->x : VIDEO_WIDTH * FINE;
    const int down = quarry ? (quarry->at.y >> TO_FINE) - shot->y : 0;
    shot->dx = approach(shot->dx, clamp(across / 2, -SEEKER_SPEED, SEEKER_SPEED), SEEKER_TURN);
    shot->dy = approach(shot->dy, clamp(down / 8, -SEEKER_SPEED, SEEKER_SPEED), SEEKER_TURN);
}

// Says whether the shot is spent. A lance goes through armour, and through what it destroys.
static bool strikes(Shooter *game, const Speck *shot, Foe *foe) {
    const bool pierces = shot->look >= LANCE_SHOT && shot->look < SEEKER_SHOT;
    if (!foe->kind ||
        abs(whole(foe->at.x) - pixel(shot->x)) >= foe->kind->radius + SHOT_HALF_LENGTH ||
        abs(whole(foe->at.y) - pixel(shot->y)) >= foe->kind->radius + SHOT_HALF_HEIGHT ||
        (pierces && foe->kind->health == ARMOUR)) {
        return false;
    }
    flecks_scatter(game, place_of(shot), foe->kind->health == ARMOUR ? COLD_SPARK : HOT_SPARK, 1,
                   PER_SECOND(200));
    foe_hurt(game, foe, damage_of[shot->look]);
    return foe->kind || !pierces;
}

static bool is_spent(Shooter *game, const Speck *shot, const Targets *targets) {
    const unsigned x = shot->x + CELL * FINE, y = shot->y + CELL * FINE;
    uint32_t near = targets->columns[x / (CELL * FINE)] & targets->rows[y / (CELL * FINE)];
    for (Foe *foe = game->foes; near; near >>= 1, foe++) {
        if (near & 1 && strikes(game, shot, foe)) {
            return true;
        }
    }
    return false;
}

static bool is_in_rock(const Shooter *game, const Speck *shot) {
    const Gap gap = gap_at(game, pixel(shot->x));
    return shot->y < gap.roof * FINE || shot->y > gap.floor * FINE;
}

void shots_update(Shooter *game) {
    const bool has_walls = !stage_now(game)->view->front;
    Targets targets = {0};
    find_targets(game, &targets);
    for (int i = game->shot_count - 1; i >= 0; i--) {
        Speck *shot = &game->shots[i];
        if (shot->look == SEEKER_SHOT) {
            seek(shot, targets.quarry);
        }
        // A shot is seen to go a little way into rock, as only every second frame looks.
        if (++shot->age > SEEKER_LIFE || !speck_flies(shot) || is_spent(game, shot, &targets) ||
            (has_walls && (i + game->clock) % 2 && is_in_rock(game, shot))) {
            *shot = game->shots[--game->shot_count];
        }
    }
}
