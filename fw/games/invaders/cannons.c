// The cannons: driving, firing, and being hit. Two share their lives and their streak.
#include "invaders.h"

static void burn(Invaders *game, Cannon *cannon) {
    invaders_crackle(game, cannon->x + CANNON_WIDTH / 2, GROUND_Y, CANNON_WIDTH);
    if (cannon->wreck_frames == 1 && !game->round.lives) {
        game->round.over = true;
    } else if (--cannon->wreck_frames == 0) {
        cannon->safe_frames = SAFE_TIME;
    }
}

void cannon_drive(Invaders *game, Cannon *cannon, const Input *input) {
    if (cannon->wreck_frames) {
        burn(game, cannon);
    } else {
        cannon->safe_frames -= cannon->safe_frames > 0;
        cannon->reload_frames -= cannon->reload_frames > 0;
        cannon->x = clamp(cannon->x + input_x(input) * CANNON_SPEED, FIELD_LEFT, RIGHTMOST);
    }
}

// A fan's side shots leave with its middle one. A rapid gun fires whichever laser is free.
void cannon_fire(Invaders *game, Cannon *cannon, Shot lasers[LASERS]) {
    const Gift gun = cannon->gun;
    for (int i = 0; i < LASERS && cannon->reload_frames <= 0; i++) {
        Shot *laser = &lasers[i];
        const bool is_free = !laser->kind;
        if (is_free) {
            laser->kind = gun == LANCE_GUN ? LANCE : LASER;
            laser->x = PIXELS(cannon->x + MUZZLE);
            laser->y = PIXELS(CANNON_Y);
            laser->speed_x = gun == FAN_GUN ? ((i >> 1) - (i & 1)) * FAN_SPREAD : 0;
            laser->speed_y = PIXELS(-LASER_SPEED);
            cannon->reload_frames = gun == RAPID_GUN ? RAPID_TIME : 0;
            round_cue(&game->round, &invaders_fire);
        }
        if (gun != (is_free ? FAN_GUN : RAPID_GUN)) {
            return;
        }
    }
}

static void wreck(Invaders *game, Cannon *cannon) {
    cannon->wreck_frames = WRECK_TIME;
    cannon->gun = PLAIN_GUN;
    game->streak = game->ship.beam_clock = 0;
    game->round.shake = 2 * FLASH_TIME;
    game->flash_frames = FLASH_TIME;
    shots_clear(game);
    round_cue(&game->round, &invaders_wreck);
}

void cannons_lose(Invaders *game) {
    game->round.lives = 0;
    game->round.music = NULL;
    wreck(game, &game->cannons[0]);
    wreck(game, &game->cannons[1]);
}

static void hit(Invaders *game, Cannon *cannon) {
    if (--game->round.lives) {
        wreck(game, cannon);
    } else {
        cannons_lose(game);
    }
}

bool cannons_touch(Invaders *game, const Mask *mask) {
    for (Cannon *cannon = game->cannons; cannon < game->cannons + game->round.players; cannon++) {
        if (abs(cannon->x - mask->box.x) < CANNON_WIDTH &&
            !(cannon->safe_frames | cannon->wreck_frames)) {
            const Mask body =
                mask_of(&invaders_cannon, rolling_frame(cannon->x), cannon->x, CANNON_Y, false);
            if (masks_overlap(mask, &body, 1)) {
                hit(game, cannon);
                return true;
            }
        }
    }
    return false;
}
