// How foes come, chase, pace and fly.
#include "dino.h"

#define FASTEST_AT_SCORE 2700
#define HARDER_LAPS 3 // each of which adds a fifth to every speed
#define ENTRY_GAP MILLISECONDS(500)
#define FLYER_REST SECONDS(1)
#define KNOCKED_OUT_TIME SECONDS(6)
#define KNOCK_SPEED PER_SECOND(200)
#define KNOCKED_OUT_GRAVITY 900
#define SHADE_GAIN 6 // pixels a second, every second

const Breed breeds[FOE_KINDS] = {
    [UPPER_GHOST] = {&dino_ghost_float, 22, 54, 0, 0, false},
    [LOWER_GHOST] = {&dino_ghost_float, 22, 54, 0, DINO_GHOST_MINT, false},
    [ROAMING_GHOST] = {&dino_wraith_float, 25, 80, 0, 0, false},
    [SHADE] = {&dino_wraith_float, 50, 50, 0, DINO_WRAITH_SHADE, false},
    [KING] = {&dino_king_gnash, 140, 140, 0, 0, false},
    [FISH] = {&dino_beasts_swim, 70, 80, 0, 0, true},
    [BEETLE] = {&dino_beasts_crawl, 50, 70, 0, 0, true},
    [GLIDER] = {&dino_beasts_flap, 130, 150, 0, 0, true},
    [ICICLE] = {&dino_beasts_icicle, 60, 60, 400, 0, false},
    [CINDER] = {&dino_cinder_flicker, 400, 400, 280, 0, false},
    [EMBER] = {&dino_cinder_flicker, 180, 180, 0, 0, false},
};

void foes_start(Dino *dino) {
    for (int i = 0; i < FOES; i++) {
        const bool is_cast = i < MOST_CAST;
        dino->foes[i] = (Foe){
            .at.y = PIXELS(VIDEO_HEIGHT),
            .kind = is_cast ? dino->room.stage->cast[i].kind : SHADE,
            .age = -WARNING_TIME - 1 - (is_cast ? i * ENTRY_GAP : DAYLIGHT),
        };
    }
}

void foe_knock_out(Foe *foe) {
    foe->age = -KNOCKED_OUT_TIME;
    foe->speed = (Vector){0, -KNOCK_SPEED};
}

static Fixed speed_of(const Dino *dino, const Foe *foe) {
    const Breed *breed = &breeds[foe->kind];
    const int usual = ramp(breed->slowest, breed->fastest, dino->round.score, FASTEST_AT_SCORE);
    const int lap = min(dino->round.level / STAGES, HARDER_LAPS);
    const int gain = foe->kind == SHADE ? foe->age * SHADE_GAIN / SECONDS(1) : 0;
    return (usual + gain) * (5 + lap) * PER_SECOND(0.2);
}

// What flies takes aim now, so the warning shows where it will go.
static void appear(Dino *dino, Foe *foe, Vector prey) {
    const int slot = (int)(foe - dino->foes);
    const FoePlan *plan = &dino->room.stage->cast[slot % MOST_CAST];
    foe->at = (Vector){PIXELS(8 * plan->x), PIXELS(8 * plan->y)};
    if (foe->kind == GLIDER) {
        foe->at.y = prey.y;
    } else if (foe->kind == EMBER) {
        foe->at = dino->foes[0].at;
    } else if (foe->kind == CINDER) {
        foe->at = (Vector){prey.x, PIXELS(dino->room.sea_y - FOE_SIZE + 4)};
        prey.y = 0;
    } else if (foe->kind == ICICLE || foe->kind == SHADE) {
        foe->at = (Vector){prey.x, 0};
    }
    foe->speed = step_toward(foe->at, prey, speed_of(dino, foe));
    foe->facing_left = foe->speed.x < 0;
    round_cue(&dino->round, foe->kind == SHADE ? &dino_roar : &dino_warn);
}

// Fish lurk at the bottom while their prey is dry. The King flies a figure of eight, and charges
// when he is hit.
static Vector goal_of(const Dino *dino, const Foe *foe, Vector prey) {
    const bool in_lower_room = whole(prey.y) + FOE_SIZE / 2 >= LOWER_ROOM_Y;
    if (foe->kind == FISH) {
        prey.y = whole(prey.y) < dino->room.sea_y ? PIXELS(FLOOR_Y - 2 * FOE_SIZE) : prey.y;
    } else if (foe->kind == KING && !dino->rage_frames) {
        return (Vector){PIXELS(308) + sine((unsigned)foe->age / 4, PIXELS(230)),
                        PIXELS(220) + sine((unsigned)foe->age / 2, PIXELS(130))};
    } else if (foe->kind == (in_lower_room ? UPPER_GHOST : LOWER_GHOST)) {
        return foe->at;
    }
    return prey;
}

// It turns where its ledge ends.
static void pace(const Dino *dino, Foe *foe) {
    const int nose = whole(foe->at.x) + (foe->facing_left ? 0 : FOE_SIZE);
    const Fixed feet = foe->at.y + PIXELS(FOE_SIZE), speed = speed_of(dino, foe);
    foe->facing_left ^= nose < LEFT_WALL || nose > RIGHT_WALL ||
                        ledge_between(&dino->room, nose, 1, feet, feet) < 0;
    foe->speed = (Vector){foe->facing_left ? -speed : speed, 0};
}

static void foe_move(Dino *dino, Foe *foe, const Player *player) {
    const Vector prey = {player->at.x + PIXELS((PLAYER_WIDTH - FOE_SIZE) / 2),
                         player->at.y + PIXELS((PLAYER_HEIGHT - FOE_SIZE) / 2)};
    int gravity = breeds[foe->kind].gravity;
    const bool is_out_of_sight = whole(foe->at.y) >= VIDEO_HEIGHT ||
                                 whole(foe->at.y) < -VIDEO_HEIGHT ||
                                 (unsigned)whole(foe->at.x) + FOE_SIZE > VIDEO_WIDTH + FOE_SIZE;
    if (++foe->age < -WARNING_TIME) {
        if (is_out_of_sight) {
            return;
        }
        gravity = KNOCKED_OUT_GRAVITY;
    } else if (foe->age < 0) {
        if (foe->age == -WARNING_TIME) {
            appear(dino, foe, prey);
        }
        return;
    } else if (foe->kind < BEETLE) {
        foe->speed = step_toward(foe->at, goal_of(dino, foe, prey), speed_of(dino, foe));
        foe->facing_left = foe->speed.x ? foe->speed.x < 0 : foe->facing_left;
    } else if (foe->kind == BEETLE) {
        pace(dino, foe);
    } else if (is_out_of_sight) {
        foe->age = -WARNING_TIME - FLYER_REST;
    }
    foe->speed.y += gravity * PER_SECOND_SQUARED(1);
    foe->at.x += foe->speed.x;
    foe->at.y += foe->speed.y;
    foe->steps += foe->speed.x || foe->speed.y;
}

// Two players share the foes' attention.
void foes_move(Dino *dino) {
    for (int i = 0; i < FOES; i++) {
        if (dino->foes[i].kind) {
            foe_move(dino, &dino->foes[i], &dino->players[i % dino->round.players]);
        }
    }
}
