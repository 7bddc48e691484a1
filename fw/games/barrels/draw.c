// What Wharf Cat looks like.
#include "barrels.h"

enum { HEAD_PLAIN, HEAD_FROM_BEHIND, HEAD_GLAD, HEAD_HURT };
enum { BODY_STANDING, BODY_JUMPING = 4, BODY_CLIMBING };
enum { WALRUS_GLARING, WALRUS_ROARING, WALRUS_BEATEN };
enum { FLIPPER_DOWN, FLIPPER_UP, FLIPPER_OUT };
enum { BARREL_WOODEN = 0, BARREL_RED = 4, BARREL_SIDEWAYS = 8 }; // the first frame of each
enum { HUD_Y = 8, HORIZON_Y = 384, CLOUDS = 3, PRIZE_LIFT = 24, QUARTER_TURN = 12 };
enum { CAT_HEIGHT = 28, NECK_Y = 12, STUN_TIME = MILLISECONDS(400) };

// Where something is that drifts across the screen again and again, a pixel every `pace` frames.
static int drift(unsigned clock, unsigned pace, unsigned head_start) {
    enum { MARGIN = 100 };
    return (int)((clock / pace + head_start) % (VIDEO_WIDTH + MARGIN)) - MARGIN;
}

static void draw_harbour(const Map *map, unsigned clock) {
    draw_map(map, 0, 0);
    for (unsigned i = 0; i < CLOUDS; i++) {
        draw_sprite(&barrels_cloud, 0, drift(clock, 12 - 2 * i, 150 + 410 * i), 84 + 66 * (int)i,
                    0);
    }
    draw_sprite(&barrels_boat, 0, drift(clock, 8, 380), HORIZON_Y + sine(2 * clock, 2), 0);
    draw_front_layer();
}

// (x, y) is the middle of its feet.
static void draw_cat(int x, int y, int head, int body, Style style) {
    const int top = y - CAT_HEIGHT + 1;
    draw_sprite(&barrels_body, body, x - barrels_body.width / 2, top + NECK_Y, style);
    draw_sprite(&barrels_head, head, x - barrels_head.width / 2, top, style);
}

static void draw_player(const Barrels *game) {
    const Cat *cat = &game->cat;
    const int x = whole(cat->mover.at.x), y = whole(cat->mover.at.y);
    const Style facing = cat->mover.way < 0 ? FLIP_X : 0;
    const int head = game->cheer_frames || game->stage == STAGE_WON ? HEAD_GLAD : HEAD_PLAIN;
    if (game->stage == STAGE_HURT) {
        // It flashes, and then is tossed up and falls into the harbour.
        const int time = max(game->clock - STUN_TIME, 0);
        draw_cat(x, y + time * (time - 32) / 6, HEAD_HURT, BODY_JUMPING,
                 facing | (!time && game->clock & 4 ? FLASH : 0));
    } else if (cat->mover.footing == ON_LADDER) {
        draw_cat(x, y, HEAD_FROM_BEHIND, BODY_CLIMBING, cat->steps & 8 ? FLIP_X : 0);
    } else if (cat->mover.footing == IN_AIR) {
        draw_cat(x, y, head, BODY_JUMPING, facing);
    } else {
        draw_cat(x, y, head,
                 cat->steps ? animation_frame(&barrels_body_run, cat->steps) : BODY_STANDING,
                 facing);
    }
    if (game->cheer_frames) {
        draw_number(x, y - 2 * CAT_HEIGHT + (game->cheer_frames >> 2), game->cheer_points, 0,
                    INK_GOLD | TEXT_CENTRED);
    }
}

static void draw_halves(const Sheet *half, int frame, int middle, int y) {
    draw_sprite(half, frame, middle - half->width, y, 0);
    draw_sprite(half, frame, middle, y, FLIP_X);
}

static void draw_walrus(const Box *box, int face, int nod, int left, int right) {
    enum { SHOULDER = 10, FLIPPER_Y = 9, BODY_Y = 17 };
    const int middle = box->x + box->width / 2, y = box->y;
    draw_sprite(&barrels_flipper, left, middle - SHOULDER - barrels_flipper.width, y + FLIPPER_Y,
                0);
    draw_sprite(&barrels_flipper, right, middle + SHOULDER, y + FLIPPER_Y, FLIP_X);
    draw_halves(&barrels_walrus_body, 0, middle, y + BODY_Y);
    draw_halves(&barrels_walrus_head, face, middle, y + 1 + nod);
}

// `time` is how long ago he picked a barrel up.
static void draw_walrus_throwing(const Box *box, int time, int way) {
    const int arm = time < WIND_UP_TIME                         ? FLIPPER_UP
                    : time < WIND_UP_TIME + FOLLOW_THROUGH_TIME ? FLIPPER_OUT
                                                                : FLIPPER_DOWN;
    draw_walrus(box, arm == FLIPPER_DOWN ? WALRUS_GLARING : WALRUS_ROARING,
                arm == FLIPPER_OUT ? 2 : time >> 5 & 1, way < 0 ? arm : FLIPPER_DOWN,
                way > 0 ? arm : FLIPPER_DOWN);
}

static void draw_beast(const Barrels *game) {
    const int beat = game->clock >> 3 & 1;
    if (game->stage == STAGE_CLIMBING) {
        draw_walrus_throwing(&game->walrus, game->since_throw, game->throw_way);
    } else if (game->stage == STAGE_WON) {
        draw_walrus(&game->walrus, WALRUS_BEATEN, 3 + beat, FLIPPER_OUT, FLIPPER_OUT);
    } else {
        draw_walrus(&game->walrus, WALRUS_ROARING, beat, beat, !beat); // he waves, or he gloats
    }
}

// A barrel turns by how far it has gone, so it stops turning when it stops.
static void draw_barrel(int x, int y, bool red, bool on_ladder) {
    const int frame = on_ladder ? BARREL_SIDEWAYS + (y >> 2 & 1)
                                : (red ? BARREL_RED : BARREL_WOODEN) + x / QUARTER_TURN % 4;
    draw_sprite(&barrels_barrel, frame, x - BARREL_SIZE / 2, y - BARREL_SIZE + 1, 0);
}

static void draw_barrels(const Barrels *game) {
    for (const Barrel *barrel = game->barrels; barrel < game->barrels + MOST_BARRELS; barrel++) {
        if (barrel->in_play) {
            const int hop = barrel->bounce * (BOUNCE_TIME - barrel->bounce) >> 4;
            draw_barrel(whole(barrel->mover.at.x), whole(barrel->mover.at.y) - hop,
                        barrel->takes_ladders, barrel->mover.footing == ON_LADDER);
        }
    }
}

static void draw_drum(const Box *drum, int flare, unsigned clock) {
    const int y = drum->y - barrels_flame.height + 2;
    for (int i = 0; i < 3; i++) {
        draw_animation(&barrels_flame_burn, clock + 4 * (unsigned)i, drum->x + 1 + 3 * i,
                       y - (i == 1 ? min(flare, 10) : 0), 0);
    }
    draw_halves(&barrels_drum, 0, drum->x + drum->width / 2, drum->y);
}

static void draw_catch(const Barrels *game) {
    const int bob = sine(4 * game->round.frame, 2);
    for (int i = 0; i < game->map->object_count; i++) {
        const MapObject *fish = &game->map->objects[i];
        if (fish->kind == BARRELS_FISH && !(game->eaten >> i & 1)) {
            draw_sprite(&barrels_fish, 0, fish->x, fish->y + bob, 0);
        }
    }
    const int lift = game->stage == STAGE_WON ? min(game->clock, PRIZE_LIFT) : 0;
    draw_sprite(&barrels_prize, 0, game->prize.x, game->prize.y + bob - lift, 0);
}

static void draw_banner(const char *heading, const char *label, int number) {
    enum { MIDDLE = VIDEO_WIDTH / 2, TOP = 208, WIDTH = 224, HEIGHT = 64 };
    draw_panel(MIDDLE - WIDTH / 2, TOP, WIDTH, HEIGHT);
    draw_text(MIDDLE, TOP + 12, heading, INK_GOLD | TEXT_CENTRED);
    draw_text(MIDDLE - 80, TOP + 36, label, INK_WHITE);
    draw_number(MIDDLE + 80, TOP + 36, number, 0, TEXT_RIGHT);
}

static void draw_hud(const Barrels *game) {
    const int bonus = barrels_bonus(game);
    for (int life = 0; life < game->round.lives; life++) {
        draw_sprite(&barrels_head, HEAD_PLAIN, 20 + 20 * life, HUD_Y - 2, 0);
    }
    draw_text(132, HUD_Y, "Bonus", INK_DIM);
    draw_number(220, HUD_Y, bonus, 3, INK_WHITE);
    draw_text(380, HUD_Y, "Level", INK_DIM);
    draw_number(468, HUD_Y, game->round.level + 1u, 0, INK_WHITE);
    draw_number(VIDEO_WIDTH - 20, HUD_Y, game->round.score, 4, INK_GOLD | TEXT_RIGHT);
    if (game->stage == STAGE_READY) {
        draw_banner("Get ready!", "Level", game->round.level + 1);
    } else if (game->stage == STAGE_WON) {
        draw_banner("Fish supper!", "Bonus", bonus);
    }
}

void barrels_draw(const Barrels *game) {
    draw_harbour(game->map, game->round.frame);
    draw_catch(game);
    draw_beast(game);
    draw_barrels(game);
    draw_drum(&game->drum, game->flare_frames, game->round.frame);
    draw_player(game);
    particles_draw(&game->particles, 0, 0);
    draw_hud(game);
}

// The walrus bowls barrel after barrel into the drum, and the cat hops over each one.
void barrels_draw_title(unsigned clock) {
    enum {
        GROUND = 320,
        CAT_X = 180,
        THROW_TIME = 256,
        SPEED = 2,
        DROP_TIME = 20,
        HOP_HEIGHT = 30
    };
    static const Box walrus = {504, GROUND - 56, 48, 56}, drum = {76, GROUND - 28, 24, 28};
    const int time = (int)(clock % THROW_TIME), rolled = max(time - WIND_UP_TIME, 0);
    const int x = max(walrus.x - SPEED * rolled, drum.x + drum.width / 2);
    const int hop = max(HOP_HEIGHT - (x - CAT_X) * (x - CAT_X) / 64, 0);
    draw_harbour(&barrels_title, clock);
    draw_sprite(&barrels_prize, 0, 582, GROUND - 40, 0);
    draw_walrus_throwing(&walrus, time, -1);
    draw_barrel(x, ramp(walrus.y + 12, GROUND, rolled * rolled, DROP_TIME * DROP_TIME), false,
                false);
    draw_drum(&drum, 0, clock);
    draw_cat(CAT_X, GROUND - hop, HEAD_PLAIN, hop ? BODY_JUMPING : BODY_STANDING, 0);
}
