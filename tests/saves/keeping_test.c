// Scores are kept, on each chip, without holding up the game.
#include <string.h>

#include "rig.h"

// The room that the manual promises.
enum { MOST_GAMES = 48 };

TEST(a_table_outlasts_the_power_and_breaks_no_rule_of_any_chip) {
    for (int chip = 0; rig_fit(chip); chip++) {
        for (unsigned round = 1; round <= 3; round++) {
            assert_true(has_table("dino", round - 1));
            save("dino", round);
            rig_cut_power();
        }
        assert_true(has_table("dino", 3));
        assert_int_equal(rig_faults(), 0);
    }
}

TEST(nothing_touches_the_chip_unasked) {
    rig_fit(0);
    rig_frame();
    assert_int_equal(rig.pin_writes, 0);
    assert_true(has_table("dino", EMPTY));
    rig_frame();
    assert_int_equal(rig_changes(), 0);
    assert_int_equal(scores_status(), SCORES_SAVED);
}

TEST(a_save_returns_at_once_and_is_seen_at_once) {
    rig_fit(0);
    start_save("dino", 1);
    assert_true(has_table("dino", 1));
    assert_int_equal(rig.pin_writes, 0);
    assert_int_equal(scores_status(), SCORES_SAVING);
}

TEST(an_empty_table_clears_a_game) {
    rig_fit(0);
    save("dino", 1);
    save("dino", EMPTY);
    rig_cut_power();
    assert_true(has_table("dino", EMPTY));
}

TEST(saves_that_arrive_in_any_frame_of_a_save_are_all_kept) {
    for (int delay = 0, overlapped = true; overlapped; delay++) {
        rig_fit(0);
        save("old", 1);
        start_save("old", 2);
        start_save("new", 3);
        for (int frame = 0; frame < delay; frame++)
            rig_frame();
        overlapped = scores_status() == SCORES_SAVING;
        start_save("old", 4);
        start_save("new", 5);
        save("newer", 6);
        for (unsigned area = 0; area < STORAGE_AREAS; area++)
            assert_in_range(((const Header *)rig_area(area))->games, 1, 3);
        rig_cut_power();
        assert_true(has_table("old", 4) && has_table("new", 5) && has_table("newer", 6));
    }
}

TEST(loaded_tables_stay_in_sight_all_through_a_save) {
    rig_fit(0);
    for (unsigned game = 1; game <= 5; game++)
        save(game_name(game), game);
    rig_cut_power();
    for (unsigned game = 1; game <= 5; game++)
        assert_true(has_table(game_name(game), game));
    for (start_save(game_name(3), 3); scores_status() == SCORES_SAVING; rig_frame()) {
        long before = rig.pin_writes;
        for (unsigned game = 1; game <= 5; game++)
            assert_true(has_table(game_name(game), game));
        assert_int_equal(rig.pin_writes, before);
    }
}

TEST(a_first_load_waits_out_a_page_write) {
    rig_fit(0);
    rig_set_busy_times(5 * MS, MS);
    save("maze", 1);
    rig_cut_power();
    unsigned before = rig_changes();
    for (start_save("dino", 2); rig_changes() == before || !rig_busy();)
        rig_frame();
    assert_true(has_table("maze", 1));
    assert_int_equal(rig_faults(), 0);
}

TEST(a_slow_chip_is_waited_for_in_the_background) {
    for (int chip = 0; rig_fit(chip); chip++) {
        rig_set_busy_times(40 * MS, 12 * (uint64_t)SECOND);
        save("dino", 1);
        save("maze", 2);
        assert_in_range(rig.longest_poll, 1, 100000);
        assert_int_equal(rig_faults(), 0);
        rig_cut_power();
        assert_true(has_table("dino", 1) && has_table("maze", 2));
    }
}

static void fill_memory(void) {
    rig_fit(0);
    for (unsigned game = 1; game <= MOST_GAMES; game++) {
        start_save(game_name(game), game);
        if (game % 8 == 0)
            assert_int_equal(rig_settle(), SCORES_SAVED);
    }
    rig_cut_power();
}

TEST(a_full_memory_refuses_new_games_and_keeps_the_old) {
    fill_memory();
    unsigned before = rig_changes();
    start_save("one too many", 99);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_int_equal(rig_changes(), before);
    start_save(game_name(MOST_GAMES), 100);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_true(has_table("one too many", 99));
    rig_cut_power();
    assert_true(has_table("one too many", EMPTY));
    for (unsigned game = 1; game <= MOST_GAMES; game++)
        assert_true(has_table(game_name(game), game == MOST_GAMES ? 100 : game));
}

TEST(five_tables_load_from_a_full_memory_in_a_few_frames) {
    fill_memory();
    uint64_t before = rig.now;
    for (unsigned game = MOST_GAMES - 4; game <= MOST_GAMES; game++)
        assert_true(has_table(game_name(game), game));
    assert_in_range(rig.now - before, 1, 4 * FRAME);
}

TEST(a_ninth_waiting_table_is_reported_and_costs_no_other) {
    rig_fit(0);
    for (unsigned game = 1; game <= 9; game++)
        start_save(game_name(game), game);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    rig_cut_power();
    for (unsigned game = 1; game <= 8; game++)
        assert_true(has_table(game_name(game), game));
}

TEST(no_area_or_block_number_reaches_outside_the_two_areas) {
    static const unsigned WILD[] = {2, 3, 64, 4096, 0x7fffffff, UINT32_MAX};
    static const uint8_t ZEROS[STORAGE_BLOCK_BYTES];
    for (int chip = 0; rig_fit(chip); chip++) {
        for (size_t i = 0; i < sizeof WILD / sizeof *WILD; i++) {
            assert_true(storage_ready());
            storage_erase(WILD[i]);
            rig_wait(3L * SECOND);
            storage_write(WILD[i], WILD[i], ZEROS);
            rig_wait(SECOND);
            size_t offset = (size_t)(WILD[i] % STORAGE_BLOCKS) * STORAGE_BLOCK_BYTES;
            assert_memory_equal(rig_area(WILD[i] % STORAGE_AREAS) + offset, ZEROS, sizeof ZEROS);
        }
    }
}

int main(void) {
    return run_listed_tests("keeping", NULL, NULL);
}
