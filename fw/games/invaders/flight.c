// Swarms that fly: each bug's place in its formation, and the dives that it makes from there.
#include "invaders.h"

enum { TURN = 1024, QUARTER = TURN / 4 };
enum { GLANCE = 4 }; // frames

int swing(int angle, int amplitude) {
    const int along = angle & (TURN / 2 - 1);
    const int height = along * (TURN / 2 - along) * amplitude >> 16;
    return angle & TURN / 2 ? -height : height;
}

Vector flight_place(const Invaders *game, const Bug *bug, int time) {
    const Wave *wave = game->wave;
    int x = MIDDLE - BUG_WIDTH / 2 + (bug->column - COLUMNS / 2) * wave->column_pitch;
    int y = wave->top + bug->row * wave->row_pitch + whole(game->swarm.depth);
    const Orbit *end = wave->orbits + (bug->kind == HUB ? 1 : 2);
    for (const Orbit *orbit = wave->orbits; orbit < end; orbit++) {
        const int angle =
            (time * orbit->speed >> 1) +
            TURN / 256 * (bug->row * orbit->row_lag + bug->column * orbit->column_lag);
        x += swing(angle, ZOOM * orbit->across);
        y += swing(angle + QUARTER, ZOOM * orbit->down);
    }
    y += bug->kind == CORE ? CORE_DEPTH - HULL_HEIGHT + ZOOM : 0;
    return (Vector){x, y};
}

// Whether a cannon's lamp is on it.
bool is_lit(const Invaders *game, const Bug *bug) {
    return abs(bug->x - game->cannons[0].x) < LAMP_REACH ||
           abs(bug->x - game->cannons[1].x) < LAMP_REACH;
}

// With two cannons, every other column goes for the second.
int prey_x(const Invaders *game, const Bug *bug) {
    return game->cannons[bug->column & 1].x;
}

// A worm comes apart without its first head, and bugs are drawn to a lamp.
static bool would_dive(const Invaders *game, const Bug *bug) {
    return bug->kind == WASP || bug->kind == METEOR ||
           (bug->kind == SEGMENT && !bug[-bug->column].health) ||
           (game->stage == DARK_SIDE && is_lit(game, bug));
}

void flight_send_diver(Invaders *game) {
    Swarm *swarm = &game->swarm;
    Random *random = &game->round.random;
    if (--swarm->dive_frames > 0) {
        return;
    }
    Bug *bug = &swarm->bugs[random_below(random, BUGS)];
    if (!bug->health || bug->errand != IN_PLACE || bug->y > DANGER_Y || !would_dive(game, bug)) {
        return;
    }
    bug->errand = DIVING;
    bug->speed_y = LEAP_SPEED;
    bug->speed_x = (int8_t)((prey_x(game, bug) - bug->x) >> 3); // there in about two seconds
    swarm->dive_frames = random_wait(game, game->wave->dive_time);
    round_cue(&game->round, &invaders_swoop);
}

// The whole pixels that a speed covers on this frame.
static int travel(int speed, int time) {
    return ((speed * time & 15) + speed) >> 4;
}

// A diver swerves after the cannon until it is low, and climbs home from the ground. A meteor stays
// there, as a flame.
static void dive(Invaders *game, Bug *bug) {
    if (bug->y < CANNON_Y) {
        if (bug->speed_y < by_level(game, FIRST_DIVE_SPEED, LAST_DIVE_SPEED)) {
            bug->speed_y += DIVE_PUSH;
        }
        if (bug->y < COMMIT_Y && bug->kind != METEOR) {
            const int wanted = clamp(prey_x(game, bug) - bug->x, -SWERVE_SPEED, SWERVE_SPEED);
            bug->speed_x += wanted > bug->speed_x ? DIVE_PUSH : -DIVE_PUSH;
        }
    } else if (bug->kind == METEOR) {
        bug->kind = FLAME;
        bug->errand = BURNING;
        bug->speed_x = 0;
        bug->burn_frames = FLAME_TIME;
        game->round.shake = FLASH_TIME / 2;
        round_cue(&game->round, &invaders_crash);
    } else {
        bug->errand = RETURNING;
    }
}

// The speed that covers a distance in one glance, or as near as a bug can.
static int8_t speed_for(int pixels) {
    return (int8_t)clamp(pixels * (16 / GLANCE), -HOMING_SPEED, HOMING_SPEED);
}

// Working out its place is slow, so a bug glances at it now and then, and flies straight there.
static void keep_place(Invaders *game, Bug *bug) {
    const Vector place = flight_place(game, bug, game->swarm.time + GLANCE);
    bug->speed_x = speed_for(place.x - bug->x);
    bug->speed_y = speed_for(place.y - bug->y);
    if (bug->speed_y > -HOMING_SPEED) {
        bug->errand = IN_PLACE;
        bug_threaten(game, bug);
    }
}

static void move(Invaders *game, Bug *bug) {
    const int time = game->swarm.time, beat = time + bug->column;
    bug->flap = beat >> 3 & 1;
    if (bug->errand == DIVING) {
        dive(game, bug);
    } else if (bug->errand != BURNING) {
        if ((beat & (GLANCE - 1)) == 0) {
            keep_place(game, bug);
        }
    } else if (--bug->burn_frames == 0) {
        bug->health = 0;
        game->swarm.living--;
    }
    bug->x = (int16_t)clamp(bug->x + travel(bug->speed_x, time), FIELD_LEFT, RIGHTMOST);
    bug->y = (int16_t)min(bug->y + travel(bug->speed_y, time), CANNON_Y);
}

// A diver is dashed against a shield, and any other bug eats its way through.
static void collide(Invaders *game, Bug *bug) {
    const Mask body = bug_mask(bug);
    if ((shields_wear(&game->shields, &body) && bug->errand == DIVING) ||
        cannons_touch(game, &body)) {
        bug_burst(game, bug);
    }
}

// A wheel goes up with its hub, and the mothership's wasps with its core.
static bool is_doomed(const Invaders *game, const Bug *bug) {
    return game->stage == WHEEL_WORKS
               ? !bug[CORE_PLACE - bug->column].health
               : game->stage == MOTHERSHIP && !game->swarm.bugs[CORE_PLACE].health;
}

void flight_fly(Invaders *game) {
    Swarm *swarm = &game->swarm;
    bool may_pop = (swarm->time & 3) == 0; // one at a time, like a string of crackers
    swarm->depth += SINK_SPEED;
    for (Bug *bug = swarm->bugs; bug < swarm->bugs + BUGS; bug++) {
        // A meteor waits its turn without a thought.
        if (!bug->health || (bug->kind == METEOR && !bug->errand)) {
            continue;
        }
        if (may_pop && is_doomed(game, bug)) {
            may_pop = false;
            bug_hurt(game, bug, UINT8_MAX);
            continue;
        }
        move(game, bug);

        // No bug is so fast that every other frame will not do.
        if (bug->y + BUG_HEIGHT > SHIELD_Y && bug->health && (swarm->time + bug->column) & 1) {
            collide(game, bug);
        }
    }
}
