// The rules of trips, treats and lives, and a frame of the game.
#include "crossing.h"

#include <string.h>

enum {
    LIVES = 3,
    CROSSING_POINTS = 50,
    POINTS_A_SECOND_LEFT = 5,
    TREAT_POINTS = 40,
    POINTS_A_LIFE = 4000,
    FRESH_BONUS = SECONDS(20), // the least after a death

    // Added to USUAL_PACE.
    PACE_A_TRIP = 5,
    PACE_A_STAGE = 2,

    TREAT_REACH = 20,
    TREAT_MARGIN = 96, // from the sides
    HOGLET_SPACING = 18,
    CAMERA_LEAD = 300, // how far it shows above the first hedgehog
    CAMERA_SPEED = 4,  // pixels a frame

    LAST_WORD_TIME = SECONDS(10), // of the last ending
};

static const Burst daze = {&crossing_star_twinkle, 8, PER_SECOND(160), 0};
static const Burst splash = {&crossing_speck_spray, 12, PER_SECOND(150), PER_SECOND_SQUARED(200)};
const Burst fireworks = {&crossing_star_twinkle, 12, PER_SECOND(240), PER_SECOND_SQUARED(350)};

void show_and_sound(Crossing *game, Vector at, const Burst *burst, const Tune *sound) {
    particles_burst(&game->particles, burst, whole(at.x), whole(at.y), 0);
    round_cue(&game->round, sound);
}

void earn(Crossing *game, int points) {
    Round *round = &game->round;
    const int before = round->score;
    round_score(round, points);
    if (round->score / POINTS_A_LIFE > before / POINTS_A_LIFE && round->lives < MOST_LIVES) {
        round->lives++;
        round_cue(round, &engine_record);
    }
}

void place_treat(Crossing *game, int row) {
    game->treats[row] =
        (int16_t)random_between(&game->round.random, TREAT_MARGIN, VIDEO_WIDTH - TREAT_MARGIN);
}

// A short trip has a berry on one verge, and a long one something on every verge but the ends.
static void grow_treats(Crossing *game) {
    const Place *place = game->field.place;
    const int chosen = random_below(&game->round.random, 2);
    memset(game->treats, 0, sizeof game->treats);
    for (int row = HOME_ROW + 2, verges = 0; row < place->row_count - 4 && !place->foe; row++) {
        if (is_verge(&place->rows[row]) && (place->trips == 1 || verges++ == chosen)) {
            place_treat(game, row);
            game->wanted += place->hoglets;
        }
    }
}

// On the lowest verge in sight.
static void appear(Crossing *game, Hog *hog) {
    int y = game->field.camera + FIELD_BOTTOM;
    if (game->field.place->foe == COMBINES) {
        y = min(whole(game->combines_y) - ROW_HEIGHT, y);
    }
    for (y = middle_of(row_of(y - ROW_HEIGHT / 2)); !is_verge(row_at(&game->field, y));) {
        y -= ROW_HEIGHT;
    }
    const int x = VIDEO_WIDTH / 2 + (int)(hog - game->hogs) * 2 * HOG_SIZE;
    *hog = (Hog){.at = {PIXELS(x), PIXELS(y)}, .heading_y = -1, .doing = WALKING};
    game->settled = game->filled;
}

static int lowest_view(const Place *place) {
    return place->row_count * ROW_HEIGHT - VIDEO_HEIGHT;
}

static void enter_place(Crossing *game, const Place *place) {
    memset(&game->field, 0, offsetof(Crossing, particles) - offsetof(Crossing, field));
    game->field.place = place;
    game->field.seed = random_next(&game->round.random);
    game->field.camera = lowest_view(place);
    game->bonus_left = SECONDS(place->seconds);
}

void crossing_start(Crossing *game) {
    enter_place(game, &places[stage_of(&game->round, &crossing_stages)]);
    game->round.music = game->field.place->music;
    grow_treats(game);
    foes_start(game);
    appear(game, game->hogs);
}

static void begin(Hog *hog, Doing doing) {
    hog->doing = doing;
    hog->clock = 0;
}

static void take_treat(Crossing *game, const Hog *hog) {
    int16_t *treat = &game->treats[row_of(whole(hog->at.y))];
    const Place *place = game->field.place;
    if (!*treat || abs(whole(hog->at.x) - *treat) > TREAT_REACH || place->foe == ROAD_HOG) {
        return;
    }
    *treat = 0;
    earn(game, TREAT_POINTS);
    show_and_sound(game, hog->at, &daze, &crossing_munch);
    if (place->hoglets) {
        game->wanted--;
        game->leader = (int)(hog - game->hogs);
        game->hoglets[game->found++] = hog->at;
    }
}

static void die(Crossing *game, Hog *hog, Doing death) {
    game->round.lives--;
    game->round.shake = 16;
    game->mourning = DEATH_TIME + GRACE_TIME;
    game->bonus_left = max(game->bonus_left, FRESH_BONUS);
    show_and_sound(game, hog->at, death == SINKING ? &splash : &daze,
                   death == SINKING ? &crossing_splash : &crossing_hit);
    begin(hog, death);
}

static void come_home(Crossing *game, Hog *hog) {
    const Place *place = game->field.place;
    const unsigned own = burrow_at(whole(hog->at.x)) & ~game->filled;
    game->filled |= own ? own : game->filled + 1; // or else the first that is empty
    game->prize = CROSSING_POINTS + POINTS_A_SECOND_LEFT * game->bonus_left / FRAMES_PER_SECOND;
    earn(game, game->prize);
    show_and_sound(game, hog->at, &fireworks, &crossing_home);
    begin(hog, GLAD);
    if (++game->trips == place->trips) {
        stage_clear(&game->round);
    } else {
        game->bonus_left = SECONDS(place->seconds);
        grow_treats(game);
    }
}

static void cross(Crossing *game, Hog *hog, const Input *input) {
    hog_control(game, hog, input);
    take_treat(game, hog);
    const Doing fate = max(hog_fate(&game->field, hog, 0), foes_catch(game, hog));
    if (fate != WALKING) {
        die(game, hog, fate);
    } else if (hog->at.y == PIXELS(FIELD_TOP)) {
        come_home(game, hog);
    }
}

static void play(Crossing *game, const Input *input) {
    Round *round = &game->round;
    bool afoot = false;
    game->field.shut = game->wanted ? ALL_BURROWS : game->filled;
    foes_move(game);
    for (int i = 0; i < round->players && round->lives && round->act != STAGE_CLEARED; i++) {
        Hog *hog = &game->hogs[i];
        if (hog->doing == WALKING) {
            afoot = true;
            cross(game, hog, &input[i]);
        } else if (!hog->doing || hog->clock >= (hog->doing == GLAD ? HOME_TIME : DEATH_TIME)) {
            appear(game, hog);
        }
    }
    game->bonus_left -= afoot && game->bonus_left;
    game->mourning -= game->mourning > 0;
    round->over = !round->lives && game->mourning <= GRACE_TIME;
    if (round->act != STAGE_CLEARED) {
        round->music = game->bonus_left < HURRY_TIME ? &crossing_chase : game->field.place->music;
    }
}

// It leads the first hedgehog, but never leaves the other behind.
static void follow(Crossing *game) {
    const int one = whole(game->hogs[0].at.y);
    const int two = game->hogs[1].doing ? whole(game->hogs[1].at.y) : one;
    const int view = max(min(one, two) - CAMERA_LEAD, max(one, two) - FIELD_BOTTOM);
    Field *field = &game->field;
    field->camera =
        approach(field->camera, clamp(view, 0, lowest_view(field->place)), CAMERA_SPEED);

    Vector ahead = game->hogs[game->leader].at;
    for (Vector *hoglet = game->hoglets; hoglet < game->hoglets + game->found; ahead = *hoglet++) {
        const Vector way = {ahead.x - hoglet->x, ahead.y - hoglet->y};
        if (abs(way.x) + abs(way.y) > PIXELS(HOGLET_SPACING)) {
            hoglet->x += way.x / 8;
            hoglet->y += way.y / 8;
        }
    }
}

static void celebrate(Crossing *game) {
    Round *round = &game->round;
    if (round->act == STAGE_ENDING && round->act_clock == 0) {
        enter_place(game, &places[STAGES]);
    }
    if (round->act_clock % 40 == 39) {
        const Vector at = {PIXELS(random_between(&round->random, 64, 576)), PIXELS(64)};
        show_and_sound(game, at, &fireworks, &crossing_bang);
    }
    round->over = round->won =
        round->level == LAPS * STAGES - 1 && round->act_clock == LAST_WORD_TIME;
}

void crossing_update(Crossing *game, const Input *input) {
    const StageAct act = stages_update(&game->round, &crossing_stages);
    Field *field = &game->field;
    if (act == STAGE_BEGINS) {
        crossing_start(game);
    }
    field->pace = USUAL_PACE + PACE_A_TRIP * game->trips + PACE_A_STAGE * game->round.level;
    field->flow += field->pace;
    game->hogs[0].clock++;
    game->hogs[1].clock++;
    particles_update(&game->particles);
    if (act == STAGE_CLEARED || act == STAGE_ENDING) {
        celebrate(game);
    } else {
        play(game, input);
    }
    follow(game);
}

GAME(crossing, Crossing, .id = "crossing", .title = "Road Hog",
     .help = "Hurry home. Pad 2 can join.", .assets = &crossing_assets, .logo = &crossing_logo,
     .icon = &crossing_icon, .music = &crossing_theme, .lives = LIVES, .top_score = 99999,
     .pads = SECOND_JOINS, .demo_y = FIELD_BOTTOM + HOG_SIZE / 2, .stages = &crossing_stages,
     .draw_title = crossing_draw_title);
