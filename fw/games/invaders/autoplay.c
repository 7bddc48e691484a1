// The automatic player: it lines up on a bug, leading its shot, fetches capsules, and steps out of
// the way of whatever is about to come down.
#include "invaders.h"

#include <limits.h>

enum {
    GOOD_AIM = 8,                  // pixels
    FORESIGHT = MILLISECONDS(600), // how long before a thing comes down it is noticed
    SHOT_REACH = 28,               // how near it dares to be, in pixels
    BUG_REACH = 44,
    BEAM_REACH = 80,
    WAYS = 3, // left, neither and right
};

// Where a bug will be when a laser fired now gets to it.
static int lead(const Invaders *game, const Bug *bug) {
    const int flight = (CANNON_Y - BUG_HEIGHT - bug->y) / LASER_SPEED;
    if (game->wave->top) {
        return bug->errand ? bug->x : flight_place(game, bug, game->swarm.time + flight).x;
    }
    return bug->x + game->swarm.direction * whole(swarm_effort(game) / game->swarm.living * flight);
}

// Adds to the cost of each way that would be near a thing when it comes down. Its speeds are in
// sixteenths.
static void fear(int costs[WAYS], int cannon_x, int x, int y, int speed_x, int speed_y, int reach) {
    const int frames = max(16 * (CANNON_Y - y) / speed_y, 0) + 2;
    for (int way = 0; way < WAYS && frames < FORESIGHT; way++) {
        const int there = clamp(cannon_x + (way - 1) * min(frames, reach / 2) * CANNON_SPEED,
                                FIELD_LEFT, RIGHTMOST);
        costs[way] +=
            max(reach - abs(x + (speed_x * frames >> 4) - there), 0) * (FORESIGHT - frames);
    }
}

Buttons invaders_autoplay(const Invaders *game) {
    static const Buttons buttons[WAYS] = {BUTTON_LEFT, 0, BUTTON_RIGHT};
    const int x = game->cannons->x;
    int costs[WAYS] = {0}, aim = x, least = INT_MAX;
    for (const Shot *shot = game->shots; shot < game->shots + MISSILES; shot++) {
        if (shot->kind) {
            fear(costs, x, whole(shot->x) - MUZZLE, whole(shot->y) + SHOT_HEIGHT,
                 shot->speed_x >> 12, shot->speed_y >> 12, SHOT_REACH);
        }
    }
    // The best target is low and near.
    for (const Bug *bug = game->swarm.bugs; bug < game->swarm.bugs + BUGS; bug++) {
        if (!bug->health) {
            continue;
        }
        if (bug->kind == CORE && game->ship.beam_clock > BEAM_WARNS) {
            fear(costs, x, bug->x, CANNON_Y - 8, 0, 16, BEAM_REACH);
        } else if (bug->errand && bug->y > DANGER_Y) {
            fear(costs, x, bug->x, bug->y + BUG_HEIGHT, bug->speed_x, bug->speed_y, BUG_REACH);
        } else if (bug->kind != CORE || !game->ship.turrets) {
            const int ahead = lead(game, bug), cost = abs(ahead - x) - 3 * bug->y;
            if (cost < least) {
                least = cost;
                aim = ahead;
            }
        }
    }
    const int post = game->capsule.gift && game->capsule.y > DANGER_Y ? game->capsule.x : aim;
    int best = 1 + sign((post - x) / CANNON_SPEED);
    for (int way = 0; way < WAYS; way++) {
        best = costs[way] < costs[best] ? way : best;
    }
    return buttons[best] | (abs(aim - x) <= GOOD_AIM) * BUTTON_A;
}
