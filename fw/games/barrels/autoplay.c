// The demo's player: it heads for the next way up, jumps gaps and what rolls at it, and looks a
// second ahead to see whether it had better wait or back off.
#include "barrels.h"

enum {
    LOOK_AHEAD = SECONDS(1),
    WATCH_UP_AND_DOWN = 130,
    JUMP_LEAD = MILLISECONDS(280), // before a barrel would arrive
    EDGE_LEAD = 6,                 // pixels before an end
    LEAST_CLIMB = 3 * CELL,        // a ladder's top or a route's arrow is this far up, or is past
};

// Each is the way to go, where 1 is toward the top.
typedef enum { BACK_OFF = -1, WAIT, PRESS_ON } Plan;

// Where the lowest way up is; or in the fight, the mallet and then the walrus. 0 at the top.
static int choose_goal(const World *world, const Barrels *game) {
    if (game->stage == LIGHT) {
        const Thing *thing = &world->things[MOST_THINGS - 1];
        while (thing > world->things && thing->kind != BARRELS_MALLET) {
            thing--;
        }
        return whole(thing->at.x);
    }
    for (int i = cell_index(VIDEO_WIDTH, world->cat.ground_y - LEAST_CLIMB); i > 0; i--) {
        if (game->cells[i] == BARRELS_LADDER_TOP || game->cells[i] == BARRELS_ROUTE) {
            return i % COLUMNS * CELL - CELL / 2;
        }
    }
    return 0;
}

// Whether something that rolls, or the end of its footing, is about to meet a cat that runs this
// way.
static bool must_jump(const World *world, const uint8_t *cells, int way) {
    const Thing *cat = &world->cat.body;
    for (const Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
        const Fixed gap = cat->at.x - thing->at.x;
        const Fixed closed = (thing->speed - way * RUN_SPEED) * JUMP_LEAD;
        if (thing->kind && thing_rolls(thing->kind) && thing->footing == ON_GIRDER &&
            abs(thing->at.y - cat->at.y) < PIXELS(24) && (gap ^ (gap - closed)) < 0) {
            return true;
        }
    }
    const int x = whole(cat->at.x) + EDGE_LEAD * way, y = whole(cat->at.y);
    return girder_between(cells, x, y - 3, y + 3) == NO_GIRDER &&
           !lift_between(world, x, y - 3, y + 3);
}

static Buttons follow(Plan plan, const World *world, const uint8_t *cells, int goal) {
    const Thing *cat = &world->cat.body;
    const int to_go = goal - whole(cat->at.x);
    if (cat->footing == ON_LADDER) {
        return plan == PRESS_ON ? BUTTON_UP : plan == BACK_OFF ? BUTTON_DOWN : 0;
    }
    if (plan == PRESS_ON && abs(to_go) < CELL / 2 - 1) {
        return BUTTON_UP;
    }
    const int way = to_go < 0 ? -plan : plan;
    const bool jump = cat->footing == ON_GIRDER && must_jump(world, cells, way);
    return (way < 0 ? BUTTON_LEFT : way > 0 ? BUTTON_RIGHT : 0) | (jump ? BUTTON_A : 0);
}

// How long the plan keeps the cat safe, up to LOOK_AHEAD. A lift is as far as it plans.
static int safe_time(Plan plan, const Barrels *game) {
    World world = game->world;
    const Thing *cat = &world.cat.body;
    Input input = {0};
    int goal = 0, goal_from = 0;
    for (int frame = 0; frame < LOOK_AHEAD; frame++) {
        if (goal_from != world.cat.ground_y >> 4) {
            goal_from = world.cat.ground_y >> 4;
            goal = choose_goal(&world, game);
        }
        input_advance(&input, follow(plan, &world, game->cells, goal));
        world.clock++;
        const unsigned moves = cat_move(&world, game->cells, &input);
        if (moves & MOVE_FATAL ||
            (cat->footing == IN_AIR && whole(cat->at.y) > world.cat.ground_y + 2 * CELL)) {
            return frame;
        }
        if (moves & MOVE_BOARDED || !goal) {
            break;
        }
        for (Thing *thing = world.things; thing < world.things + MOST_THINGS; thing++) {
            if (thing->kind && abs(thing->at.y - cat->at.y) < PIXELS(WATCH_UP_AND_DOWN)) {
                const unsigned shivered = thing_move(thing, &world, game->cells) & MOVE_SHIVERED;
                const Touch touch = thing_touch(thing, &world.cat);
                if (touch == TOUCH_DEADLY) {
                    return frame;
                }
                // It would never dare to pass an icicle, if it feared one that has yet to shiver.
                thing->kind = touch | shivered ? 0 : thing->kind;
            }
        }
    }
    return LOOK_AHEAD;
}

Buttons barrels_autoplay(const Barrels *game) {
    if (game->phase != CAT_CLIMBING || game->round.act != STAGE_PLAYS) {
        return 0;
    }
    Plan best = PRESS_ON;
    int longest = -1;
    for (Plan plan = PRESS_ON; plan >= BACK_OFF && longest < LOOK_AHEAD; plan--) {
        const int time = safe_time(plan, game);
        if (time > longest) {
            longest = time;
            best = plan;
        }
    }
    return follow(best, &game->world, game->cells, choose_goal(&game->world, game));
}
