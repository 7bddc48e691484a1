// The rules of hearts and stages, and a frame of the game.
#include "dino.h"

#define BONUS_A_SECOND 10     // of daylight left, from the second stage on
#define DUSK_TIME SECONDS(10) // before night, in which the music warns
#define DEATH_LEAP PER_SECOND(480)

static const Burst dust = {&dino_dust_puff, 3, PER_SECOND(70), PER_SECOND_SQUARED(-60)};
static const Burst sparkle = {&dino_spark_fade, 8, PER_SECOND(170), PER_SECOND_SQUARED(250)};
static const Burst heartbreak = {&dino_heart_lost, 1, PER_SECOND(40), PER_SECOND_SQUARED(-200)};

static void enter(Dino *dino, Place place) {
    room_start(&dino->room, &stage_plans[place]);
    for (int who = 0; who < PLAYERS; who++) {
        player_start(&dino->players[who], &dino->room);
    }
    foes_start(dino);
    egg_start(dino);
    dino->to_go = stage_plans[place].goal;
    dino->round.music = stage_plans[place].music;
}

void dino_start(Dino *dino) {
    enter(dino, HOLLOW);
}

int daylight_seconds(const Dino *dino) {
    return max(DAYLIGHT + SECONDS(1) - 1 - dino->room.clock, 0) / SECONDS(1);
}

void reward(Dino *dino, int points, int x, int y, const Tune *sound) {
    round_score(&dino->round, points);
    round_cue(&dino->round, sound);
    particles_burst(&dino->particles, &sparkle, x, y, 0);
    dino->cheer = (Cheer){CHEER_TIME, x, y, points};
}

// A cleared stage gives back a heart, and all its fire.
void advance(Dino *dino) {
    Round *round = &dino->round;
    if (--dino->to_go) {
        return;
    }
    stage_clear(round);
    round->lives += round->lives < HEARTS;
    dino->fire = MOST_FIRE;
    if (round->level) {
        const int bonus = daylight_seconds(dino) * BONUS_A_SECOND;
        round_score(round, bonus);
        dino->cheer.points += bonus;
    }
    for (int i = 0; i < FOES; i++) {
        foe_knock_out(&dino->foes[i]);
    }
}

static void lose_heart(Dino *dino, Player *player) {
    Round *round = &dino->round;
    particles_burst(&dino->particles, &heartbreak, middle_of(player), whole(player->at.y), 0);
    round_cue(round, &dino_hurt);
    round->shake = MILLISECONDS(300);
    dino->safe_frames = SAFE_TIME;
    if (--round->lives == 0) {
        round->music = NULL;
        dino->safe_frames = 0;
        player->speed = (Vector){0, -DEATH_LEAP};
        player->on_ground = false;
    }
}

static Event move(Dino *dino, Player *player, const Input *input) {
    static const Tune *const sounds[] = {
        [JUMPED] = &dino_jump,     [LANDED] = &dino_land, [SPRANG] = &dino_boing,
        [SPLASHED] = &dino_splash, [SANK] = &dino_splash,
    };
    const Event event = player_move(player, &dino->room, input);
    if (event) {
        round_cue(&dino->round, sounds[event]);
        particles_burst(&dino->particles, &dust, middle_of(player), feet_of(player), 0);
    }
    Ledge *ledge = &dino->room.ledges[player->ledge];
    if (player->on_ground && ledge->kind == CRUMBLY && !ledge->wear) {
        ledge->wear = 1;
        round_cue(&dino->round, &dino_crumble);
    }
    return event;
}

static bool is_in_play(const Dino *dino) {
    return dino->round.lives && dino->round.act == STAGE_PLAYS;
}

static void play(Dino *dino, int who, const Input *input) {
    static const Input limp;
    Player *player = &dino->players[who];
    const Event event = move(dino, player, dino->round.lives ? input : &limp);
    if (is_in_play(dino)) {
        egg_collect(dino, player);
        spit_fire(dino, who, input);
    } else {
        dino->flames[who].speed = 0;
    }
    const bool is_hit = is_in_play(dino) && (is_bitten(dino, player) || event == SANK);
    if (is_hit && !dino->safe_frames) {
        lose_heart(dino, player);
    }
}

// He trails sparks as he falls, and the crater shakes.
static void fell_the_king(Dino *dino) {
    const Foe *king = &dino->foes[0];
    if (king->kind == KING && !dino->to_go && dino->room.clock % 8 == 0) {
        particles_burst(&dino->particles, &sparkle, whole(king->at.x), whole(king->at.y), 0);
        round_cue(&dino->round, &dino_crumble);
        dino->round.shake = MILLISECONDS(300);
    }
}

void dino_update(Dino *dino, const Input *input) {
    Round *round = &dino->round;
    const StageAct act = stages_update(round, &dino_stages);
    if (act == STAGE_BEGINS || (act == STAGE_ENDING && !round->act_clock)) {
        enter(dino, act == STAGE_ENDING ? DAWN : round->level % STAGES);
    }
    dino->safe_frames -= dino->safe_frames > 0;
    dino->rage_frames -= dino->rage_frames > 0;
    dino->cheer.frames -= dino->cheer.frames > 0;
    particles_update(&dino->particles);

    room_move(&dino->room);
    egg_move(dino);
    if (round->lives) {
        foes_move(dino);
        fell_the_king(dino);
    } else {
        round->over = ++dino->death_frames == DEATH_TIME;
    }
    for (int who = 0; who < round->players; who++) {
        play(dino, who, &input[who]);
    }
    if (round->players == 1) {
        dino->players[1] = dino->players[0]; // so the second joins just where the first is
    }
    if (is_in_play(dino)) {
        const bool is_in_danger = round->lives == 1 || dino->room.clock > DAYLIGHT - DUSK_TIME;
        round->music = is_in_danger ? &dino_battle : dino->room.stage->music;
    }
}

GAME(dino, Dino, .id = "dino", .title = "Dino Dusk", .help = "Grab eggs. Hold A to jump high.",
     .assets = &dino_assets, .logo = &dino_logo, .icon = &dino_icon, .music = &dino_theme,
     .lives = HEARTS, .top_score = 99999, .pads = SECOND_JOINS, .demo_y = 52,
     .stages = &dino_stages, .draw_title = dino_draw_title);
