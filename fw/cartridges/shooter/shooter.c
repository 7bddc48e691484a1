// A frame of the game, and the course of a stage: waves, a warning, the boss and its death.
#include "shooter.h"

#include <string.h>

enum { LIFE_EVERY = 50000 }; // points
enum { FIREWORK_EVERY = MILLISECONDS(450), FAREWELL_TIME = MILLISECONDS(700) };

const Stages shooter_stages = {
    .names = (const char *const[STAGES]){"THE LAST SUNSET", "GLOWCAP CAVES", "NEON RAIN",
                                         "THE FURNACE", "THE STONE RINGS", "ECLIPSE"},
    .count = STAGES,
    .name_y = 112,
    .ending = "THE ORRERY IS BROKEN.\nIT IS MORNING AGAIN.\n\nFLY HOME, PILOT.",
    .ending_music = &shooter_morning,
};

static void enter_scene(Shooter *game, Scene scene) {
    game->scene = scene;
    game->clock = 0;
}

static void clear_the_air(Shooter *game) {
    memset(game->foes, 0, sizeof game->foes);
    game->shot_count = game->bullet_count = game->melt = 0;
}

static void begin_stage(Shooter *game) {
    clear_the_air(game);
    enter_scene(game, WAVES);
    game->travel = game->pickup_count = game->fleck_count = 0;
    game->round.music = stage_now(game)->music;
    for (int player = 0; player < game->flying; player++) {
        ship_launch(&game->ships[player], player);
    }
}

static void shooter_start(Shooter *game) {
    game->flying = 1;
    game->novas = START_NOVAS;
    begin_stage(game);
}

static bool has_foes(const Shooter *game) {
    for (const Foe *foe = game->foes; foe < game->foes + MOST_FOES; foe++) {
        if (foe->kind) {
            return true;
        }
    }
    return false;
}

static void follow_the_stage(Shooter *game) {
    const Stage *stage = stage_now(game);
    switch (game->scene) {
    case WAVES:
        foes_send(game);
        if (game->clock >= stage->length && !has_foes(game)) {
            enter_scene(game, WARNING);
            game->round.music = NULL;
            round_cue(&game->round, &shooter_siren);
        }
        break;
    case WARNING:
        if (game->clock >= WARNING_TIME) {
            enter_scene(game, FIGHT);
            game->round.music = stage->boss_music;
            boss_enter(game);
        }
        break;
    case FIGHT:
        if (game->foes[0].health > 0) {
            boss_fight(game);
        } else {
            enter_scene(game, VICTORY);
            game->round.music = NULL;
        }
        break;
    case VICTORY:
        boss_die(game);
        if (!has_boss(game) && game->round.lives) {
            game->novas = min(game->novas + 1, MOST_NOVAS);
            stage_clear(&game->round);
        }
        break;
    }
}

static void award_lives(Shooter *game) {
    if (game->round.lives && game->round.score >= (game->bonus_lives + 1) * LIFE_EVERY) {
        game->bonus_lives++;
        game->round.lives = min(game->round.lives + 1, MOST_LIVES);
        round_cue(&game->round, &shooter_life);
    }
}

// Walls stop where they leave room for the boss.
static bool scenery_moves(const Shooter *game) {
    const Stage *stage = stage_now(game);
    return stage->view->front || game->travel < stage->length;
}

static void play(Shooter *game, const Input *input) {
    game->clock++;
    game->travel += scenery_moves(game);
    for (int player = 0; player < game->flying; player++) {
        ship_fly(game, &game->ships[player], &input[player]);
    }
    follow_the_stage(game);
    foes_update(game);
    shots_update(game);
    bullets_update(game);
}

// The ships wait for the last gems, and then race away.
static void fly_away(Shooter *game) {
    const int speed = max(game->round.act_clock - FAREWELL_TIME, 0) / 4;
    clear_the_air(game);
    game->travel += scenery_moves(game) * (1 + speed / 4);
    for (Ship *ship = game->ships; ship < game->ships + game->flying; ship++) {
        ship->at.x = min(ship->at.x + PIXELS(speed), PIXELS(VIDEO_WIDTH + 100));
        ship->bank = ship->shield = 0;
    }
}

static void celebrate(Shooter *game) {
    Round *round = &game->round;
    game->pickup_count = 0;
    if (round->act_clock % FIREWORK_EVERY == 0) {
        const int x = random_between(&round->random, 60, 580);
        const int y = random_between(&round->random, 50, 200);
        flecks_ring(game, (Vector){PIXELS(x), PIXELS(y)}, x % 2 ? HOT_SPARK : FLARE, 24,
                    PER_SECOND(150));
    }
}

static void shooter_update(Shooter *game, const Input *input) {
    if (game->flying < game->round.players && game->round.lives) {
        ship_launch(&game->ships[game->flying++], 1);
        game->ships[1].down = game->round.act == STAGE_PLAYS ? ARRIVAL_TIME : 0;
    }
    game->glare -= game->glare > 0;
    flecks_update(game);
    switch (stages_update(&game->round, &shooter_stages)) {
    case STAGE_BEGINS:
        begin_stage(game);
        break;
    case STAGE_PLAYS:
        play(game, input);
        break;
    case STAGE_CLEARED:
        fly_away(game);
        break;
    case STAGE_ENDING:
        celebrate(game);
        break;
    }
    pickups_update(game);
    award_lives(game);
}

GAME(shooter, Shooter, .id = "shooter", .title = "Sunward", .help = "A: fire  B: nova  Pad 2 joins",
     .assets = &shooter_assets, .logo = &shooter_logo, .icon = &shooter_icon,
     .music = &shooter_theme, .lives = START_LIVES, .top_score = 999999, .pads = SECOND_JOINS,
     .demo_y = 428, .stages = &shooter_stages, .draw_title = shooter_draw_title);
