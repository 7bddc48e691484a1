// The cannons' lasers and the bugs' missiles. A shot is spent on the first thing that it touches,
// but a lance goes on through what it kills.
#include "invaders.h"

#include <string.h>

static const Burst chips = {&invaders_spark_fade, 2, PER_SECOND(120), PER_SECOND_SQUARED(300)};

void shots_clear(Invaders *game) {
    memset(game->shots, 0, sizeof game->shots);
}

// A missile falls straight, and an orb is aimed at a cannon. The core throws three in a spread.
static void drop(Invaders *game, const Bug *bug) {
    const Fixed speed = by_level(game, FIRST_MISSILE_SPEED, LAST_MISSILE_SPEED);
    const Fixed aim = speed / (GROUND_Y - bug->y) * (prey_x(game, bug) - bug->x);
    const Fixed spread = bug->kind == CORE ? ORB_SPREAD : 0;
    Fixed aside = -spread;
    for (Shot *shot = game->shots; shot < game->shots + game->wave->missiles && aside <= spread;
         shot++) {
        if (!shot->kind) {
            shot->kind = breeds[bug->kind].shot;
            shot->x = PIXELS(bug->x + MUZZLE);
            shot->y = PIXELS(bug->y + BUG_HEIGHT - SHOT_HEIGHT);
            shot->speed_x = 0;
            shot->speed_y = speed;
            if (shot->kind == ORB) {
                shot->speed_x = clamp(aim, -ORB_SWERVE, ORB_SWERVE) + aside;
                round_cue(&game->round, &invaders_spit);
            }
            aside += ORB_SPREAD;
            game->swarm.reload_frames = random_wait(game, game->wave->reload_time);
        }
    }
}

void shots_drop_missile(Invaders *game) {
    Swarm *swarm = &game->swarm;
    if (--swarm->reload_frames >= 0) {
        return;
    }
    const int dice = random_below(&game->round.random, BUGS);
    const Bug *bug = game->wave->top ? &swarm->bugs[dice] : swarm_lowest(swarm, dice % COLUMNS);
    if (bug && bug->health && breeds[bug->kind].shot && bug->errand == IN_PLACE) {
        drop(game, bug);
    }
}

static Mask shot_mask(const Shot *shot) {
    return mask_of(&invaders_shot, shot_frame(shot), whole(shot->x), whole(shot->y), false);
}

static void spend(Invaders *game, Shot *shot, Tint tint) {
    shot->kind = NO_SHOT;
    particles_burst(&game->particles, &chips, whole(shot->x), whole(shot->y) + SHOT_HEIGHT / 2,
                    tint);
    round_cue(&game->round, &invaders_chip);
}

static Bug *bug_in_the_way(Swarm *swarm, const Mask *beam) {
    const int left = beam->box.x - BUG_WIDTH, top = beam->box.y - BUG_HEIGHT;
    Bug *bug = swarm->bugs;
    do {
        if ((unsigned)(bug->x - left) < BUG_WIDTH + SHOT_WIDTH && bug->health &&
            (unsigned)(bug->y - top) < BUG_HEIGHT + SHOT_HEIGHT) {
            const Mask body = bug_mask(bug);
            if (masks_overlap(beam, &body, 1)) {
                return bug;
            }
        }
    } while (++bug < swarm->bugs + BUGS);
    return NULL;
}

static Shot *missile_in_the_way(Invaders *game, const Mask *beam) {
    for (Shot *missile = game->shots; missile < game->shots + MISSILES; missile++) {
        if (missile->kind && abs(whole(missile->x) - beam->box.x) < SHOT_WIDTH) {
            const Mask bolt = shot_mask(missile);
            if (masks_overlap(beam, &bolt, 1)) {
                return missile;
            }
        }
    }
    return NULL;
}

static bool hits_saucer(Invaders *game, const Mask *beam) {
    Saucer *saucer = &game->saucer;
    if (!saucer->direction) {
        return false;
    }
    const Mask body =
        mask_of(&invaders_saucer, rolling_frame(saucer->x), saucer->x, SAUCER_Y, false);
    if (!masks_overlap(beam, &body, 1)) {
        return false;
    }
    const int x = saucer->x + SAUCER_WIDTH / 2;
    saucer->direction = 0;
    invaders_pay(game, SAUCER_POINTS * (1 + random_below(&game->round.random, SAUCER_PRIZES)), x,
                 SAUCER_Y);
    round_cue(&game->round, &invaders_bonus);
    invaders_explode(game, x, SAUCER_Y + 10, SKY);
    capsule_drop(game, saucer->x, SAUCER_Y);
    return true;
}

static bool hits_hull(const Invaders *game, const Mask *beam) {
    const Bug *core = &game->swarm.bugs[CORE_PLACE];
    return game->stage == MOTHERSHIP && beam->box.y < core->y - CORE_DEPTH + HULL_HEIGHT &&
           (unsigned)(beam->box.x - MUZZLE - core->x + HULL_REACH) < 2 * HULL_REACH;
}

// Returns whether the laser is spent. Streaks begin with the second stage, and a miss ends one
// unless it is by a side of a fan.
static bool strikes(Invaders *game, Shot *laser, const Mask *beam) {
    Bug *bug = bug_in_the_way(&game->swarm, beam);
    if (bug) {
        bug_hurt(game, bug, laser->kind == LANCE ? LANCE_DAMAGE : 1);
        game->streak +=
            game->round.level && game->streak < (TOP_MULTIPLE - 1) * HITS_FOR_A_MULTIPLE;
        return bug->health || laser->kind != LANCE;
    }
    Shot *missile = missile_in_the_way(game, beam);
    if (missile) {
        spend(game, missile, AMBER);
        return true;
    }
    if (beam->box.y <= FIELD_TOP || hits_hull(game, beam)) {
        game->streak = laser->speed_x ? game->streak : 0;
        return true;
    }
    return hits_saucer(game, beam);
}

void shots_fly(Invaders *game) {
    for (Shot *shot = game->shots; shot < game->shots + SHOTS; shot++) {
        if (!shot->kind) {
            continue;
        }
        shot->x += shot->speed_x;
        shot->y += shot->speed_y;
        const bool rising = shot->speed_y<0, is_low = shot->y> PIXELS(SHIELD_Y - SHOT_HEIGHT);
        if (!rising && !is_low) {
            continue; // a missile has nothing to hit up there
        }
        const Mask mask = shot_mask(shot);
        if (is_low && shields_stop(&game->shields, &mask, whole(shot->speed_y))) {
            spend(game, shot, SKY);
        } else if (rising) {
            shot->kind = strikes(game, shot, &mask) ? NO_SHOT : shot->kind;
        } else if (!cannons_touch(game, &mask) && mask.box.y + SHOT_HEIGHT >= GROUND_Y) {
            spend(game, shot, AMBER);
        }
    }
}
