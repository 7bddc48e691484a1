// The rules of lives, points and stages, and a frame of the game.
#include "barrels.h"

#include "engine/unpack.h"

#define TIDE_SPEED PER_SECOND(14)

enum {

    OVERHEAD_ACROSS = 4, // a cat this near to being over a barrel has jumped it
    OVERHEAD_HEIGHT = 44,
    LOW_TIDE = VIDEO_HEIGHT + 4,
    HIGH_TIDE = FIELD_TOP + 8,
    FLOCK_TIME = SECONDS(2), // between the gulls that come when the bonus is gone
};

static const Burst dust = {&barrels_speck_dust, 2, PER_SECOND(50), PER_SECOND_SQUARED(-60)};
static const Burst sparkle = {&barrels_speck_spark, 8, PER_SECOND(150), PER_SECOND_SQUARED(200)};

int barrels_bonus(const Barrels *game) {
    return max(BONUS_TIME - game->world.clock, 0) / (BONUS_TIME / BONUS_POINTS);
}

static void start_life(Barrels *game) {
    game->world = (World){.cat.way = 1, .tide = PIXELS(LOW_TIDE)};
    game->phase = CAT_READY;
    game->clock = game->until_throw = game->throw_way = 0;
    game->round.music = barrels_stages[game->stage].music;
}

// Starts the stage that the round has reached.
void barrels_start(Barrels *game) {
    game->stage = stage_of(&game->round, &barrels_story);
    game->blows = 0;
    unpack(*barrels_stages[game->stage].cells, game->cells);
    start_life(game);
}

// The stage fills up from the top, a row in each frame, while its name is shown.
static void get_ready(Barrels *game) {
    stage_set_out(game, game->clock - 1);
    if (game->clock >= RETRY_TIME && game->round.act_clock >= READY_TIME) {
        game->phase = CAT_CLIMBING;
    }
}

static void show(Barrels *game, const Thing *thing, const Burst *burst, const Tune *sound) {
    particles_burst(&game->particles, burst, whole(thing->at.x), whole(thing->at.y) - 4, 0);
    round_cue(&game->round, sound);
}

static void score(Barrels *game, int points) {
    round_score(&game->round, points);
    game->cheer_points = points;
    game->cheer_frames = CHEER_TIME;
}

// What is taken does not come back with the next life.
static void take(Barrels *game, Thing *gift) {
    const int kind = gift->kind;
    gift->kind = 0;
    game->cells[cell_index(whole(gift->at.x), whole(gift->at.y) - 1)] = 0;
    show(game, gift, &sparkle, &barrels_gulp);
    if (kind == BARRELS_MALLET) {
        game->world.cat.mallet = MALLET_TIME;
        return;
    }
    score(game, FISH_POINTS);
    if (!things_count(game, BARRELS_FISH) && game->round.lives < MOST_LIVES) {
        game->round.lives++;
        round_cue(&game->round, &engine_record);
    }
}

static void smash(Barrels *game, Thing *thing) {
    const bool is_walrus = thing->kind == BARRELS_WALRUS;
    show(game, thing, &sparkle, &barrels_smash);
    score(game, is_walrus ? WALRUS_POINTS : SMASH_POINTS);
    game->round.shake = MILLISECONDS(150);
    if (is_walrus) {
        walrus_strike(game);
    } else {
        thing->kind = 0;
    }
}

static bool is_jumping_over(const Thing *cat, const Thing *thing) {
    const unsigned height = whole(thing->at.y - cat->at.y);
    return thing_rolls(thing->kind) && cat->footing == IN_AIR && height < OVERHEAD_HEIGHT &&
           abs(thing->at.x - cat->at.x) <= PIXELS(OVERHEAD_ACROSS);
}

static void move(Barrels *game, Thing *thing) {
    const int kind = thing->kind;
    const unsigned moves = thing_move(thing, &game->world, game->cells);
    if (moves & MOVE_BURNT) {
        show(game, thing, &sparkle, &barrels_burn);

    } else if (moves && kind == BARRELS_ICICLE) {
        show(game, thing, &dust, &barrels_tinkle);
    } else if (moves & MOVE_LANDED) {
        show(game, thing, &dust, &barrels_thud);
        if (kind == BARRELS_WALRUS) {
            walrus_land(game);
        }
    }
}

// Returns whether one of them has caught the cat.
static bool move_things(Barrels *game) {
    World *world = &game->world;
    bool caught = false;
    for (Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
        if (!thing->kind) {
            continue;
        }
        move(game, thing);
        if (abs(thing->at.x - world->cat.body.at.x) > PIXELS(LONGEST_REACH)) {
            continue;
        }
        const Touch touch = thing_touch(thing, &world->cat);
        if (touch == TOUCH_GIFT) {
            take(game, thing);
        } else if (touch == TOUCH_MALLET) {
            smash(game, thing);
        } else if (touch == TOUCH_DEADLY) {
            caught = true;
        } else if (!thing->jumped && is_jumping_over(&world->cat.body, thing)) {
            thing->jumped = true;
            score(game, JUMP_POINTS);
            round_cue(&game->round, &barrels_cleared);
        }
    }
    return caught;
}

// The tide rises, and once the bonus is gone gulls come that cannot be outrun.
static void pass_time(Barrels *game) {
    World *world = &game->world;
    world->clock++;
    if (game->stage == FLOOD) {
        world->tide = max(world->tide - TIDE_SPEED, PIXELS(HIGH_TIDE));
    }
    if (world->clock == BONUS_TIME - HURRY_TIME) {
        game->round.music = &barrels_hurry;
    }
    if (world->clock >= BONUS_TIME && world->clock % FLOCK_TIME == 0) {
        thing_add(game, BARRELS_HUNTER, MIDDLE_X, -4 * CELL, 0);
    }
}

static void climb(Barrels *game, const Input *input) {
    Round *round = &game->round;
    const Thing *cat = &game->world.cat.body;
    pass_time(game);
    walrus_act(game);
    const unsigned moves = cat_move(&game->world, game->cells, input);
    if (moves & (MOVE_JUMPED | MOVE_SPRANG | MOVE_LANDED)) {
        show(game, cat, &dust,
             moves & MOVE_SPRANG   ? &barrels_boing
             : moves & MOVE_JUMPED ? &barrels_jump
                                   : &barrels_step);
    } else if (moves & MOVE_STEPPED) {
        round_cue(round, &barrels_step);
    }

    const bool caught = move_things(game);
    if (game->blows == WALRUS_HEALTH || (cat->footing == ON_GIRDER && whole(cat->at.y) == TOP_Y)) {
        score(game, barrels_bonus(game));
        stage_clear(round);
    } else if (caught || moves & MOVE_FATAL) {
        round->lives--;
        round->music = NULL;
        round->shake = MILLISECONDS(400);
        show(game, cat, &sparkle, &barrels_yowl);
        game->phase = CAT_HURT;
        game->clock = 0;
    }
}

static void set_off_fireworks(Barrels *game) {
    const int clock = game->clock;
    if (clock % 16 == 0) {
        particles_burst(&game->particles, &sparkle, 64 + (13 * clock & 511), 64 + (clock & 96), 0);
    }
}

void barrels_update(Barrels *game, const Input *input) {
    const StageAct act = stages_update(&game->round, &barrels_story);
    game->clock++;
    game->cheer_frames -= game->cheer_frames > 0;
    particles_update(&game->particles);

    if (act == STAGE_BEGINS) {
        barrels_start(game);
    } else if (act != STAGE_PLAYS) {
        set_off_fireworks(game);
    } else if (game->phase == CAT_CLIMBING) {
        climb(game, input);
    } else if (game->phase == CAT_READY) {
        get_ready(game);
    } else if (game->clock == HURT_TIME && game->round.lives) {
        start_life(game);
    } else {
        game->round.over = game->clock == HURT_TIME;
    }
}

GAME(barrels, Barrels, .id = "barrels", .title = "Wharf Cat",
     .help = "Climb to the top. A jumps barrels.", .assets = &barrels_assets, .logo = &barrels_logo,
     .icon = &barrels_icon, .music = &barrels_waltz, .lives = FIRST_LIVES, .top_score = 99999,
     .pads = EITHER_PAD, .demo_y = VIDEO_HEIGHT - 2 * CELL, .stages = &barrels_story,
     .draw_title = barrels_draw_title);
