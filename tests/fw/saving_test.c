// What a game and its player see of saving, run whole on the model.
#include "engine/scores_format.h"
#include "rvcade.h"
#include "support/rig.h"

#include <stdio.h>

typedef struct {
    Round round;
} State;

enum { POINTS = 123, NOTICE_GOLD = 0xa52 };

// A game of ten frames, which keeps a second table of its own.
static void save_progress(const State *state) {
    scores_save("progress", (Score[SCORES_KEPT]){{(uint16_t)state->round.frame, {0}}});
}

static void quick_start(State *state) {
    save_progress(state);
}

static void quick_update(State *state, const Input *input) {
    (void)input;
    if (state->round.frame == 10) {
        round_score(&state->round, POINTS);
        state->round.over = true;
    }
    save_progress(state);
}

static void quick_draw(const State *state) {
    (void)state;
}

static Buttons quick_autoplay(const State *state) {
    (void)state;
    return 0;
}

GAME(quick, State, .id = "quick", .title = "Quick");

static int frame, start_at, leave_at;
static bool was_told; // on the frame before leaving

static void next_frame(void) {
    if (++frame == leave_at) {
        was_told = rig_count(0, 44, VIDEO_WIDTH, 44, NOTICE_GOLD) > 0;
    }
    machine_set_pads(frame >= leave_at   ? BUTTON_SELECT | BUTTON_START
                     : frame == start_at ? BUTTON_START
                                         : 0);
}

static void run(int start, int leave) {
    frame = 0;
    start_at = start;
    leave_at = leave;
    machine_set_pads(0);
    machine_on_frame(next_frame);
    game_run(&quick_game);
}

static void settle(void) {
    while (scores_status() == SCORES_SAVING) {
        machine_hurry_saves();
        scores_poll();
    }
}

static void store(const char *id, uint16_t points) {
    scores_save(id, (Score[SCORES_KEPT]){{points, {0}}});
    settle();
}

// What a reset would find.
static int stored_points(const char *id) {
    Score table[SCORES_KEPT];
    settle();
    scores_reset();
    scores_load(id, table);
    return table[0].points;
}

static void store_other_games(int count) {
    for (int game = 0; game < count; game++) {
        char id[32];
        snprintf(id, sizeof id, "other %d", game);
        store(id, 1);
    }
}

TEST(a_test_begins_with_empty_scores_and_a_memory_that_works) {
    assert_int_equal(stored_points("x"), 0);
    store("x", 5);
    assert_int_equal(stored_points("x"), 5);
}

TEST(a_score_that_is_saved_gets_no_notice) {
    run(12, SECONDS(3));
    assert_false(was_told);
    assert_int_equal(stored_points("quick"), POINTS);
}

TEST(the_player_is_told_when_the_memory_is_full) {
    store_other_games(SCORES_MOST_GAMES);
    run(12, SECONDS(3));
    assert_true(was_told);
    assert_int_equal(stored_points("quick"), 0);
}

TEST(another_tables_failure_is_not_blamed_on_this_game) {
    store("quick", 1);
    store_other_games(SCORES_MOST_GAMES - 1);
    run(12, SECONDS(8));
    settle();
    assert_int_equal(scores_status_of("progress"), SCORES_NOT_SAVED);
    assert_false(was_told);
}

TEST(the_player_is_still_told_at_the_title_when_the_chip_is_protected) {
    machine_saves()->flash.protected = true;
    run(12, SECONDS(43));
    assert_true(was_told);
}

TEST(neither_the_title_nor_the_demo_saves) {
    store("progress", 77);
    run(-1, SECONDS(7));
    store("after", 1);
    assert_int_equal(stored_points("progress"), 77);
    assert_int_equal(stored_points("after"), 1);
    run(12, SECONDS(20));
    assert_int_equal(stored_points("progress"), 10);
}
