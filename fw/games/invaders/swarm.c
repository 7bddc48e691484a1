// The swarm: how it is drawn up, how it marches, and what a hit does to a bug.
#include "invaders.h"

enum { SWARM_X = (VIDEO_WIDTH - (COLUMNS - 1) * COLUMN_PITCH - BUG_WIDTH) / 2 };
enum { PALE_TIME = MILLISECONDS(70) };

void swarm_start(Invaders *game) {
    Swarm *swarm = &game->swarm;
    const Wave *wave = game->wave;

    const int top = wave->top ? ARRIVAL_Y : SWARM_Y;
    *swarm = (Swarm){.direction = 1};
    for (int i = 0; i < BUGS; i++) {
        Bug *bug = &swarm->bugs[i];
        const int row = ROWS - 1 - i / COLUMNS, column = i % COLUMNS;
        bug->row = (uint8_t)row;
        bug->column = (uint8_t)column;
        bug->tint = wave->tints[row];
        bug->x = (int16_t)(SWARM_X + column * COLUMN_PITCH);
        bug->y = (int16_t)(top + row * ROW_PITCH);
        for (int kind = 0; kind < KINDS; kind++) {
            if (breeds[kind].letter ==
                wave->layout[row * HALF_ROW + min(column, COLUMNS - 1 - column)]) {
                bug->kind = (uint8_t)kind;
                bug->health = breeds[kind].health;
                swarm->living++;
            }
        }
    }
}

Bug *swarm_lowest(Swarm *swarm, int column) {
    for (int i = column; i < BUGS; i += COLUMNS) {
        if (swarm->bugs[i].health) {
            return &swarm->bugs[i];
        }
    }
    return NULL;
}

Mask bug_mask(const Bug *bug) {
    return mask_of(&invaders_bug, bug_frame(bug), bug->x, bug->y, bug->flap);
}

void bug_burst(Invaders *game, Bug *bug) {
    bug->health = 0;
    game->swarm.living--;
    game->ship.turrets -= bug->kind == TURRET;
    round_cue(&game->round, &invaders_squash);
    invaders_explode(game, bug->x + BUG_WIDTH / 2, bug->y + BUG_HEIGHT / 2, bug->tint);
}

static void shoot_down(Invaders *game, Bug *bug) {
    const Breed *breed = &breeds[bug->kind];
    bug_burst(game, bug);
    invaders_pay(game, breed->points * multiple(game) << (bug->errand == DIVING),
                 bug->x + BUG_WIDTH / 2, bug->y);
    if (breed->health > LANCE_DAMAGE) {
        game->round.shake = FLASH_TIME;
        round_cue(&game->round, &invaders_crash);
    }
    if (++game->kills >= KILLS_FOR_A_CAPSULE) {
        capsule_drop(game, bug->x, bug->y);
    }
}

void bug_hurt(Invaders *game, Bug *bug, int damage) {
    if (bug->kind == CORE && game->ship.turrets) {
        return;
    }
    if (bug->health <= damage) {
        shoot_down(game, bug);
    } else {
        bug->health = (uint8_t)(bug->health - damage);
        bug->pale_until = (uint16_t)(game->swarm.time + PALE_TIME);
        round_cue(&game->round, &invaders_clang);
        if (bug->kind == IRONCLAD) { // under the armour is a beetle
            bug->kind = BEETLE;
        }
    }
}

// A bug that holds its place low down changes the music, and one that lands ends the game.
void bug_threaten(Invaders *game, const Bug *bug) {
    if (bug->y > DANGER_Y) {
        game->round.music = &invaders_danger;
    }
    if (bug->y + BUG_HEIGHT > CANNON_Y) {
        cannons_lose(game);
    }
}

// The effort is shared among the living, so the fewer they are, the faster each one goes.
Fixed swarm_effort(const Invaders *game) {
    return by_level(game, FIRST_MARCH_SPEED, LAST_MARCH_SPEED) * (game->swarm.living + HURRY);
}

// Once every bug has stepped, the swarm drops and turns if another stride would cross the edge.
static void start_ripple(Invaders *game) {
    Swarm *swarm = &game->swarm;
    swarm->next = 0;
    swarm->dropping = false;
    for (const Bug *bug = swarm->bugs; bug < swarm->bugs + BUGS; bug++) {
        const int x = bug->x + swarm->direction * STRIDE;
        if (bug->health && (x < FIELD_LEFT || x > RIGHTMOST)) {
            swarm->dropping = true;
            swarm->direction = -swarm->direction;
            round_cue(&game->round, &invaders_tramp);
            return;
        }
    }
}

static Bug *next_to_step(Invaders *game) {
    Swarm *swarm = &game->swarm;
    for (;;) {
        if (swarm->next == BUGS) {
            start_ripple(game);
        }
        Bug *bug = &swarm->bugs[swarm->next++];
        if (bug->health) {
            return bug;
        }
    }
}

void swarm_march(Invaders *game) {
    Swarm *swarm = &game->swarm;
    swarm->effort += swarm_effort(game);
    while (swarm->living && swarm->effort >= PIXELS(STRIDE)) {
        swarm->effort -= PIXELS(STRIDE);
        Bug *bug = next_to_step(game);
        bug->flap ^= 1;
        if (swarm->dropping) {
            bug->y += ROW_PITCH;
        } else {
            bug->x = (int16_t)(bug->x + swarm->direction * STRIDE);
        }
        bug_threaten(game, bug);

        // A bug eats what it touches of a shield. The rest wait, so that a frame has one bite to
        // show.
        if (bug->y + BUG_HEIGHT > SHIELD_Y) {
            const Mask body = bug_mask(bug);
            if (shields_wear(&game->shields, &body)) {
                swarm->effort = 0;
            }
        }
    }
}
