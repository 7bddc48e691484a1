// How the cat runs, slides, jumps, climbs and rides.
#include "barrels.h"

#define CLIMB_SPEED PER_SECOND(60)
#define JUMP_SPEED PER_SECOND(200)   // 29 pixels high, and 0.6 s long
#define SPRING_SPEED PER_SECOND(370) // 100 pixels high
#define AIR_STEERING PER_SECOND_SQUARED(500)
#define ICE_GRIP PER_SECOND_SQUARED(240)

enum {
    JUMP_WISH_TIME = MILLISECONDS(100), // a press this long before landing still jumps
    LATE_JUMP_TIME = MILLISECONDS(70),  // and so does one this long after running off an end
    STEP_TIME = MILLISECONDS(270),
    LIFT_SLACK = 3, // more than a lift moves in a frame
};

static unsigned step(Cat *cat) {
    return ++cat->steps % STEP_TIME ? 0 : MOVE_STEPPED;
}

static unsigned jump(Cat *cat, int ground) {
    Thing *body = &cat->body;
    const bool has_foothold =
        whole(body->at.y) >= cat->ground_y && (unsigned)body->fall <= LATE_JUMP_TIME * GRAVITY;
    if (ground != BARRELS_SPRING && !(cat->jump_wish && has_foothold)) {
        return 0;
    }
    cat->jump_wish = 0;
    body->footing = IN_AIR;
    body->fall = ground == BARRELS_SPRING ? -SPRING_SPEED : -JUMP_SPEED;
    return ground == BARRELS_SPRING ? MOVE_SPRANG : MOVE_JUMPED;
}

// A lift is no part of the map, so a cat that rides one is caught by it afresh in each frame.
static bool ride(World *world, int from_y) {
    Thing *body = &world->cat.body;
    const Thing *lift =
        lift_between(world, whole(body->at.x), from_y - LIFT_SLACK, whole(body->at.y) + LIFT_SLACK);
    if (lift) {
        body->at = (Vector){body->at.x + lift->speed, lift->at.y};
        body->fall = 0;
        body->footing = ON_GIRDER;
    }
    return lift;
}

static unsigned run(World *world, const uint8_t *cells, int way) {
    Cat *cat = &world->cat;
    Thing *body = &cat->body;
    const int y = whole(body->at.y);
    const bool stood = body->footing == ON_GIRDER;
    int ground = 0;
    Fixed grip = way ? AIR_STEERING : 0;
    if (stood) {
        cat->ground_y = y;
        ground = cell_at(cells, whole(body->at.x), y);
        grip = ground == BARRELS_ICE ? ICE_GRIP : 2 * RUN_SPEED;
    }
    if (way) {
        cat->way = way;
    }
    body->speed = approach(body->speed, way * RUN_SPEED, grip);

    unsigned moves = jump(cat, ground);
    moves |= thing_travel(body, cells);
    if (body->fall > 0 && ride(world, y) && !stood) {
        moves |= MOVE_LANDED | MOVE_BOARDED;
    }
    if (moves & MOVE_LANDED && whole(body->at.y) - cat->ground_y > LONG_FALL) {
        return MOVE_FATAL;
    }
    if (way && body->footing == ON_GIRDER && !(moves & MOVE_MET_WALL)) {
        return moves | step(cat);
    }
    cat->steps = 0;
    return moves;
}

unsigned cat_move(World *world, const uint8_t *cells, const Input *input) {
    Cat *cat = &world->cat;
    Thing *body = &cat->body;
    const int down = input_y(input);
    cat->jump_wish = input->pressed & BUTTON_A ? JUMP_WISH_TIME : max(cat->jump_wish - 1, 0);
    cat->mallet -= cat->mallet > 0;
    if (body->at.y - PIXELS(CAT_HEIGHT) > world->tide) {
        return MOVE_FATAL;
    }
    if (body->footing != ON_LADDER && !thing_at_ladder(body, cells, down)) {
        return run(world, cells, input_x(input));
    }
    cat->jump_wish = 0;
    if (!down) {
        return 0;
    }
    body->speed = 0;
    body->fall = down * CLIMB_SPEED;
    thing_climb(body, cells);
    return step(cat);
}
