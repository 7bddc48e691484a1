// What Dino Dusk looks like.
#include "dino.h"

enum { FACE_PLAIN, FACE_BLINKING, FACE_HAPPY, FACE_HURT };
enum { HEART_FULL, HEART_EMPTY };
enum { HUD_X = 28, HUD_Y = 28, HEART_SPACING = 18 };
enum { CRATER_X = 324, CRATER_Y = 218, EMBERS = 6, EMBER_TIME = 128 };

static void draw_room(unsigned clock) {
    draw_map(&dino_room, 0, 0);
    for (unsigned i = 0; i < EMBERS; i++) {
        const int age = (int)((clock + i * EMBER_TIME / EMBERS) % EMBER_TIME);
        const int drift = ((int)i - EMBERS / 2) * age / 8;
        draw_sprite(&dino_spark, 2 + 2 * age / EMBER_TIME, CRATER_X + drift, CRATER_Y - age / 2, 0);
    }
    draw_front_layer();
}

static void draw_dinosaur(int x, int y, int face, int pose, Style style) {
    draw_sprite(&dino_body, pose, x, y + HEAD_HEIGHT, style);
    draw_sprite(&dino_head, face, x, y, style);
}

static void draw_player(const Dino *dino) {
    const Player *player = &dino->player;
    int face = player->steps % 128 > 120 ? FACE_BLINKING : FACE_PLAIN;
    if (dino->round.over) {
        face = FACE_HURT;
    } else if (dino->cheer_frames) {
        face = FACE_HAPPY;
    }
    draw_dinosaur(whole(player->body.at.x) - PICTURE_OVERHANG, whole(player->body.at.y), face,
                  player_pose(player),
                  (player->facing_left ? FLIP_X : 0) | (dino->safe_frames ? FLASH : 0));
}

static void draw_egg(const Egg *egg, unsigned clock) {
    if (egg->colour == RAINBOW_EGG) {
        draw_animation(&dino_rainbow_egg_shimmer, clock, egg->x, egg->y, 0);
    } else {
        draw_sprite(&dino_egg, 0, egg->x, egg->y, RECOLOUR(egg->colour));
    }
    if (clock % 64 < (unsigned)animation_length(&dino_spark_fade)) {
        draw_animation(&dino_spark_fade, clock % 64, egg->x + 9, egg->y - 2, 0);
    }
}

static void draw_ghost(GhostKind kind, int x, int y, unsigned steps, bool facing_left) {
    draw_animation(ghost_animation(kind), steps, x, y,
                   (facing_left ? FLIP_X : 0) | RECOLOUR(kind == LOWER_GHOST));
}

static void draw_hud(const Dino *dino) {
    for (int heart = 0; heart < HEARTS; heart++) {
        draw_sprite(&dino_heart, heart < dino->round.lives ? HEART_FULL : HEART_EMPTY,
                    HUD_X + heart * HEART_SPACING, HUD_Y, 0);
    }
    draw_number(VIDEO_WIDTH - HUD_X, HUD_Y, dino->round.score, 4,
                TEXT_RIGHT | (dino->cheer_frames ? INK_GOLD : INK_WHITE));
    if (dino->cheer_frames) {
        const Egg *egg = &dino->last_egg;
        draw_number(egg->x + dino_egg.width / 2,
                    egg->y - 24 - (CHEER_TIME - dino->cheer_frames) / 2,
                    (unsigned)egg_points(egg->colour), 0, INK_GOLD | TEXT_CENTRED);
    }
}

void dino_draw(const Dino *dino) {
    draw_room(dino->round.frame);
    draw_egg(&dino->egg, dino->round.frame);
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        const Ghost *ghost = &dino->ghosts[kind];
        draw_ghost(kind, whole(ghost->at.x), whole(ghost->at.y), ghost->steps, ghost->facing_left);
    }
    draw_player(dino);
    particles_draw(&dino->particles, 0, 0);
    draw_hud(dino);
}

// The price list on one ledge, and the cast on the other.
void dino_draw_title(unsigned clock) {
    enum { LEDGE_Y = 288, EGGS_X = 30, EGG_SPACING = 40, CAST_X = 450, CAST_SPACING = 42 };
    draw_room(clock);
    for (EggColour colour = 0; colour < EGG_COLOURS; colour++) {
        const Egg egg = {EGGS_X + (int)colour * EGG_SPACING, LEDGE_Y - dino_egg.height, colour};
        draw_egg(&egg, clock + 13 * colour);
        draw_number(egg.x + dino_egg.width / 2, egg.y - 14, egg_points(colour), 0,
                    TEXT_SMALL | TEXT_CENTRED);
    }
    draw_dinosaur(CAST_X, LEDGE_Y - PLAYER_HEIGHT, FACE_PLAIN,
                  animation_frame(&dino_body_walk, clock), FLIP_X);
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        draw_ghost(kind, CAST_X + ((int)kind + 1) * CAST_SPACING,
                   LEDGE_Y - 40 + sine(3 * clock + 70 * kind, 8), clock, true);
    }
}
