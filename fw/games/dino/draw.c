// What the dinosaurs, their foes, the title and the ending look like.
#include "dino.h"

enum { FACE_PLAIN, FACE_HAPPY, FACE_HURT };
enum { HEART_FULL, HEART_EMPTY };
enum { HUD_X = 28, HUD_Y = 24, HUD_SPACING = 18, FIRE_X = 96, GOAL_X = 256, DAYLIGHT_X = 344 };
enum { KING_OVERHANG = 20 };
enum { NIGHT_COLOUR = 0x003, NIGHT_FADE = 5 };
enum {
    HATCHLINGS = 10,
    HATCH_GAP = MILLISECONDS(700),
    NEST_X = 140,
    NEST_Y = 368,
    NEST_SPACING = 40
};

static Style facing(bool left) {
    return left ? FLIP_X : 0;
}

// With no hearts left it tumbles and lands on its back, and its own ghost floats away.
static void draw_player(const Dino *dino, int who) {
    const Player *player = &dino->players[who];
    const int x = whole(player->at.x) - PICTURE_OVERHANG, y = whole(player->at.y);
    Style style = facing(player->facing_left) | (dino->safe_frames ? FLASH : RECOLOUR(who));
    int face = FACE_PLAIN, head_y = 0;
    if (!dino->round.lives) {
        face = FACE_HURT;
        if (player->on_ground || dino->death_frames & 8) {
            style ^= FLIP_X | FLIP_Y;
            head_y = HEAD_HEIGHT;
        }
        const int risen = dino->death_frames - SECONDS(1);
        if (risen > 0) {
            draw_animation(&dino_ghost_float, risen, x, y - risen,
                           RECOLOUR(DINO_GHOST_MINT) | facing(risen & 32));
        }
    } else if (dino->cheer.frames || !dino->to_go) {
        face = FACE_HAPPY;
    }
    draw_sprite(&dino_poses, player_pose(player), x, y + HEAD_HEIGHT - head_y, style);
    draw_sprite(&dino_faces, face, x, y + head_y, style);

    const Flame *flame = &dino->flames[who];
    if (flame->speed) {
        draw_sprite(&dino_flame, 0, whole(flame->at.x), whole(flame->at.y) + 4,
                    facing(flame->speed < 0));
    }
}

// It stands on (x, y). The rainbow egg runs through all the other colours.
static void draw_egg(EggColour colour, int x, int y, unsigned clock) {
    const int look = colour == RAINBOW_EGG ? clock / 4 % RAINBOW_EGG : colour;
    draw_sprite(&dino_egg, 0, x - EGG_WIDTH / 2, y - EGG_HEIGHT, RECOLOUR(look));
    draw_animation(&dino_spark_fade, clock, x, y - EGG_HEIGHT, 0);
}

// (x, y) is the corner of a foe of the usual size, on which the King is centred.
static void draw_breed(FoeKind kind, int x, int y, unsigned steps, Style style) {
    const Breed *breed = &breeds[kind];
    const int overhang = kind == KING ? KING_OVERHANG : 0;
    draw_animation(breed->animation, steps, x - overhang, y - overhang,
                   style | RECOLOUR(breed->recolour));
}

static void draw_foe(const Dino *dino, const Foe *foe) {
    Style style = facing(foe->facing_left);
    if (foe->age < -WARNING_TIME) {
        style |= FLIP_Y;
    } else if (foe->age < 0 && foe->age & 4) {
        style |= TRANSLUCENT;
    }
    if (foe->kind == KING && dino->rage_frames & 4) {
        style |= FLASH;
    }
    draw_breed(foe->kind, whole(foe->at.x), whole(foe->at.y), foe->steps, style);
}

static void draw_hud(const Dino *dino) {
    for (int i = 0; i < HEARTS; i++) {
        draw_sprite(&dino_heart, i < dino->round.lives ? HEART_FULL : HEART_EMPTY,
                    HUD_X + i * HUD_SPACING, HUD_Y, 0);
        if (i < dino->fire) {
            draw_sprite(&dino_flame, 0, FIRE_X + i * HUD_SPACING, HUD_Y, 0);
        }
    }
    draw_number(VIDEO_WIDTH - HUD_X, HUD_Y, dino->round.score, 5,
                TEXT_RIGHT | (dino->cheer.frames ? INK_GOLD : INK_WHITE));
    draw_sprite(dino->foes[0].kind == KING ? &dino_wraith : &dino_egg, 0, GOAL_X - 26, HUD_Y - 4,
                0);
    draw_number(GOAL_X, HUD_Y, dino->to_go, 2, INK_WHITE);
    draw_sprite(&dino_spark, 0, DAYLIGHT_X - 12, HUD_Y + 3, 0);
    draw_number(DAYLIGHT_X, HUD_Y, daylight_seconds(dino), 2, INK_WHITE);

    const Cheer *cheer = &dino->cheer;
    if (cheer->frames) {
        draw_number(cheer->x, cheer->y - 24 - (CHEER_TIME - cheer->frames) / 2, cheer->points, 0,
                    INK_GOLD | TEXT_CENTRED);
    }
}

// The eggs rock, and hatch one after another.
static void draw_hatching(int clock) {
    for (int i = 0; i < HATCHLINGS; i++) {
        const int x = NEST_X + i * NEST_SPACING, age = clock - (i + 2) * HATCH_GAP;
        const int y = NEST_Y - (age < 0 ? age >> 2 & 1 : abs(sine(4 * age, 20)));
        draw_egg(i % EGG_COLOURS, x, y, age);
        if (age >= 0) {
            draw_sprite(&dino_faces, FACE_HAPPY, x - 10, y - 28, RECOLOUR(i & 1));
        }
    }
}

void dino_draw(const Dino *dino) {
    const Round *round = &dino->round;
    const Egg *egg = &dino->egg;
    draw_room(&dino->room, whole(dino->players[0].at.x), round_shaken(round));
    if (round->act == STAGE_ENDING) {
        draw_hatching(dino->room.clock);
    } else if (dino->to_go) {
        draw_egg(egg->colour, egg->x, egg->y - (egg->x >> 2 & egg->speed), round->frame);
    }
    for (const Foe *foe = dino->foes; foe < dino->foes + FOES; foe++) {
        if (foe->kind) {
            draw_foe(dino, foe);
        }
    }
    for (int who = 0; who < round->players; who++) {
        draw_player(dino, who);
    }
    particles_draw(&dino->particles, 0, 0);
    if (round->act != STAGE_ENDING) {
        draw_hud(dino);
    }
    draw_fade(NIGHT_COLOUR, min((dino->room.clock - DAYLIGHT) >> 3, NIGHT_FADE));
    stages_draw(round, &dino_stages);
}

// The price list on one ledge, and the cast on the other.
void dino_draw_title(unsigned clock) {
    enum { LEDGE_Y = 288, EGGS_X = 38, EGG_SPACING = 40, CAST_X = 450, CAST_SPACING = 42 };
    Room room;
    room_start(&room, &stage_plans[HOLLOW]);
    room.clock = (int)clock;
    draw_room(&room, 0, 0);
    for (EggColour colour = 0; colour < EGG_COLOURS; colour++) {
        const int x = EGGS_X + (int)colour * EGG_SPACING;
        draw_egg(colour, x, LEDGE_Y, clock + 13 * colour);
        draw_number(x, LEDGE_Y - 34, egg_points(colour), 0, TEXT_SMALL | TEXT_CENTRED);
    }
    draw_animation(&dino_poses_walk, clock, CAST_X, LEDGE_Y - HEAD_HEIGHT, FLIP_X);
    draw_sprite(&dino_faces, FACE_PLAIN, CAST_X, LEDGE_Y - PLAYER_HEIGHT, FLIP_X);
    for (FoeKind kind = UPPER_GHOST; kind <= ROAMING_GHOST; kind++) {
        draw_breed(kind, CAST_X + (int)kind * CAST_SPACING,
                   LEDGE_Y - 40 + sine(3 * clock + 70 * kind, 8), clock, FLIP_X);
    }
}
