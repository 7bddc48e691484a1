// The foes' guns, and their bullets.
#include "shooter.h"

enum { HARDEST_LAP = 3, POINT_BLANK = 80, WOBBLE = DEGREES(4), MELT_POINTS = 5 };

// In eighths: how much faster bullets fly, and how much of its cycle a gun leaves out.
static int fury(const Shooter *game) {
    const bool impatient = game->scene == FIGHT && game->clock > PATIENCE;
    return min(game->round.level / STAGES, HARDEST_LAP) + 2 * impatient;
}

static Angle aim_of(Shooter *game, const Gun *gun, const Foe *foe) {
    const Vector ship = nearest_ship(game, foe->at)->at;
    switch (gun->aim) {
    case AT_SHIP:
        return vector_angle((Vector){ship.x - foe->at.x, ship.y - foe->at.y}) +
               random_between(&game->round.random, -WOBBLE, WOBBLE);
    case AHEAD:
        return DEGREES(180) + gun->spin * (foe->clock % WHOLE_TURN);
    case OUTWARD:
        return foe->angle;
    default:
        return random_below(&game->round.random, WHOLE_TURN);
    }
}

static bool is_point_blank(const Shooter *game, const Foe *foe) {
    const Vector ship = nearest_ship(game, foe->at)->at;
    return foe->kind->motion != JOINTED && abs(ship.x - foe->at.x) < PIXELS(POINT_BLANK) &&
           abs(ship.y - foe->at.y) < PIXELS(POINT_BLANK);
}

void gun_fire(Shooter *game, const Gun *gun, const Foe *foe) {
    if (game->melt || !is_on_screen(foe->at) || is_point_blank(game, foe) ||
        game->bullet_count + gun->count > MOST_BULLETS) {
        return;
    }
    if (gun->launches) {
        foe_add(game, gun->launches, foe->at);
        round_cue(&game->round, &shooter_launch);
        return;
    }
    const Angle spread = gun->spread ? gun->spread : WHOLE_TURN / gun->count;
    const Angle first = aim_of(game, gun, foe) - gun->spread * (gun->count - 1) / 2;
    const Vector turn = angle_vector(spread, FIXED_ONE);
    Vector speed = angle_vector(first, gun->speed * (8 + fury(game)) * (PER_SECOND(1) / 8));
    const int to_the_rim = foe->kind->radius * MILLISECONDS(750) / gun->speed;
    for (int i = 0; i < gun->count; i++) {
        const Vector at = {foe->at.x + speed.x * to_the_rim, foe->at.y + speed.y * to_the_rim};
        game->bullets[game->bullet_count++] = speck_at(at, speed, 2 * gun->colour);
        speed = vector_times(speed, turn);
    }
    round_cue(&game->round, &shooter_foe_fires);
}

// A gun begins halfway through its cycle, so that its owner is seen first.
void gun_work(Shooter *game, const Gun *gun, const Foe *foe) {
    const int cycle = gun->cycle * (8 - fury(game)) / 8, time = (foe->clock + cycle / 2) % cycle;
    if (!time || (time < gun->volleys * gun->gap && time % gun->gap == 0)) {
        gun_fire(game, gun, foe);
    }
}

void bullets_melt(Shooter *game) {
    if (!game->melt) {
        round_score(&game->round, MELT_POINTS * game->bullet_count);
        game->melt = MELT_TIME;
    }
}

// The corner of the square in which a bullet hits a ship; far away for one that cannot be hit.
enum { REACH = (SHIP_RADIUS + BULLET_RADIUS) * FINE };
static Vector corner_of(const Shooter *game, int player) {
    const Ship *ship = &game->ships[player];
    if (player >= game->flying || ship->down || ship->shield || game->melt) {
        return (Vector){INT16_MIN, INT16_MIN};
    }
    return (Vector){(ship->at.x >> TO_FINE) - REACH, (ship->at.y >> TO_FINE) - REACH};
}

static inline bool is_within(const Speck *bullet, Vector corner) {
    return (unsigned)(bullet->x - corner.x) < 2 * REACH &&
           (unsigned)(bullet->y - corner.y) < 2 * REACH;
}

void bullets_update(Shooter *game) {
    if (game->melt == 1) {
        game->bullet_count = 0;
    }
    game->melt -= game->melt > 0;
    const Vector first = corner_of(game, 0), second = corner_of(game, 1);
    Speck *end = game->bullets + game->bullet_count;
    for (Speck *bullet = game->bullets; bullet < end; bullet++) {
        while (!speck_flies(bullet) && bullet < --end) {
            *bullet = *end;
        }
        if (is_within(bullet, first)) {
            ship_hit(game, &game->ships[0]);
        }
        if (is_within(bullet, second)) {
            ship_hit(game, &game->ships[1]);
        }
    }
    game->bullet_count = end - game->bullets;
}
