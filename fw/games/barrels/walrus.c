// The walrus: his throws, which get more and closer together, and his fight at the top.
#include "barrels.h"

#define LEAP_SPEED PER_SECOND(400)

enum {
    FIRST_REST = MILLISECONDS(1900), // between throws; a rest is up to half as long again
    LAST_REST = MILLISECONDS(1000),
    MORE_EACH_LAP = 2, // barrels
    THROW_TIME = WIND_UP_TIME + FOLLOW_THROUGH_TIME,

    LEAP_TIME = 2 * LEAP_SPEED / GRAVITY,
    FIGHT_REST = MILLISECONDS(900), // between leaps, less this for each blow:
    FURY = MILLISECONDS(120),
    DITHER = MILLISECONDS(600), // and up to this much more
    ARENA = 160,                // he lands this near to the middle
    MALLET_ACROSS = 200,        // from the middle, over each spring
    MALLET_Y = 304,
};

// He keeps his two kinds even. He throws toward the middle, or from there either way.
static void pick_up(Barrels *game) {
    const Stage *stage = &barrels_stages[game->stage];
    Thing *walrus = game->world.things;
    const int first = things_count(game, stage->missiles[0]);
    const int second = things_count(game, stage->missiles[1]);
    const int allowed = stage->barrels + MORE_EACH_LAP * (game->round.level / STAGES);
    if (first + second < min(allowed, MOST_BARRELS)) {
        const int rest = ramp(FIRST_REST, LAST_REST, game->round.level, HARDEST_LEVEL);
        game->until_throw = rest + random_below(&game->round.random, rest >> 1);
        const int aim = MIDDLE_X / 2 + random_below(&game->round.random, MIDDLE_X);
        game->throw_way = whole(walrus->at.x) < aim ? 1 : -1;
        game->throw_kind = stage->missiles[first > second];
        walrus->timer = THROW_TIME;
    }
}

static void leap(Barrels *game, int to_x) {
    Thing *walrus = game->world.things;
    const int x = clamp(to_x, MIDDLE_X - ARENA, MIDDLE_X + ARENA);
    walrus->speed = (PIXELS(x) - walrus->at.x) / LEAP_TIME;
    walrus->fall = -LEAP_SPEED;
    walrus->footing = IN_AIR;
    walrus->timer = 0;
    game->until_throw =
        LEAP_TIME + FIGHT_REST - FURY * game->blows + random_below(&game->round.random, DITHER);
}

// He leaps at the cat. There is always a mallet for it, over the spring that is further away.
static void fight(Barrels *game) {
    Thing *walrus = game->world.things;
    const int cat_x = whole(game->world.cat.body.at.x);
    if (!game->until_throw) {
        walrus->timer = THROW_TIME;
    } else if (walrus->timer == FOLLOW_THROUGH_TIME) {
        leap(game, cat_x);
    }
    if (!game->world.cat.mallet && !things_count(game, BARRELS_MALLET)) {
        thing_add(game, BARRELS_MALLET,
                  cat_x < MIDDLE_X ? MIDDLE_X + MALLET_ACROSS : MIDDLE_X - MALLET_ACROSS, MALLET_Y,
                  0);
    }
}

void walrus_act(Barrels *game) {
    const Thing *walrus = game->world.things;
    const bool lets_go = walrus->timer == FOLLOW_THROUGH_TIME;
    if (lets_go) {
        round_cue(&game->round, &barrels_grunt);
    }
    if (game->stage == LIGHT) {
        fight(game);
    } else if (lets_go) {
        thing_add(game, game->throw_kind, whole(walrus->at.x) + game->throw_way * HAND_ACROSS,
                  whole(walrus->at.y) - HAND_UP, game->throw_way);
    } else if (game->until_throw <= 0 && barrels_bonus(game)) {
        pick_up(game);
    }
    game->until_throw--;
}

// He lands so hard that something rolls out to each side. After a blow, it is fire.
void walrus_land(Barrels *game) {
    Thing *walrus = game->world.things;
    const int kind = walrus->reeling                   ? BARRELS_FLAME
                     : game->blows < WALRUS_HEALTH / 2 ? BARRELS_BARREL
                                                       : BARRELS_BUOY;
    for (int way = -1; way <= 1; way += 2) {
        thing_add(game, kind, whole(walrus->at.x), whole(walrus->at.y), way);
    }
    walrus->reeling = false;
    game->round.shake = MILLISECONDS(400);
    round_cue(&game->round, &barrels_smash);
}

// The blow breaks the mallet, and sends him to the far side.
void walrus_strike(Barrels *game) {
    Cat *cat = &game->world.cat;
    game->blows++;
    cat->mallet = 0;
    game->world.things->reeling = true;
    leap(game, cat->body.at.x < PIXELS(MIDDLE_X) ? VIDEO_WIDTH : 0);
}
