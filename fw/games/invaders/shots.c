// The cannon's laser and the bugs' missiles. A shot is spent on the first thing that it touches.
#include "invaders.h"

static const Burst chips = {&invaders_spark_fade, 3, PER_SECOND(120), PER_SECOND_SQUARED(300)};

void shots_fire_laser(Invaders *game) {
    if (!game->laser.flying) {
        // A pixel of art to the left of the middle, since a shot is an odd number of them wide.
        const int x = game->cannon_x + (CANNON_WIDTH - SHOT_WIDTH - ZOOM) / 2;
        game->laser = (Shot){true, x, PIXELS(CANNON_Y), PIXELS(-LASER_SPEED)};
        round_cue(&game->round, &invaders_fire);
    }
}

void shots_drop_missile(Invaders *game) {
    if (game->reload_frames) {
        game->reload_frames--;
        return;
    }
    Random *random = &game->round.random;
    const Bug *bug = swarm_lowest(&game->swarm, random_below(random, COLUMNS));
    for (Shot *missile = game->missiles; bug && missile < game->missiles + MISSILES; missile++) {
        if (!missile->flying) {
            *missile = (Shot){true, bug->x + (BUG_WIDTH - SHOT_WIDTH - ZOOM) / 2,
                              PIXELS(bug->y + BUG_HEIGHT - SHOT_HEIGHT),
                              by_level(game, FIRST_MISSILE_SPEED, LAST_MISSILE_SPEED)};
            const int time = by_level(game, FIRST_RELOAD_TIME, LAST_RELOAD_TIME);
            game->reload_frames = time / 2 + random_below(random, time);
            return;
        }
    }
}

static bool touches(const Mask *shot, const Sheet *sheet, int frame, int x, int y) {
    const Mask target = mask_of(sheet, frame, x, y, false);
    return masks_overlap(shot, &target, 1);
}

static void chip(Invaders *game, const Mask *shot, Tint tint) {
    particles_burst(&game->particles, &chips, shot->box.x, shot->box.y + SHOT_HEIGHT / 2, tint);
    round_cue(&game->round, &invaders_chip);
}

static bool hits_bug(Invaders *game, const Mask *laser) {
    for (Bug *bug = game->swarm.bugs; bug < game->swarm.bugs + BUGS; bug++) {
        if (boxes_overlap(&laser->box, &(Box){bug->x, bug->y, BUG_WIDTH, BUG_HEIGHT}) &&
            bug->alive && touches(laser, &invaders_bug, bug->pose, bug->x, bug->y)) {
            bug->alive = false;
            game->swarm.living--;
            round_score(&game->round, 1);
            round_cue(&game->round, &invaders_squash);
            invaders_explode(game, bug->x + BUG_WIDTH / 2, bug->y + BUG_HEIGHT / 2, bug->row);
            return true;
        }
    }
    return false;
}

static bool hits_saucer(Invaders *game, const Mask *laser) {
    Saucer *saucer = &game->saucer;
    if (!saucer->direction ||
        !touches(laser, &invaders_saucer, rolling_frame(saucer->x), saucer->x, SAUCER_Y)) {
        return false;
    }
    saucer->direction = 0;
    saucer->prize = SAUCER_POINTS * (1 + random_below(&game->round.random, SAUCER_PRIZES));
    saucer->prize_frames = PRIZE_TIME;
    round_score(&game->round, saucer->prize);
    round_cue(&game->round, &invaders_bonus);
    invaders_explode(game, saucer->x + SAUCER_WIDTH / 4, SAUCER_Y + 10, PINK);
    invaders_explode(game, saucer->x + SAUCER_WIDTH * 3 / 4, SAUCER_Y + 10, SKY);
    return true;
}

// Moves a shot, and returns whether it has got past the shields to where `mask` now says.
static bool advance(Invaders *game, Shot *shot, Mask *mask) {
    if (!shot->flying) {
        return false;
    }
    shot->y += shot->speed;
    *mask = mask_of(&invaders_shot, shot_frame(shot), shot->x, whole(shot->y), false);
    if (shields_stop(game->shields, mask, shot->speed < 0)) {
        shot->flying = false;
        chip(game, mask, SKY);
    }
    return shot->flying;
}

bool shots_fly(Invaders *game) {
    Shot *laser = &game->laser;
    Mask beam, bolt;
    if (advance(game, laser, &beam)) {
        laser->flying =
            !hits_bug(game, &beam) && !hits_saucer(game, &beam) && beam.box.y > FIELD_TOP;
    }
    for (Shot *missile = game->missiles; missile < game->missiles + MISSILES; missile++) {
        if (!advance(game, missile, &bolt)) {
            continue;
        }
        if (!game->safe_frames && touches(&bolt, &invaders_cannon, rolling_frame(game->cannon_x),
                                          game->cannon_x, CANNON_Y)) {
            return true;
        }
        const bool shot_down = laser->flying && masks_overlap(&beam, &bolt, 1);
        if (shot_down || bolt.box.y + SHOT_HEIGHT >= GROUND_Y) {
            missile->flying = false;
            laser->flying &= !shot_down;
            chip(game, &bolt, AMBER);
        }
    }
    return false;
}
