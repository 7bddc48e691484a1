// The rules of eggs and hearts, and a frame of the game.
#include "dino.h"

#define EGG_ODDS_IN 64
#define EGG_CLEARANCE 64 // a new egg is at least this far from the last
#define GHOST_BITE 12    // pixels of overlap that count as a hit

static const struct {
    int16_t points, odds;
} eggs[EGG_COLOURS] = {
    [BLUE_EGG] = {20, 30}, [GREEN_EGG] = {40, 15},   [PINK_EGG] = {60, 10},
    [GOLD_EGG] = {200, 8}, [RAINBOW_EGG] = {500, 1},
};

static const Burst dust = {&dino_dust_puff, 3, PER_SECOND(50), PER_SECOND_SQUARED(-60)};
static const Burst sparkle = {&dino_spark_fade, 12, PER_SECOND(170), PER_SECOND_SQUARED(250)};
static const Burst heartbreak = {&dino_heart_lost, 1, PER_SECOND(40), PER_SECOND_SQUARED(-200)};

int egg_points(EggColour colour) {
    return eggs[colour].points;
}

void dino_start(Dino *dino) {
    const MapObject *first_egg = map_object(&dino_room, DINO_FIRST_EGG, 0);
    dino->egg = (Egg){first_egg->x, first_egg->y, BLUE_EGG};
    player_start(&dino->player);
    ghosts_start(dino->ghosts);
}

// Whether the mask overlaps the dinosaur's head or body by that many pixels.
static bool touches(const Player *player, const Mask *mask, int pixels) {
    const int x = whole(player->body.at.x) - PICTURE_OVERHANG, y = whole(player->body.at.y);
    const Mask head = mask_of(&dino_head, 0, x, y, player->facing_left);
    const Mask body =
        mask_of(&dino_body, player_pose(player), x, y + HEAD_HEIGHT, player->facing_left);
    return masks_overlap(&head, mask, pixels) || masks_overlap(&body, mask, pixels);
}

static void lay_egg(Dino *dino) {
    Random *random = &dino->round.random;
    Egg *egg = &dino->egg;
    int perches = 0;
    while (map_object(&dino_room, DINO_PERCH, perches)) {
        perches++;
    }
    const MapObject *perch = map_object(&dino_room, DINO_PERCH, random_below(random, perches));
    egg->y = perch->y - dino_egg.height;
    egg->x = perch->x + random_below(random, perch->width - dino_egg.width);
    if (egg->y == dino->last_egg.y && abs(egg->x - dino->last_egg.x) < EGG_CLEARANCE) {
        const bool was_on_the_left = dino->last_egg.x < perch->x + perch->width / 2;
        egg->x = was_on_the_left ? perch->x + perch->width - dino_egg.width : perch->x;
    }

    int dice = random_below(random, EGG_ODDS_IN);
    for (egg->colour = BLUE_EGG; dice >= eggs[egg->colour].odds; egg->colour++) {
        dice -= eggs[egg->colour].odds;
    }
}

static void collect_egg(Dino *dino) {
    const Egg egg = dino->egg;
    const Mask shell = mask_of(&dino_egg, 0, egg.x, egg.y, false);
    if (!touches(&dino->player, &shell, 1)) {
        return;
    }
    round_score(&dino->round, egg_points(egg.colour));
    round_cue(&dino->round, egg.colour >= GOLD_EGG ? &dino_rainbow : &dino_collect);
    particles_burst(&dino->particles, &sparkle, egg.x + dino_egg.width / 2, egg.y, 0);
    dino->cheer_frames = CHEER_TIME;
    dino->last_egg = egg;
    lay_egg(dino);
}

static bool is_caught(const Dino *dino) {
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        const Ghost *ghost = &dino->ghosts[kind];
        const Animation *look = ghost_animation(kind);
        const Mask mask = mask_of(look->sheet, animation_frame(look, ghost->steps),
                                  whole(ghost->at.x), whole(ghost->at.y), ghost->facing_left);
        if (touches(&dino->player, &mask, GHOST_BITE)) {
            return true;
        }
    }
    return false;
}

static void lose_heart(Dino *dino) {
    const Box box = body_box(&dino->player.body);
    particles_burst(&dino->particles, &heartbreak, box.x + box.width / 2, box.y, 0);
    round_cue(&dino->round, &dino_hurt);
    dino->round.over = --dino->round.lives == 0;
    dino->safe_frames = dino->round.over ? 0 : SAFE_TIME;
}

void dino_update(Dino *dino, const Input *input) {
    dino->safe_frames = max(dino->safe_frames - 1, 0);
    dino->cheer_frames = max(dino->cheer_frames - 1, 0);
    particles_update(&dino->particles);

    const unsigned moves = player_move(&dino->player, input);
    if (moves) {
        const Player *player = &dino->player;
        particles_burst(&dino->particles, &dust, whole(player->body.at.x) + PLAYER_WIDTH / 2,
                        player->ground_y, 0);
        round_cue(&dino->round, moves & PLAYER_JUMPED ? &dino_jump : &dino_land);
    }
    ghosts_chase(dino->ghosts, &dino->player, dino->round.score);
    collect_egg(dino);
    if (!dino->safe_frames && is_caught(dino)) {
        lose_heart(dino);
    }
}

GAME(dino, Dino, .id = "dino", .title = "Dino Dusk", .help = "Grab eggs. Hold A to jump high.",
     .assets = &dino_assets, .logo = &dino_logo, .icon = &dino_icon, .music = &dino_theme,
     .lives = HEARTS, .draw_title = dino_draw_title);
