// How everything but the cat moves, and what its touch means.
#include "barrels.h"

#define BUOY_BOUNCE PER_SECOND(250) // 47 pixels high
#define FIRST_ROLL_SPEED PER_SECOND(115)
#define LAST_ROLL_SPEED PER_SECOND(170)
#define HUNTER_SPEED PER_SECOND(150)

enum {
    CAT_HALF_WIDTH = 5,
    MALLET_REACH = 24, // further ahead than the cat's own touch
    MALLET_UP = 16,    // and further above
    UNDERSIDE = 3,     // of a picture, which does not count
    LIFT_HALF_WIDTH = 34,
    ICICLE_ACROSS = 84, // a cat that comes this near beneath an icicle brings it down
    ICICLE_BELOW = 104,
    FLAME_LEVEL = 32, // a flame takes ladders toward a cat that is this far above or below it
};

// What swings to and fro: its top speeds in 64ths of a pixel a frame, and its `pace`, where 1 is
// there and back in 4.3 s.
typedef struct {
    uint8_t across, down, pace;
} Swing;

// Sizes are less than the pictures'. A mallet breaks what has TOUCH_MALLET, which otherwise kills.
static const struct {
    uint8_t touch, half_width, height;
    Swing swing;
} kinds[KINDS] = {
    [BARRELS_FISH] = {TOUCH_GIFT, 8, 16},
    [BARRELS_MALLET] = {TOUCH_GIFT, 8, 18},
    [BARRELS_BARREL] = {TOUCH_MALLET, 5, 13},
    [BARRELS_RED_BARREL] = {TOUCH_MALLET, 5, 13},
    [BARRELS_BUOY] = {TOUCH_MALLET, 5, 13},
    [BARRELS_FLAME] = {TOUCH_MALLET, 4, 11},
    [BARRELS_WALRUS] = {TOUCH_DEADLY, 18, 50},
    [BARRELS_DRUM] = {TOUCH_DEADLY, 9, 36},
    [BARRELS_ICICLE] = {TOUCH_DEADLY, 2, 18},
    [BARRELS_HUNTER] = {TOUCH_DEADLY, 6, 12},
    [BARRELS_GULL] = {TOUCH_DEADLY, 6, 12, {120, 32, 1}},
    [BARRELS_PRESS] = {TOUCH_DEADLY, 8, 16, {0, 75, 2}},
    [BARRELS_PRIZE] = {TOUCH_NONE, 16, 24},
    [BARRELS_HOIST] = {TOUCH_NONE, LIFT_HALF_WIDTH, 16, {0, 101, 1}}, // eight cells
    [BARRELS_FERRY] = {TOUCH_NONE, LIFT_HALF_WIDTH, 16, {101, 0, 1}},
};

// The first slot is the walrus's. Later things take lower slots, and are drawn behind the earlier.
void thing_add(Barrels *game, int kind, int x, int y, int way) {
    Thing *const first = game->world.things;
    Thing *thing = kind == BARRELS_WALRUS ? first : first + MOST_THINGS - 1;
    for (; thing->kind; thing--) {
        if (thing == first) {
            return;
        }
    }
    *thing = (Thing){.at = {PIXELS(x), PIXELS(y)}, .kind = kind};
    if (thing_rolls(kind)) {
        thing->speed =
            way * ramp(FIRST_ROLL_SPEED, LAST_ROLL_SPEED, game->round.level, HARDEST_LEVEL);
        thing->footing = IN_AIR;
    } else if (kind == BARRELS_PRESS) {
        thing->home = y >> 4;
    }
}

bool thing_is_placed(int kind) {
    return kinds[kind].height;
}

bool thing_rolls(int kind) {
    return kinds[kind].touch == TOUCH_MALLET;
}

int things_count(const Barrels *game, int kind) {
    const World *world = &game->world;
    int count = 0;
    for (const Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
        count += thing->kind == kind;
    }
    return count;
}

const Thing *lift_between(const World *world, int x, int top, int bottom) {
    for (const Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
        if ((thing->kind == BARRELS_HOIST || thing->kind == BARRELS_FERRY) &&
            abs(whole(thing->at.x) - x) < LIFT_HALF_WIDTH && whole(thing->at.y) >= top &&
            whole(thing->at.y) <= bottom) {
            return thing;
        }
    }
    return NULL;
}

// Those further to the right set off later, so that no two keep step.
static void swing(Thing *thing, const Swing *swing, int clock) {
    if (clock > whole(thing->at.x) >> 2) {
        thing->timer += swing->pace;
        const int rate = sine(thing->timer, FIXED_ONE / 64);
        thing->at.x += thing->speed = swing->across * rate;
        thing->at.y += swing->down * rate;
    }
}

// `ladder_way` is the way that it takes any ladder that it meets, or 0.
static unsigned roll(Thing *thing, const uint8_t *cells, int ladder_way) {
    const int x = whole(thing->at.x), y = whole(thing->at.y);
    if (cell_at(cells, x, y - 1) == BARRELS_DRUM) {
        return MOVE_BURNT;
    }
    if (abs((x & (CELL - 1)) - CELL / 2) <= 2 && thing_at_ladder(thing, cells, ladder_way)) {
        thing->footing = ON_LADDER;
        thing->fall = ladder_way * abs(thing->speed) >> 1;
    }
    const bool climbs = thing->footing == ON_LADDER;
    const unsigned moves = climbs ? thing_climb(thing, cells) : thing_travel(thing, cells);
    if (moves & (climbs ? MOVE_LANDED : MOVE_MET_WALL)) {
        thing->speed = -thing->speed;
    }
    if (moves & MOVE_LANDED) {
        thing->timer = BOUNCE_TIME;
        if (thing->kind == BARRELS_BUOY) {
            thing->footing = IN_AIR;
            thing->fall = -BUOY_BOUNCE;
        }
    }
    return moves;
}

static unsigned hang(Thing *icicle, int across, int below) {
    if (icicle->timer == 1) {
        icicle->footing = IN_AIR;
    }
    if (icicle->timer || abs(across) > ICICLE_ACROSS || (unsigned)below > ICICLE_BELOW) {
        return 0;
    }
    icicle->timer = SHIVER_TIME;
    return MOVE_SHIVERED;
}

unsigned thing_move(Thing *thing, const World *world, const uint8_t *cells) {
    const int kind = thing->kind;
    if (kinds[kind].swing.pace) {
        swing(thing, &kinds[kind].swing, world->clock);
        return 0;
    }
    const Vector cat = world->cat.body.at;
    const int x = whole(thing->at.x), y = whole(thing->at.y), below = whole(cat.y) - y;
    unsigned moves = 0;
    thing->timer -= thing->timer > 0;
    if (kind == BARRELS_HUNTER) {
        thing->speed = clamp(cat.x - thing->at.x, -HUNTER_SPEED, HUNTER_SPEED);
        thing->at.x += thing->speed;
        thing->at.y = approach(thing->at.y, cat.y, HUNTER_SPEED / 2);
    } else if (thing_rolls(kind)) {
        int ladder_way = kind == BARRELS_RED_BARREL;
        if (kind == BARRELS_FLAME) {
            ladder_way = (below > FLAME_LEVEL) - (below < -FLAME_LEVEL);
            if (thing->footing == ON_GIRDER && !cell_at(cells, x + whole(8 * thing->speed), y)) {
                thing->speed = -thing->speed;
            }
        }
        moves = roll(thing, cells, ladder_way);
    } else if (thing->footing == IN_AIR) {
        moves = thing_travel(thing, cells);
    } else if (kind == BARRELS_ICICLE) {
        moves = hang(thing, whole(cat.x) - x, below);
    }
    if (moves & MOVE_BURNT || (moves & MOVE_LANDED && kind == BARRELS_ICICLE) ||
        thing->at.y - PIXELS(CAT_HEIGHT) > world->tide) {
        thing->kind = 0;
    }
    return moves;
}

Touch thing_touch(const Thing *thing, const Cat *cat) {
    const int kind = thing->kind, reach = kinds[kind].half_width + CAT_HALF_WIDTH;
    const int ahead = (whole(thing->at.x) - whole(cat->body.at.x)) * cat->way;
    const int above = whole(cat->body.at.y) - whole(thing->at.y);
    const bool is_walrus = kind == BARRELS_WALRUS;
    const Touch touch = kinds[kind].touch;
    if (above <= -kinds[kind].height || ahead <= -reach || (is_walrus && thing->reeling)) {
        return TOUCH_NONE;
    }
    if (cat->mallet && cat->body.footing != ON_LADDER && ahead >= 0 &&
        ahead < reach + MALLET_REACH && above < CAT_HEIGHT + MALLET_UP &&
        (touch == TOUCH_MALLET || (is_walrus && thing->footing == ON_GIRDER))) {
        return TOUCH_MALLET;
    }
    if (ahead >= reach || above >= CAT_HEIGHT - UNDERSIDE) {
        return TOUCH_NONE;
    }
    return touch == TOUCH_MALLET ? TOUCH_DEADLY : touch;
}
