// What a game and its player see of saving, run whole on the model.
#include "engine/flow.h"
#include "hal/save_format.h"
#include "model/save_memory.h"
#include "rvcade.h"
#include "support/rig.h"

#include <limits.h>

typedef struct {
    Round round;
} State;

enum { POINTS = 123, NOTICE_GOLD = 0xa52 };

// A game of ten frames, which keeps a second table of its own.
static void save_progress(const State *state) {
    scores_save("progress", (Score[SCORES_KEPT]){{(int)state->round.frame, {0}}});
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

static void store(const char *id, int points) {
    scores_save(id, (Score[SCORES_KEPT]){{points, {0}}});
    saves_finish();
}

// What a reset would find.
static int stored_points(const char *id) {
    Score table[SCORES_KEPT];
    saves_finish();
    saves_reset();
    scores_load(id, table);
    return table[0].points;
}

static uint8_t *saves_region(void) {
    size_t bytes;
    return save_memory_region(machine_saves(), &bytes);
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

TEST(the_player_is_told_when_the_flash_holds_other_data) {
    saves_region()[100000] = 0;
    run(12, SECONDS(3));
    assert_true(was_told);
    assert_int_equal(stored_points("quick"), 0);
}

TEST(another_tables_failure_is_not_blamed_on_this_game) {
    const Score high = {POINTS + 1, "ADA"};
    scores_save("quick", (Score[SCORES_KEPT]){high, high, high, high, high});
    saves_finish();
    machine_saves()->flash.write_protected = true;
    run(12, SECONDS(3));
    assert_int_equal(scores_status_of("progress"), SCORES_NOT_SAVED);
    assert_false(was_told);
}

TEST(a_game_begins_by_making_room_for_its_saves) {
    store("quick", 7);
    saves_region()[1000 * sizeof(SaveEntry)] = 0; // as if most cells were used
    saves_reset();
    run(-1, 2);
    assert_int_equal(saves_region()[0], 0xff);
    assert_int_equal(stored_points("quick"), 7);
}

TEST(the_player_is_still_told_at_the_title_when_the_chip_is_protected) {
    machine_saves()->flash.write_protected = true;
    run(12, SECONDS(43));
    assert_true(was_told);
}

// The table of a game whose scores have ten digits. Returns the hash of one digit's place.
static uint32_t digit_in_table(int points, int digit) {
    Game game = quick_game;
    Flow flow;
    game.top_score = INT_MAX;
    store("quick", points);
    console_start(NULL);
    flow_start(&flow, &game);
    flow.phase = FLOW_SCORES;
    flow.best[0].points = stored_points("quick");
    frame_begin();
    flow_draw(&flow);
    frame_present();
    return rig_hash(312 + digit * LETTER_SIZE, 180, LETTER_SIZE - 2, LETTER_SIZE);
}

TEST(the_table_shows_every_digit_of_a_long_score) {
    assert_int_not_equal(digit_in_table(1234567890, 0), digit_in_table(2034567890, 0));
    assert_int_not_equal(digit_in_table(1234567890, 9), digit_in_table(1234567891, 9));
    assert_int_equal(digit_in_table(1234567890, 0), digit_in_table(1000000000, 0));
    assert_int_equal(digit_in_table(5, 9), digit_in_table(1234567895, 9));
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
