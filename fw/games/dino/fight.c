// Fire, stamping and bites.
#include "dino.h"

#define FLAME_SPEED PER_SECOND(420)
#define FLAME_REACH 18  // from its middle to a foe's
#define KING_GIRTH 18   // by which he is larger than other foes, each way
#define BITE 4          // pixels of overlap that count as a hit
#define STAMP_HEIGHT 10 // by which its head must be higher than the foe's
#define STAMP_SPEED PER_SECOND(380)

enum { FIRE_POINTS = 50, STAMP_POINTS = 100, KING_POINTS = 300 };

bool is_near(const Foe *foe, const Vector *at, int reach) {
    reach += foe->kind == KING ? KING_GIRTH : 0;
    return foe->kind && foe->age >= 0 &&
           abs(whole(foe->at.x - at->x) + (FOE_SIZE - PLAYER_WIDTH) / 2) < reach &&
           abs(whole(foe->at.y - at->y) + (FOE_SIZE - PLAYER_HEIGHT) / 2) < reach;
}

static void beat(Dino *dino, Foe *foe, int points) {
    reward(dino, points, whole(foe->at.x) + FOE_SIZE / 2, whole(foe->at.y), &dino_bop);
    if (foe->kind != KING) {
        foe_knock_out(foe);
        return;
    }
    dino->rage_frames = RAGE_TIME;
    dino->round.shake = MILLISECONDS(700);
    round_cue(&dino->round, &dino_roar);
    advance(dino);
}

// A flame goes through every foe in its way. It cannot hurt the Shade, nor the King in his rage.
void spit_fire(Dino *dino, int who, const Input *input) {
    const Player *player = &dino->players[who];
    Flame *flame = &dino->flames[who];
    if (input->pressed & (BUTTON_B | BUTTON_UP) && dino->fire && !flame->speed) {
        dino->fire--;
        *flame = (Flame){player->at, player->facing_left ? -FLAME_SPEED : FLAME_SPEED};
        round_cue(&dino->round, &dino_spit);
    }
    flame->at.x += flame->speed;
    if ((unsigned)flame->at.x > PIXELS(VIDEO_WIDTH)) {
        flame->speed = 0;
    }
    for (Foe *foe = dino->foes; flame->speed && foe < dino->foes + MOST_CAST; foe++) {
        const bool is_king = foe->kind == KING;
        if (is_near(foe, &flame->at, FLAME_REACH) && !(is_king && dino->rage_frames)) {
            beat(dino, foe, is_king ? KING_POINTS : FIRE_POINTS);
        }
    }
}

// All but the King bite with the shape of an egg, which lies within each of them.
static bool touches(const Player *player, const Foe *foe) {
    if (foe->kind == KING || !is_near(foe, &player->at, PLAYER_HEIGHT)) {
        return is_near(foe, &player->at, FOE_SIZE / 2);
    }
    const Mask core = mask_of(&dino_egg, 0, whole(foe->at.x) + (FOE_SIZE - EGG_WIDTH) / 2,
                              whole(foe->at.y) + (FOE_SIZE - EGG_HEIGHT) / 2, false);
    return player_touches(player, &core, BITE);
}

bool is_bitten(Dino *dino, Player *player) {
    for (Foe *foe = dino->foes; foe < dino->foes + FOES; foe++) {
        if (!touches(player, foe)) {
            continue;
        }
        if (!breeds[foe->kind].is_soft || player->speed.y <= 0 ||
            foe->at.y - player->at.y < PIXELS(STAMP_HEIGHT)) {
            return true;
        }
        player->speed.y = -STAMP_SPEED;
        beat(dino, foe, STAMP_POINTS);
    }
    return false;
}
