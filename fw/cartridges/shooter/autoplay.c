// The demo's pilot. It tries each way of flying against where the nearest dangers are going, and
// otherwise lines up with a foe or fetches a pick-up. Like a person, it can
// watch only a few bullets at once, and keeps its novas for a storm.
#include "shooter.h"

enum { WAYS = 9, MOMENTS = 4, NOTICED = 8, SIGHT = 80, BERTH = 6, WALL_BERTH = 30 };
enum { DANGER_COST = 12, WALL_COST = 60, PANIC = 6000, STORM = 100, STANDOFF = 130 };

// The frames ahead at which it looks, how long it will have flown by then, and how much each
// counts.
static const struct {
    int8_t time, flown, weight;
} moments[MOMENTS] = {{2, 2, 8}, {6, 6, 5}, {11, 9, 3}, {18, 9, 2}};

typedef struct {
    int x, y;
} Point;

typedef struct {
    Point places[MOMENTS][WAYS];
    int costs[WAYS];
} Plans;

static Point way_of(int way) {
    return (Point){(way + 1) % 3 - 1, (way / 3 + 1) % 3 - 1}; // the first is to keep still
}

static void lay_plans(Plans *plans, Point ship) {
    for (int way = 0; way < WAYS; way++) {
        const Point to = way_of(way);
        const Fixed speed = to.x && to.y ? SHIP_SPEED / 10 * 7 : SHIP_SPEED;
        for (int i = 0; i < MOMENTS; i++) {
            const int distance = whole(speed * moments[i].flown);
            plans->places[i][way] =
                (Point){clamp(ship.x + to.x * distance, FIELD_LEFT, FIELD_RIGHT),
                        clamp(ship.y + to.y * distance, FIELD_TOP, FIELD_BOTTOM)};
        }
    }
}

// Says whether the danger comes near at all.
static bool fear(Plans *plans, const Speck *danger, int radius) {
    const int reach = radius + SHIP_RADIUS + BERTH;
    bool is_near = false;
    for (int i = 0; i < MOMENTS; i++) {
        const int x = pixel(danger->x + danger->dx * moments[i].time);
        const int y = pixel(danger->y + danger->dy * moments[i].time);
        const Point *place = plans->places[i];
        const int range = reach + whole(SHIP_SPEED * moments[i].flown);
        if (abs(x - place->x) > range || abs(y - place->y) > range) {
            continue;
        }
        is_near = true;
        for (int way = 0; way < WAYS; way++, place++) {
            const int depth = reach - max(abs(x - place->x), abs(y - place->y));
            plans->costs[way] += depth > 0 ? depth * depth * DANGER_COST * moments[i].weight : 0;
        }
    }
    return is_near;
}

static void fear_the_walls(Plans *plans, const Shooter *game) {
    for (int i = 1; i < MOMENTS; i += 2) {
        for (int way = 0; way < WAYS; way++) {
            const Point place = plans->places[i][way];
            const Gap gap = gap_at(game, place.x + WALL_SPEED * moments[i].time);
            const int depth = WALL_BERTH - min(place.y - gap.roof, gap.floor - place.y);
            plans->costs[way] += max(depth, 0) * WALL_COST * moments[i].weight;
        }
    }
}

static void fear_all(Plans *plans, const Shooter *game, Point ship) {
    for (const Foe *foe = game->foes; foe < game->foes + MOST_FOES; foe++) {
        if (is_solid(foe) && is_on_screen(foe->at)) {
            const Speck danger = speck_at(foe->at, foe->speed, 0);
            fear(plans, &danger, foe->kind->radius + 4);
        }
    }
    const Speck *end = game->bullets + (game->melt ? 0 : game->bullet_count);
    int noticed = 0;
    for (const Speck *bullet = game->bullets; bullet < end && noticed < NOTICED; bullet++) {
        if (abs(pixel(bullet->x) - ship.x) < SIGHT && abs(pixel(bullet->y) - ship.y) < SIGHT) {
            noticed += fear(plans, bullet, BULLET_RADIUS);
        }
    }
    if (!stage_now(game)->view->front) {
        fear_the_walls(plans, game);
    }
}

static Point goal_of(const Shooter *game, Point ship) {
    for (const Speck *item = game->pickups; item < game->pickups + game->pickup_count; item++) {
        const int ahead = pixel(item->x) - ship.x;
        if (item->look == CAPSULE ? pixel(item->x) < VIDEO_WIDTH * 2 / 3
                                  : ahead > 0 && pixel(item->x) < VIDEO_WIDTH / 2) {
            return (Point){pixel(item->x), pixel(item->y)};
        }
    }
    Point goal = {STANDOFF, HOME_Y};
    int least = INT16_MAX;
    for (const Foe *foe = game->foes; foe < game->foes + (has_boss(game) ? 1 : MOST_FOES); foe++) {
        const int ahead = whole(foe->at.x) - ship.x, y = whole(foe->at.y + foe->speed.y * 12);
        if (is_solid(foe) && foe->kind->health != ARMOUR && is_on_screen(foe->at) && ahead > 60) {
            const int effort = foe->kind->carries ? 0 : ahead + 2 * abs(y - ship.y);
            goal.y = effort < least ? y : goal.y;
            least = min(least, effort);
        }
    }
    return goal;
}

Buttons shooter_autoplay(const Shooter *game) {
    const Ship *ship = &game->ships[0];
    if (game->round.act != STAGE_PLAYS || ship->down) {
        return 0;
    }
    const Point at = {whole(ship->at.x), whole(ship->at.y)}, goal = goal_of(game, at);
    Plans plans = {0};
    lay_plans(&plans, at);
    fear_all(&plans, game, at);

    int best = 0, least = INT32_MAX;
    for (int way = 0; way < WAYS; way++) {
        const Point place = plans.places[1][way];
        const int cost = plans.costs[way] + 2 * abs(place.x - goal.x) + 4 * abs(place.y - goal.y);
        best = cost < least ? way : best;
        least = min(least, cost);
    }
    const Point to = way_of(best);
    const bool is_trapped =
        plans.costs[best] > PANIC && game->bullet_count > STORM && !ship->shield;
    return BUTTON_A | (is_trapped ? BUTTON_B : 0) | (to.x < 0 ? BUTTON_LEFT : 0) |
           (to.x > 0 ? BUTTON_RIGHT : 0) | (to.y < 0 ? BUTTON_UP : 0) |
           (to.y > 0 ? BUTTON_DOWN : 0);
}
