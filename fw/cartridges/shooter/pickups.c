// Gems, which fly to a ship that comes near, and capsules, which offer each weapon in turn.
#include "shooter.h"

enum { GEM_POINTS = 20, SPARE_CAPSULE_POINTS = 500, GRAB = 26 * FINE, PULL = 110 * FINE };
enum { GEM_DRIFT = FINE * 3 / 2, CAPSULE_DRIFT = FINE, PULL_SPEED = 9 * FINE };

// Gems leave room for a capsule.
void pickup_drop(Shooter *game, Vector at, int look) {
    if (game->pickup_count >= MOST_PICKUPS - (look == GEM ? 2 : 0)) {
        return;
    }
    Random *random = &game->round.random;
    Speck *pickup = &game->pickups[game->pickup_count++];
    *pickup = speck_at(at, (Vector){0}, look);
    if (look == GEM) {
        pickup->dx = random_between(random, -3 * FINE, 3 * FINE);
        pickup->dy = random_between(random, -3 * FINE, 3 * FINE);
    } else {
        pickup->dx = -CAPSULE_DRIFT;
        pickup->age = random_below(random, WEAPONS) * CAPSULE_TURN;
    }
}

static void collect(Shooter *game, Ship *ship, const Speck *pickup) {
    if (pickup->look == GEM) {
        round_score(&game->round, GEM_POINTS);
        round_cue(&game->round, &shooter_chime);
        flecks_scatter(game, place_of(pickup), HOT_SPARK, 1, PER_SECOND(60));
        return;
    }
    round_score(&game->round, ship->power == POWERS - 1 ? SPARE_CAPSULE_POINTS : 0);
    round_cue(&game->round, &shooter_power_up);
    flecks_ring(game, ship->at, COLD_SPARK, 12, PER_SECOND(200));
    ship->weapon = capsule_weapon(pickup);
    ship->power = min(ship->power + 1, POWERS - 1);
}

// Says whether it is still there. Once the stage is won, gems come from anywhere.
static bool drifts(Shooter *game, Speck *pickup) {
    Ship *ship = &game->ships[nearest_ship(game, place_of(pickup)) - game->ships];
    const int across = (ship->at.x >> TO_FINE) - pickup->x;
    const int down = (ship->at.y >> TO_FINE) - pickup->y;
    const int distance = ship->down ? INT16_MAX : max(abs(across), abs(down));
    if (distance < GRAB) {
        collect(game, ship, pickup);
        return false;
    }
    if (pickup->look == CAPSULE) {
        const Gap gap = gap_at(game, pixel(pickup->x));
        pickup->y = clamp(pickup->y, (gap.roof + 40) * FINE, (gap.floor - 40) * FINE);
    } else if (distance < PULL || (game->round.act == STAGE_CLEARED && !ship->down)) {
        pickup->dx = approach(pickup->dx, clamp(across / 2, -PULL_SPEED, PULL_SPEED), FINE);
        pickup->dy = approach(pickup->dy, clamp(down / 4, -PULL_SPEED, PULL_SPEED), FINE);
    } else {
        pickup->dx = approach(pickup->dx, -GEM_DRIFT, FINE / 8);
        pickup->dy = approach(pickup->dy, 0, FINE / 8);
    }
    pickup->age = pickup->age + 1 < WEAPONS * CAPSULE_TURN ? pickup->age + 1 : 0;
    return speck_flies(pickup);
}

void pickups_update(Shooter *game) {
    for (int i = game->pickup_count - 1; i >= 0; i--) {
        if (!drifts(game, &game->pickups[i])) {
            game->pickups[i] = game->pickups[--game->pickup_count];
        }
    }
}
