// The rules that all games share, tried on Dino Dusk.
#include "engine/flow.h"
#include "engine/players.h"
#include "games/dino/dino.h"
#include "support/rig_flow.h"

#include <limits.h>
#include <string.h>

static Flow flow;
static Controls controls;
#define DINO ((Dino *)dino_game.state)

static void hold_both(Buttons one, Buttons two, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        controls_advance(&controls, (Buttons[PLAYERS]){one, two});
        flow_update(&flow, controls.players);
        flow_think(&flow);
    }
}

static void hold(Buttons buttons, int frames) {
    hold_both(buttons, 0, frames);
}

static void press(Buttons buttons) {
    hold(0, 1);
    hold(buttons, 1);
}

static void switch_on(void) {
    controls = (Controls){0};
    flow_start(&flow, &dino_game);
}

static void start_playing(int after_frames) {
    switch_on();
    hold(0, after_frames);
    press(BUTTON_START);
    assert_int_equal(flow.phase, FLOW_PLAY);
}

static void lose_with(uint16_t points) {
    DINO->round.score = points;
    DINO->round.over = true;
    hold(0, 1);
    assert_int_equal(flow.phase, FLOW_OVER);
}

static uint32_t picture(void) {
    machine_reset();
    console_start(&dino_assets);
    flow_draw(&flow);
    frame_present();
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}

TEST(start_or_a_on_either_pad_begins_and_the_title_follows_game_over) {
    start_playing(20);
    lose_with(0);
    hold(0, SECONDS(5));
    assert_int_equal(flow.phase, FLOW_TITLE);
    hold_both(0, BUTTON_A, 1);
    assert_int_equal(flow.phase, FLOW_PLAY);
}

TEST(buttons_held_at_power_up_start_nothing) {
    switch_on();
    hold_both(BUTTON_START | BUTTON_A, 0xff, SECONDS(2));
    hold(0, 20);
    assert_int_equal(flow.phase, FLOW_TITLE);
}

TEST(noise_at_power_up_starts_nothing) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        Random noise = random_from(seed);
        switch_on();
        for (int frame = 0; frame < SECONDS(2); frame++) {
            const uint32_t bits = random_next(&noise);
            hold_both((Buttons)bits, (Buttons)(bits >> 8), 1);
            assert_int_equal(flow.phase, FLOW_TITLE);
            assert_false(flow.must_leave);
        }
    }
}

TEST(left_alone_the_title_shows_a_demo_that_scores_but_is_not_ranked) {
    switch_on();
    flow.best[0].points = 1;
    hold(0, SECONDS(30));
    assert_int_equal(flow.phase, FLOW_DEMO);
    assert_true(DINO->round.score >= 60);
    hold(0, SECONDS(7));
    assert_int_equal(flow.phase, FLOW_SCORES);
    assert_int_equal(flow.best[0].points + flow.best[1].points, 1);
    hold(0, SECONDS(6));
    assert_int_equal(flow.phase, FLOW_TITLE);
}

TEST(start_in_the_demo_begins_a_new_game) {
    start_playing(SECONDS(15));
    assert_int_equal(DINO->round.score, 0);
    assert_int_equal(DINO->round.frame, 0);
}

TEST(start_pauses_and_select_while_paused_restarts) {
    start_playing(20);
    hold(BUTTON_RIGHT | BUTTON_SELECT, 30); // Select alone does nothing in play
    press(BUTTON_START);
    const Dino paused = *DINO;
    hold(BUTTON_LEFT, 100);
    assert_memory_equal(DINO, &paused, sizeof paused);
    press(BUTTON_START);
    hold(0, 1);
    assert_int_equal(DINO->round.frame, 32);
    press(BUTTON_START);
    press(BUTTON_SELECT);
    assert_int_equal(flow.phase, FLOW_PLAY);
    assert_int_equal(DINO->round.frame, 0);
}

TEST(select_and_start_leave_in_either_order) {
    for (int first = 0; first < 2; first++) {
        start_playing(20);
        press(first ? BUTTON_START : BUTTON_SELECT);
        assert_false(flow.must_leave);
        hold(BUTTON_SELECT | BUTTON_START, 1);
        assert_true(flow.must_leave);
    }
}

TEST(opposite_directions_cancel) {
    Input input = {0};
    input_advance(&input, BUTTON_LEFT | BUTTON_UP);
    assert_true(input_x(&input) == -1 && input_y(&input) == -1);
    input_advance(&input, BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_B);
    assert_int_equal(input.held, BUTTON_B);
    assert_int_equal(input.pressed, BUTTON_B);
    assert_int_equal(input.released, BUTTON_LEFT | BUTTON_UP);
}

TEST(the_seed_comes_from_the_players_timing) {
    uint32_t seeds[3];
    for (int i = 0; i < 3; i++) {
        start_playing(i < 2 ? 20 : 21);
        seeds[i] = DINO->round.random.state;
    }
    assert_int_equal(seeds[0], seeds[1]);
    assert_int_not_equal(seeds[0], seeds[2]);
}

TEST(the_score_and_the_level_saturate) {
    Round round = {.score = 9990, .level = 254};
    round_score(&round, 8);
    assert_int_equal(round.score, 9998);
    round_score(&round, INT_MAX);
    assert_int_equal(round.score, 9999);
    round_next_level(&round);
    round_next_level(&round);
    assert_int_equal(round.level, 255);
}

TEST(a_game_may_ask_for_a_higher_top_score) {
    Game game = dino_game;
    game.top_score = INT_MAX;
    game_start(&game, DINO, 1);
    round_score(&DINO->round, 1234567);
    assert_int_equal(DINO->round.score, 1234567);
    round_score(&DINO->round, INT_MAX);
    assert_int_equal(DINO->round.score, INT_MAX);
}

TEST(a_penalty_takes_from_the_score_down_to_zero) {
    Round round = {.score = 50};
    round_score(&round, -10);
    assert_int_equal(round.score, 40);
    round_score(&round, INT_MIN);
    assert_int_equal(round.score, 0);
}

TEST(an_effect_that_is_cued_many_times_leaves_room_for_the_others) {
    static const Tune tunes[MOST_CUES + 1];
    Round round = {0};
    for (int i = 0; i < 20 * COUNT_OF(tunes); i++) {
        round_cue(&round, &tunes[i / 20]);
    }
    assert_int_equal(round.cue_count, 8);
    assert_ptr_equal(round.cues[7], &tunes[7]);
}

TEST(the_five_best_are_kept_in_order_and_a_tie_goes_below) {
    const uint16_t played[] = {300, 100, 500, 300, 200, 400, 150},
                   kept[] = {500, 400, 300, 300, 200};
    const int places[] = {0, 1, 0, 2, 3, 1, SCORES_KEPT};
    start_playing(20);
    for (int i = 0; i < COUNT_OF(played); i++) {
        lose_with(played[i]);
        assert_int_equal(flow.place, places[i]);
        assert_int_equal(flow.must_save, places[i] < SCORES_KEPT);
        while (flow.phase != FLOW_PLAY) {
            press(BUTTON_START);
        }
    }
    for (int place = 0; place < SCORES_KEPT; place++) {
        assert_int_equal(flow.best[place].points, kept[place]);
    }
}

TEST(initials_are_entered_with_the_directions_and_a) {
    const Buttons keys[] = {BUTTON_DOWN, BUTTON_A, BUTTON_UP,   BUTTON_RIGHT, BUTTON_LEFT,
                            BUTTON_UP,   BUTTON_A, BUTTON_DOWN, BUTTON_UP,    BUTTON_RIGHT};
    start_playing(20);
    lose_with(50);
    press(BUTTON_A); // still hammering
    assert_int_equal(flow.phase, FLOW_OVER);
    hold(0, SECONDS(1));
    press(BUTTON_A);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
        assert_int_equal(flow.phase, FLOW_INITIALS);
    }
    press(BUTTON_A);
    assert_true(flow.must_save);
    assert_int_equal(flow.phase, FLOW_SCORES);
    assert_memory_equal(flow.best[0].initials, "ZCA", 3);
}

TEST(the_rig_drives_the_arcades_flow_and_keeps_its_scores) {
    Dino *dino = rig_switch_on(&dino_game);
    rig_choose(BUTTON_START);
    round_score(&dino->round, 70);
    dino->round.over = true;
    rig_hold(0, SECONDS(5));
    assert_int_equal(rig_phase(), FLOW_INITIALS);
    rig_switch_on(&dino_game);
    rig_hold(0, SECONDS(37));
    assert_int_equal(rig_phase(), FLOW_SCORES);
}

TEST(each_phase_has_its_own_picture_and_only_play_and_its_attractions_have_music) {
    uint32_t seen[FLOW_SCORES + 1];
    start_playing(20);
    lose_with(50);
    hold(0, 30);
    for (Phase phase = 0; phase <= FLOW_SCORES; phase++) {
        flow.phase = phase;
        seen[phase] = picture();
        for (Phase other = 0; other < phase; other++) {
            assert_int_not_equal(seen[phase], seen[other]);
        }
        assert_ptr_equal(flow_music(&flow), phase < FLOW_PLAY   ? &dino_theme
                                            : phase < FLOW_OVER ? &dino_hunt
                                                                : NULL);
    }
}

TEST(a_long_line_of_help_stays_on_its_panel) {
    static Game wordy;
    switch_on();
    picture();
    const uint32_t margin = rig_hash(0, 360, 32, 80), line = rig_hash(32, 400, 576, 16);
    wordy = dino_game;
    wordy.help = "Collect every egg before the ghosts can take them away";
    flow.game = &wordy;
    picture();
    assert_int_equal(rig_hash(0, 360, 32, 80), margin);
    assert_int_not_equal(rig_hash(32, 400, 576, 16), line);
}

static int frames_after, frames_moving;

static void count_frame(const Round *round, bool moves) {
    assert_ptr_equal(round, dino_game.state);
    frames_after++;
    frames_moving += moves;
}

TEST(a_game_hears_after_each_frame_whether_it_is_moving) {
    Game game = dino_game;
    game.after_frame = count_frame;
    rig_switch_on(&game);
    rig_hold(0, 10);
    rig_hold(BUTTON_START, 1);
    rig_hold(0, 4);
    rig_hold(BUTTON_START, 7);
    assert_int_equal(rig_phase(), FLOW_PAUSE);
    assert_int_equal(frames_after, 22);
    assert_int_equal(frames_moving, 5);
}
