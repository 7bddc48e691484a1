// Capsules, which fall from the second stage on.
#include "invaders.h"

void capsule_drop(Invaders *game, int x, int y) {
    if (game->round.level && !game->capsule.gift) {
        game->capsule.gift = FAN_GUN + random_below(&game->round.random, GIFTS - FAN_GUN);
        game->capsule.x = x;
        game->capsule.y = y;
        game->kills = 0;
    }
}

static void give(Invaders *game, Cannon *cannon, Gift gift) {
    if (gift == WALL) { // the shield nearest to the cannon
        shields_build(&game->shields, cannon->x / (VIDEO_WIDTH / SHIELDS), true);
    } else {
        cannon->gun = gift;
    }
    round_cue(&game->round, &invaders_bonus);
}

void capsule_fall(Invaders *game) {
    if (!game->capsule.gift || (game->capsule.y += CAPSULE_SPEED) < CANNON_Y - CAPSULE_SIZE) {
        return;
    }
    for (Cannon *cannon = game->cannons; cannon < game->cannons + game->round.players; cannon++) {
        if (abs(cannon->x - game->capsule.x) < CANNON_WIDTH && !cannon->wreck_frames) {
            give(game, cannon, game->capsule.gift);
            game->capsule.gift = PLAIN_GUN;
            return;
        }
    }
    if (game->capsule.y > GROUND_Y) {
        game->capsule.gift = PLAIN_GUN;
    }
}
