// A player's ship: flying, the nova, and being shot down.
#include "shooter.h"

enum { DIAGONAL_SPEED = SHIP_SPEED / 1000 * 707, WING_GAP = 56, WALL_CLEARANCE = 6 };
enum { NOVA_DAMAGE = 40, NOVA_SHIELD = SECONDS(1), NOVA_GLARE = MILLISECONDS(200) };

void ship_launch(Ship *ship, int player) {
    *ship = (Ship){.at = {PIXELS(HOME_X), PIXELS(HOME_Y + player * WING_GAP)},
                   .weapon = ship->weapon,
                   .power = ship->power};
}

const Ship *nearest_ship(const Shooter *game, Vector to) {
    const Ship *first = &game->ships[0], *second = &game->ships[1];
    if (game->flying < PLAYERS || second->down) {
        return first;
    }
    return first->down || abs(second->at.y - to.y) < abs(first->at.y - to.y) ? second : first;
}

static void blow_up(Shooter *game, Ship *ship) {
    game->fleck_count = 0;
    flecks_fireball(game, ship->at);
    flecks_ring(game, ship->at, FLARE, 16, PER_SECOND(260));
    flecks_explode(game, ship->at, 32);
    ship_launch(ship, ship - game->ships);
    ship->down = DOWN_TIME;
    ship->power -= ship->power > 0;
}

// The players share their lives, so the last takes both ships with it.
void ship_hit(Shooter *game, Ship *ship) {
    Round *round = &game->round;
    if (ship->down || ship->shield) {
        return;
    }
    round->lives--;
    round->shake = MILLISECONDS(500);
    round_cue(round, &shooter_shot_down);
    game->novas = max(game->novas, 1);
    for (Ship *other = game->ships; other < game->ships + game->flying; other++) {
        if (other != ship && !round->lives) {
            flecks_explode(game, other->at, 32);
            other->down = DOWN_TIME;
        }
    }
    blow_up(game, ship);
}

static void wait_to_return(Shooter *game, Ship *ship) {
    ship->down--;
    ship->shield = SHIELD_TIME;
    game->round.over |= !game->round.lives && ship->down <= ARRIVAL_TIME;
}

static void steer(Ship *ship, const Input *input) {
    const int across = input_x(input), down = input_y(input);
    const Fixed speed = across && down ? DIAGONAL_SPEED : SHIP_SPEED;
    ship->at.x = clamp(ship->at.x + across * speed, PIXELS(FIELD_LEFT), PIXELS(FIELD_RIGHT));
    ship->at.y = clamp(ship->at.y + down * speed, PIXELS(FIELD_TOP), PIXELS(FIELD_BOTTOM));
    ship->bank = approach(ship->bank, down * FULL_BANK, 1);
}

// A shielded ship slides along them.
static void meet_the_walls(Shooter *game, Ship *ship) {
    const Gap gap = gap_at(game, whole(ship->at.x));
    const Fixed clear =
        clamp(ship->at.y, PIXELS(gap.roof + WALL_CLEARANCE), PIXELS(gap.floor - WALL_CLEARANCE));
    if (clear != ship->at.y) {
        ship->at.y = clear;
        ship_hit(game, ship);
    }
}

static void set_off_nova(Shooter *game, Ship *ship) {
    game->novas--;
    game->glare = NOVA_GLARE;
    game->round.shake = MILLISECONDS(300);
    ship->shield = max(ship->shield, NOVA_SHIELD);
    round_cue(&game->round, &shooter_nova);
    game->fleck_count = 0;
    flecks_ring(game, ship->at, FLARE, 40, PER_SECOND(900));
    bullets_melt(game);
    for (Foe *foe = game->foes; foe < game->foes + MOST_FOES; foe++) {
        if (is_solid(foe) && is_on_screen(foe->at)) {
            foe_hurt(game, foe, NOVA_DAMAGE);
        }
    }
}

void ship_fly(Shooter *game, Ship *ship, const Input *input) {
    if (ship->down) {
        wait_to_return(game, ship);
        return;
    }
    ship->shield -= ship->shield > 0;
    ship->reload -= ship->reload > 0;
    steer(ship, input);
    if (input->held & BUTTON_A && !ship->reload) {
        shots_fire(game, ship);
    }
    if (input->pressed & BUTTON_B && game->novas && !game->melt) {
        set_off_nova(game, ship);
    }
    meet_the_walls(game, ship);
}
