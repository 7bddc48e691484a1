// Stages, two pads, records that are given up, and the automatic players, tried on a tiny game:
// hold the direction that a sign shows before its time is up.
#include "rvcade_kit.h"
#include "support/rig_flow.h"

enum { STAGES = 3, SIGNS = 20 };

typedef struct {
    Round round;
    int sign, time_left, passed, set_ups;
    Input seen[PLAYERS];
} Tiny;

static const Stages stages = {(const char *const[]){"ONE", "TWO", "LAST"}, STAGES, 100, "THE END",
                              &engine_record};
static int sign_time;
static bool is_blind; // its autoplay

static void tiny_start(Tiny *tiny) {
    tiny->time_left = SECONDS(1);
}

static void tiny_update(Tiny *tiny, const Input *input) {
    tiny->seen[0] = input[0], tiny->seen[1] = input[1];
    const StageAct act = stages_update(&tiny->round, &stages);
    tiny->set_ups += act == STAGE_BEGINS;
    if (act != STAGE_PLAYS || !sign_time || --tiny->time_left) {
        return;
    }
    tiny->round.lives -= input_x(input) != tiny->sign;
    tiny->round.over = !tiny->round.lives;
    tiny->sign = random_one_in(&tiny->round.random, 2) ? -1 : 1;
    tiny->time_left = sign_time;
    if (++tiny->passed % SIGNS == 0) {
        stage_clear(&tiny->round);
    }
}

static void tiny_draw(const Tiny *tiny) {
    draw_backdrop(0x888);
    stages_draw(&tiny->round, &stages);
}

static Buttons tiny_autoplay(const Tiny *tiny) {
    return is_blind ? 0 : tiny->sign < 0 ? BUTTON_LEFT : tiny->sign > 0 ? BUTTON_RIGHT : 0;
}

GAME(tiny, Tiny, .id = "tiny", .title = "Tiny", .lives = 3, .stages = &stages);

static Game game;

static Tiny *switch_on(GamePads pads) {
    sign_time = 0;
    game = tiny_game;
    game.pads = pads;
    return rig_switch_on(&game);
}

static void press(Buttons pad1, Buttons pad2) {
    rig_hold(0, 1);
    rig_hold_both(pad1, pad2, 1);
}

static int hold_while(const Round *round, StageAct act) {
    int frames = 0;
    for (; round->act == act; frames++) {
        rig_hold(0, 1);
    }
    return frames;
}

static int pixels_of(uint16_t rgb) {
    rig_draw();
    return rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, rgb);
}

enum { ALL = VIDEO_WIDTH * VIDEO_HEIGHT };

TEST(a_stage_is_named_and_when_cleared_fades_to_the_next) {
    Tiny tiny;
    sign_time = 0;
    rig_start(&tiny_game, &tiny, 1);
    rig_hold(0, SECONDS(1));
    assert_in_range(pixels_of(0x888), ALL - 1000, ALL - 100);
    rig_hold(0, SECONDS(1));
    assert_int_equal(pixels_of(0x888), ALL);
    stage_clear(&tiny.round);
    assert_true(rig_heard(&engine_clear));
    assert_int_equal(hold_while(&tiny.round, STAGE_CLEARED), MILLISECONDS(2500));
    assert_true(tiny.set_ups == 1 && tiny.round.level == 1);
    assert_int_equal(pixels_of(0x000), ALL);
    rig_hold(0, 8);
    assert_in_range(pixels_of(0x444), ALL - 1000, ALL);
}

TEST(the_finale_leads_to_the_ending_and_that_to_the_first_stage_again) {
    Tiny tiny;
    sign_time = 0;
    rig_start(&tiny_game, &tiny, 1);
    rig_skip_to(STAGES - 1);
    rig_hold(0, 1);
    stage_clear(&tiny.round);
    hold_while(&tiny.round, STAGE_CLEARED);
    assert_ptr_equal(tiny.round.music, &engine_record);
    rig_hold(0, SECONDS(4));
    assert_in_range(pixels_of(0x888), ALL - 2000, ALL - 100);
    assert_int_equal(hold_while(&tiny.round, STAGE_ENDING), SECONDS(10));
    assert_true(stage_of(&tiny.round, &stages) == 0 && lap_of(&tiny.round, &stages) == 1);
    assert_int_equal(tiny.set_ups, STAGES);
}

TEST(a_shake_goes_both_ways_and_dies_down) {
    Tiny tiny;
    sign_time = 0;
    rig_start(&tiny_game, &tiny, 1);
    tiny.round.shake = 20;
    int least = 0, most = 0;
    for (int frame = 0; frame < 20; frame++, rig_hold(0, 1)) {
        least = min(least, round_shaken(&tiny.round));
        most = max(most, round_shaken(&tiny.round));
    }
    assert_true(least == -4 && most == 4 && round_shaken(&tiny.round) == 0);
}

TEST(a_game_gets_each_pad_as_it_is_unless_it_asks_for_either) {
    Tiny *tiny = switch_on(BOTH_PADS);
    press(0, BUTTON_START);
    press(BUTTON_A, BUTTON_LEFT);
    assert_true(tiny->seen[0].held == BUTTON_A && tiny->seen[1].held == BUTTON_LEFT);
    switch_on(EITHER_PAD);
    press(0, BUTTON_START);
    press(BUTTON_A, BUTTON_LEFT);
    assert_int_equal(tiny->seen[0].pressed, BUTTON_A | BUTTON_LEFT);
}

TEST(the_second_players_first_start_joins_and_the_next_pauses) {
    Tiny *tiny = switch_on(SECOND_JOINS);
    press(BUTTON_START, 0);
    assert_int_equal(tiny->round.players, 1);
    press(0, BUTTON_START);
    assert_true(tiny->round.players == 2 && rig_phase() == FLOW_PLAY);
    press(0, BUTTON_START);
    assert_int_equal(rig_phase(), FLOW_PAUSE);
}

TEST(the_pad_that_begins_the_game_is_the_first_players) {
    Tiny *tiny = switch_on(SECOND_JOINS);
    press(0, BUTTON_START);
    press(0, BUTTON_LEFT);
    assert_true(tiny->seen[0].held == BUTTON_LEFT && tiny->round.players == 1);
    press(BUTTON_START, 0);
    assert_int_equal(tiny->round.players, 2);
}

static Score best_after_power_off(void) {
    Score best[SCORES_KEPT];
    switch_on(BOTH_PADS);
    scores_load("tiny", best);
    return best[0];
}

TEST(a_record_is_kept_when_the_game_is_left_or_restarted) {
    const Buttons ways[][2] = {{0, BUTTON_SELECT | BUTTON_START},
                               {BUTTON_START, BUTTON_SELECT | BUTTON_START},
                               {BUTTON_START, BUTTON_SELECT}};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        Tiny *tiny = switch_on(BOTH_PADS);
        press(BUTTON_START, 0);
        tiny->round.score = 100 + way;
        press(ways[way][0], 0);
        press(ways[way][1], 0);
        assert_int_equal(best_after_power_off().points, 100 + way);
    }
}

TEST(holding_up_repeats_in_the_initials) {
    Tiny *tiny = switch_on(BOTH_PADS);
    press(BUTTON_START, 0);
    tiny->round.score = 5000;
    tiny->round.over = true;
    rig_hold(0, SECONDS(5));
    rig_hold(BUTTON_UP, SECONDS(1));
    press(BUTTON_START, 0);
    assert_int_equal(best_after_power_off().initials[0], 'I');
}

static int humans_who_win(int time) {
    int wins = 0;
    sign_time = time;
    for (int seed = 0; seed < 20; seed++) {
        Tiny tiny;
        rig_start(&tiny_game, &tiny, seed);
        rig_play_human(SECONDS(600));
        wins += tiny.round.level == STAGES;
    }
    return wins;
}

TEST(the_human_needs_a_quarter_of_a_second_and_sometimes_slips) {
    assert_int_equal(humans_who_win(MILLISECONDS(230)), 0);
    assert_in_range(humans_who_win(MILLISECONDS(350)), 1, 19);
    assert_int_equal(humans_who_win(SECONDS(1)), 20);
}

TEST(the_expert_finds_the_buttons_that_autoplay_does_not) {
    Tiny tiny;
    sign_time = MILLISECONDS(200);
    is_blind = true;
    rig_start(&tiny_game, &tiny, 1);
    rig_play_expert(SECONDS(600));
    is_blind = false;
    assert_int_equal(tiny.round.level, STAGES);
    assert_int_equal(tiny.round.lives, 3);
}
