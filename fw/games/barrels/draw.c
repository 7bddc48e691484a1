// A picture of the game, of its title, and of its ending.
#include "draw.h"

enum { HUD_Y = 8, STUN_TIME = MILLISECONDS(400), MALLET_WARNING = SECONDS(2), PIER_Y = 320 };

// What is struck is tossed up, and falls into the harbour.
static int tossed(int time) {
    return time * (time - 32) / 6;
}

// It flashes, and falls; and one of its nine lives floats away.
static void draw_death(int x, int y, int clock, Style facing) {
    const int time = max(clock - STUN_TIME, 0);
    if (time) {
        const int ghost_x = x + sine(4 * time, 10), ghost_y = min(y, VIDEO_HEIGHT) - time;
        draw_figure(ghost_x, ghost_y, HEAD_GLAD, BODY_JUMPING, facing | TRANSLUCENT);
        draw_cast(HALO, ghost_x, ghost_y, 0);
    }
    draw_figure(x, y + tossed(time), HEAD_HURT, BODY_JUMPING,
                !(clock & 4) ? facing
                : time       ? facing ^ FLIP_X
                             : facing | FLASH);
}

static void draw_player(const Barrels *game) {
    static const uint8_t strides[] = {0, 1, 2, 1};
    const Cat *cat = &game->world.cat;
    const int x = whole(cat->body.at.x), y = whole(cat->body.at.y);
    const Style facing = cat->way < 0 ? FLIP_X : 0;
    if (game->phase == CAT_HURT) {
        draw_death(x, y, game->clock, facing);
    } else if (cat->body.footing == ON_LADDER) {
        draw_figure(x, y, HEAD_FROM_BEHIND, BODY_CLIMBING, cat->steps & 8 ? FLIP_X : 0);
    } else {
        if (cat->mallet) {
            draw_cast(MALLET_RAISED + (cat->mallet >> 3 & 1), x, y,
                      cat->mallet < MALLET_WARNING && cat->mallet & 4 ? facing | FLASH : facing);
        }
        draw_figure(x, y, game->cheer_frames || game->round.act ? HEAD_GLAD : HEAD_PLAIN,
                    cat->body.footing == IN_AIR ? BODY_JUMPING
                    : cat->steps                ? BODY_RUNNING + strides[cat->steps / 4 % 4]
                                                : BODY_STANDING,
                    facing);
    }
    if (game->cheer_frames) {
        draw_number(x, max(y - 56 + (game->cheer_frames >> 2), FIELD_TOP), game->cheer_points, 0,
                    INK_GOLD | TEXT_CENTRED);
    }
}

static void draw_beast(const Barrels *game) {
    const Thing *walrus = game->world.things;
    const int x = whole(walrus->at.x), y = whole(walrus->at.y), beat = game->clock >> 3 & 1;
    const bool beaten = game->round.act == STAGE_CLEARED || walrus->reeling;
    if (beaten || game->phase != CAT_CLIMBING || walrus->footing == IN_AIR) {
        draw_walrus(x, game->blows == WALRUS_HEALTH ? y + tossed(game->round.act_clock) : y,
                    WALRUS_ROARING + beaten, FLIPPER_DOWN + beat, FLIPPER_UP - beat);
    } else {
        draw_thrower(x, y, walrus->timer, game->throw_way, game->throw_kind);
    }
}

// Once the stage is won, the golden fish comes to the cat.
static void draw_things(const Barrels *game) {
    const World *world = &game->world;
    for (const Thing *thing = world->things + 1; thing < world->things + MOST_THINGS; thing++) {
        if (thing->kind == BARRELS_PRIZE && game->round.act == STAGE_CLEARED) {
            draw_cast(GOLDEN_FISH, whole(world->cat.body.at.x) + 26,
                      whole(world->cat.body.at.y) - 4, 0);
        } else if (thing->kind) {
            draw_thing(thing, game->round.frame);
        }
    }
}

static void draw_gauge(int x, const char *label, int number, TextStyle ink) {
    draw_text(x, HUD_Y, label, INK_DIM | TEXT_RIGHT);
    draw_number(x + 8, HUD_Y, number, 0, ink);
}

static void draw_hud(const Barrels *game) {
    const Round *round = &game->round;
    const bool hurry = round->music == &barrels_hurry && round->frame & 8;
    const bool fights = game->stage == LIGHT;
    draw_block(0, 0, VIDEO_WIDTH, FIELD_TOP, INK_WHITE);
    for (int life = 0; life < round->lives; life++) {
        draw_cast(HEAD_PLAIN, 24 + 20 * life, FIELD_TOP + 1, 0);
    }
    draw_gauge(220, "Bonus", barrels_bonus(game), hurry ? INK_GOLD : INK_WHITE);
    draw_gauge(428, fights ? "Walrus" : "Stage",
               fights ? WALRUS_HEALTH - game->blows : round->level + 1, INK_WHITE);
    draw_number(VIDEO_WIDTH - 20, HUD_Y, round->score, 5, INK_GOLD | TEXT_RIGHT);
    if (round->act_clock < READY_TIME || round->act == STAGE_CLEARED) {
        draw_block(0, BANNER_Y - 16, VIDEO_WIDTH, 48, INK_WHITE);
    }
}

// The golden fish leaps in the harbour, and the cat and the walrus dance in a shower of sprats.
static void draw_supper(unsigned clock) {
    const int beat = clock >> 4 & 1, hop = abs(sine(4 * clock, 16));
    draw_scene(SUPPER, NULL, clock);
    draw_walrus(360, PIER_Y, WALRUS_ROARING, FLIPPER_UP + beat, FLIPPER_OUT - beat);
    draw_figure(280, PIER_Y - hop, HEAD_GLAD, BODY_JUMPING, 0);
    draw_cast(GOLDEN_FISH, (int)clock, 440 - 3 * hop, 0);
}

void barrels_draw(const Barrels *game) {
    if (game->round.act == STAGE_ENDING) {
        draw_supper(game->round.act_clock);
    } else {
        draw_scene(game->stage, game, game->round.frame);
        draw_beast(game);
        draw_things(game);
        draw_player(game);
        particles_draw(&game->particles, 0, 0);
        if (game->stage == FLOOD) {
            draw_front_layer();
        }
        draw_hud(game);
    }
    stages_draw(&game->round, &barrels_story);
}

// The walrus bowls barrel after barrel into the drum, and the cat hops over each one.
void barrels_draw_title(unsigned clock) {
    enum { DRUM_X = 88, CAT_X = 180, WALRUS_X = 528, THROW_TIME = 256, HOP = 30 };
    static const Thing drum = {{PIXELS(DRUM_X), PIXELS(PIER_Y)}, .kind = BARRELS_DRUM};
    const int rolled = (int)(clock % THROW_TIME) - WIND_UP_TIME;
    const int x = max(WALRUS_X - HAND_ACROSS - 2 * rolled, DRUM_X);
    const int hop = max(HOP - ((x - CAT_X) * (x - CAT_X) >> 6), 0);
    draw_scene(TITLE, NULL, clock);
    draw_cast(GOLDEN_FISH, 598, PIER_Y - 16, 0);
    draw_thrower(WALRUS_X, PIER_Y, max(FOLLOW_THROUGH_TIME - rolled, 0), -1, BARRELS_BARREL);
    if (rolled >= 0) {
        draw_cast(BARREL_WOODEN + (x >> 4 & 3), x, min(PIER_Y - HAND_UP + 3 * rolled, PIER_Y), 0);
    }
    draw_thing(&drum, clock);
    draw_figure(CAT_X, PIER_Y - hop, HEAD_PLAIN, hop ? BODY_JUMPING : BODY_STANDING, 0);
}
