// The flow round an ADVENTURE, and its fades, on a game in which Right takes a step, A saves, Down
// loses and Up wins.
#include "model/save_memory.h"
#include "rvcade_kit.h"
#include "support/rig_flow.h"

#include "stops.h"

typedef struct {
    Round round;
    struct {
        int steps;
    } progress;
    int started_at;
} State;

static void walk_start(State *state) {
    state->started_at = state->progress.steps;
}

static void walk_update(State *state, const Input *input) {
    state->progress.steps += !!(input->pressed & BUTTON_RIGHT);
    if (input->pressed & BUTTON_A) {
        round_save(&state->round);
    }
    state->round.won = input->pressed & BUTTON_UP;
    state->round.over = input->pressed & (BUTTON_UP | BUTTON_DOWN);
}

static void walk_draw(const State *state) {
    (void)state;
    draw_backdrop(0x888);
}

static const Tune theme = {0};

ADVENTURE(walk, State, .id = "walk", .title = "Walk", .help = "Go right.", .music = &theme,
          SAVED(State, progress, 1));

static State *state;

static void choose_each(const Buttons *buttons) {
    for (; *buttons; buttons++) {
        rig_choose(*buttons);
    }
}
#define CHOOSE(...) choose_each((const Buttons[]){__VA_ARGS__, 0})

// Saves after two steps, and takes a third.
static void play_and_save(void) {
    state = rig_switch_on(&walk_game);
    CHOOSE(BUTTON_START, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_A, BUTTON_RIGHT);
    assert_int_equal(state->progress.steps, 3);
}

static void assert_playing_from(int steps) {
    assert_int_equal(rig_phase(), FLOW_PLAY);
    assert_int_equal(state->started_at, steps);
    assert_int_equal(state->progress.steps, steps);
}

static uint32_t picture(void) {
    rig_draw();
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}

TEST(left_alone_the_title_stays_with_no_demo) {
    state = rig_switch_on(&walk_game);
    rig_hold(0, SECONDS(120));
    assert_int_equal(rig_phase(), FLOW_TITLE);
    assert_int_equal(state->round.frame, 0);
}

TEST(continue_is_offered_once_there_is_a_save_and_survives_switching_off) {
    rig_switch_on(&walk_game);
    const uint32_t first_title = picture();
    play_and_save();
    rig_switch_on(&walk_game);
    assert_int_equal(state->progress.steps, 0);
    assert_int_not_equal(picture(), first_title);
    CHOOSE(BUTTON_A);
    assert_playing_from(2);
}

TEST(a_new_game_asks_first_and_loses_nothing_until_it_saves) {
    play_and_save();
    rig_switch_on(&walk_game);
    CHOOSE(BUTTON_DOWN, BUTTON_A, BUTTON_A, BUTTON_DOWN, BUTTON_A, BUTTON_B);
    assert_int_equal(rig_phase(), FLOW_TITLE);
    CHOOSE(BUTTON_DOWN, BUTTON_A, BUTTON_DOWN, BUTTON_A);
    assert_playing_from(0);
    rig_switch_on(&walk_game);
    CHOOSE(BUTTON_A);
    assert_playing_from(2);
}

TEST(a_save_of_another_version_is_not_offered_and_a_shorter_one_is) {
    saved_game_save("walk", 2, &(int){7}, sizeof(int));
    state = rig_switch_on(&walk_game);
    CHOOSE(BUTTON_A);
    assert_playing_from(0);
    saved_game_save("walk", 1, &(char){7}, 1);
    rig_switch_on(&walk_game);
    CHOOSE(BUTTON_A);
    assert_playing_from(7);
}

static bool is_warned(void) {
    rig_draw();
    return rig_count(0, 50, VIDEO_WIDTH, 50, 0x888) < VIDEO_WIDTH * 50;
}

static void wait_for_the_flash(void) {
    saves_finish();
    rig_hold(0, 1);
}

TEST(a_save_that_fails_is_said_and_continue_works_until_power_off) {
    play_and_save();
    wait_for_the_flash();
    assert_false(is_warned());
    machine_saves()->flash.write_protected = true;
    CHOOSE(BUTTON_A);
    wait_for_the_flash();
    assert_true(is_warned());
    rig_hold(0, SECONDS(5));
    assert_false(is_warned());
    CHOOSE(BUTTON_START);
    assert_true(is_warned());
    CHOOSE(BUTTON_DOWN, BUTTON_A, BUTTON_A);
    assert_playing_from(3);
}

TEST(saving_with_nothing_to_save_is_explained) {
    static Game forgetful;
    forgetful = walk_game;
    forgetful.saved_bytes = 0;
    rig_switch_on(&forgetful);
    CHOOSE(BUTTON_START);
    assert_stops(rig_hold(BUTTON_A, 1), "give ADVENTURE a SAVED");
}

TEST(game_over_ignores_hammering_and_then_goes_back_to_the_save) {
    play_and_save();
    rig_hold(BUTTON_DOWN, 1);
    CHOOSE(BUTTON_A);
    assert_int_equal(rig_phase(), FLOW_OVER);
    CHOOSE(BUTTON_B, BUTTON_A);
    assert_playing_from(2);
}

TEST(the_end_leads_to_the_title_and_not_to_a_score_table) {
    play_and_save();
    state->round.score = 500;
    CHOOSE(BUTTON_UP, BUTTON_A);
    assert_int_equal(rig_phase(), FLOW_TITLE);
}

TEST(the_pause_holds_the_game_and_its_presses_do_not_reach_it) {
    play_and_save();
    const Buttons ways_back[] = {BUTTON_START, BUTTON_A, BUTTON_B};
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        CHOOSE(BUTTON_START, BUTTON_RIGHT);
        assert_int_equal(rig_phase(), FLOW_PAUSE);
        CHOOSE(ways_back[i]);
        assert_int_equal(rig_phase(), FLOW_PLAY);
        assert_int_equal(state->progress.steps, 3);
    }
    CHOOSE(BUTTON_START, BUTTON_DOWN, BUTTON_A);
    assert_int_equal(rig_phase(), FLOW_TITLE);
    CHOOSE(BUTTON_A);
    assert_playing_from(2);
}

TEST(the_menus_may_be_in_another_language_and_a_long_line_stays_on_the_screen) {
    static Game french;
    rig_switch_on(&walk_game);
    const uint32_t english = picture();
    french = walk_game;
    french.words = &(AdventureWords){.new_game = "Nouvelle partie"};
    rig_switch_on(&french);
    assert_int_not_equal(picture(), english);
    french.help = "Allez tout droit vers la droite, et ne vous retournez pas.";
    picture();
    assert_int_equal(rig_count(0, 380, 8, 80, 0x888), 8 * 80);
}

TEST(a_fade_is_whole_on_the_one_frame_that_changes_the_scene) {
    Fade fade = {0};
    assert_false(fade_update(&fade));
    fade_start(&fade, 0xf00, 4);
    int last_green = 8;
    for (int frame = 1; frame <= 8; frame++) {
        assert_true(fade_busy(&fade));
        assert_int_equal(fade_update(&fade), frame == 4);
        console_start(NULL);
        draw_backdrop(0x888);
        fade_draw(&fade);
        frame_present();
        const int rgb = (*rig_screen())[0][0], green = rgb >> 4 & 15;
        assert_true(frame <= 4 ? green < last_green : green > last_green);
        assert_int_equal(rgb == 0xf00, frame == 4);
        last_green = green;
    }
    assert_true(!fade_busy(&fade) && last_green == 8);
}

TEST(the_game_begins_in_the_dark) {
    rig_switch_on(&walk_game);
    while (rig_phase() == FLOW_TITLE) {
        rig_hold(BUTTON_START, 1);
    }
    rig_draw();
    assert_int_equal(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0), VIDEO_WIDTH * VIDEO_HEIGHT);
}

TEST(the_rig_drives_a_game_without_its_flow_too) {
    static State own;
    rig_start(&walk_game, &own, 1);
    CHOOSE(BUTTON_RIGHT, BUTTON_DOWN);
    assert_int_equal(own.progress.steps, 1);
    assert_int_equal(rig_phase(), FLOW_OVER);
}
