// Scores and saved games are kept, on each chip, without holding up the game.
#include <limits.h>

#include "hal/mistake.h"
#include "rig.h"

enum { MOST = SAVED_GAME_MOST_BYTES };

TEST(saves_outlast_the_power_and_break_no_rule_of_any_chip) {
    for (int chip = 0; rig_fit(chip); chip++) {
        save("maze", 1);
        rig.all_by_pins = true;
        for (unsigned round = 1; round <= 2; round++) {
            start_save("dino", round);
            save_game("dino", round, MOST);
            rig_cut_power();
            assert_true(has_table("dino", round) && has_game("dino", round, MOST));
        }
        assert_int_equal(rig.chips.flash.faults + rig.chips.eeprom.faults, 0);
        assert_int_equal(rig.erases, 0);
        assert_in_range(rig.longest_poll, 1, FRAME / 4);
    }
}

TEST(nothing_changes_the_chip_unasked) {
    rig_fit(0);
    rig_frame();
    assert_int_equal(rig.reads + rig.spi_writes, 0);
    assert_true(has_table("dino", EMPTY) && has_game("dino", EMPTY, 0));
    saves_tidy();
    rig_frame();
    assert_int_equal(rig.chips.flash.changes, 0);
    assert_int_equal(scores_status(), SCORES_SAVED);
}

TEST(a_save_returns_at_once_and_is_seen_at_once) {
    rig_fit(0);
    start_save("dino", 1);
    start_game_save("dino", 2, MOST);
    assert_true(has_table("dino", 1) && has_game("dino", 2, MOST));
    assert_int_equal(rig.reads + rig.spi_writes, 0);
    assert_int_equal(scores_status_of("dino"), SCORES_SAVING);
    assert_int_equal(saved_game_status("dino"), SAVE_PENDING);
    assert_int_equal(saved_game_status("maze"), SAVE_DONE);
}

TEST(saving_what_is_already_there_wears_nothing) {
    rig_fit(0);
    save_game("quest", 1, 100);
    rig_cut_power();
    const unsigned before = rig.chips.flash.changes;
    assert_true(has_game("quest", 1, 100));
    save_game("quest", 1, 100);
    assert_int_equal(rig.chips.flash.changes, before);
}

TEST(a_long_score_is_kept_whole) {
    Score table[SCORES_KEPT];
    rig_fit(0);
    scores_save("dino", (Score[SCORES_KEPT]){{INT_MAX, "ADA"}, {65536, "BOB"}});
    rig_settle();
    rig_cut_power();
    scores_load("dino", table);
    assert_true(table[0].points == INT_MAX && table[1].points == 65536);
}

TEST(a_saved_game_may_have_any_size_and_none_deletes_it) {
    static const size_t SIZES[] = {1, 63, 64, 65, 128, 129, MOST - 1, 0};
    rig_fit(0);
    for (unsigned i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        save_game("quest", i, SIZES[i]);
        save("quest", i);
        rig_cut_power();
        assert_true(has_game("quest", i, SIZES[i]) && has_table("quest", i));
    }
    rig_leave_cells(0);
    save("dino", 1);
    rig_cut_power();
    assert_true(has_game("quest", EMPTY, 0));
}

TEST(a_load_takes_only_its_own_version_and_what_it_has_room_for) {
    rig_fit(0);
    saved_game_save("quest", 7, "four", 4);
    for (int from_flash = 0; from_flash <= 1; from_flash++) {
        char text[] = "-----";
        assert_int_equal(saved_game_load("quest", 8, text, 5), 0);
        assert_int_equal(saved_game_load("quest", 7, text, 3), 0);
        assert_string_equal(text, "-----");
        assert_int_equal(saved_game_load("quest", 7, text, 5), 4);
        assert_string_equal(text, "four-");
        rig_settle();
        rig_cut_power();
    }
}

static void stop(const char *message) {
    assert_contains(message, "at most 2048 bytes, not 2049");
    longjmp(rig_stopped, 1);
}

TEST(a_saved_game_that_is_too_large_stops_the_program) {
    mistake_hook = stop;
    if (!setjmp(rig_stopped)) {
        start_game_save("quest", 1, MOST + 1);
        fail();
    }
}

TEST(saves_that_arrive_in_any_frame_of_a_save_or_a_move_are_all_kept) {
    rig_fit(0);
    save("old", 1);
    save_game("other", 1, 100);
    rig_leave_cells(2);
    Snapshot *before = rig_snapshot();
    for (int delay = 0, overlapped = true; overlapped; delay++) {
        rig_restore(before);
        start_save("old", 2);
        start_game_save("quest", 3, 200);
        for (int frame = 0; frame < delay; frame++)
            rig_frame();
        overlapped = scores_status() == SCORES_SAVING;
        assert_true(has_game("other", 1, 100));
        start_save("old", 4);
        start_game_save("quest", 5, 300);
        assert_true(has_table("old", 4) && has_game("quest", 5, 300));
        save("new", 6);
        rig_cut_power();
        assert_true(has_table("old", 4) && has_game("quest", 5, 300) && has_table("new", 6));
        assert_int_equal(rig.chips.flash.faults, 0);
    }
    free(before);
}

TEST(a_game_that_saves_in_every_frame_never_waits_and_holds_up_nothing) {
    rig_fit(0);
    save("dino", 1);
    start_save("dino", 2);
    unsigned frame = 1;
    for (; frame <= 100; frame++) {
        const long reads = rig.reads;
        start_game_save("quest", frame, MOST);
        start_save("quest", frame);
        assert_int_equal(rig.reads, reads);
        rig_frame();
    }
    rig_cut_power();
    while (frame && !has_game("quest", frame, MOST))
        frame--;
    assert_true(frame > 20 && has_table("dino", 2));
}

TEST(more_saves_at_once_than_ram_holds_are_waited_for) {
    rig_fit(0);
    for (unsigned game = 1; game <= 20; game++) {
        start_save(game_name(game), game);
        start_game_save(game_name(game), game, 10);
    }
    assert_int_equal(rig_settle(), SCORES_SAVED);
    rig_cut_power();
    for (unsigned game = 1; game <= 20; game++)
        assert_true(has_table(game_name(game), game) && has_game(game_name(game), game, 10));
}

TEST(what_was_loaded_stays_in_sight_all_through_an_erase) {
    rig_fit(0);
    for (unsigned game = 1; game <= 5; game++) {
        save(game_name(game), game);
        rig_leave_cells(0);
    }
    for (unsigned game = 1; game <= 5; game++)
        assert_true(has_table(game_name(game), game));
    rig.erases = 0;
    for (start_save(game_name(3), 6); scores_status() == SCORES_SAVING; rig_frame()) {
        const uint64_t before = rig.now;
        for (unsigned game = 1; game <= 5; game++)
            assert_true(has_table(game_name(game), game == 3 ? 6 : game));
        assert_int_equal(rig.now, before);
    }
    assert_int_equal(rig.erases, 1);
}

TEST(after_tidying_a_game_saves_an_area_and_a_half_with_no_erase) {
    rig_fit(0);
    save("dino", 1);
    for (int left = 0; left <= 896; left += 448) {
        rig_leave_cells(left < 896 ? left : 0);
        saves_tidy();
        rig.erases = 0;
        for (unsigned round = 1; round <= 80; round++)
            save_game("quest", round, MOST);
        assert_int_equal(rig.erases, 0);
    }
    saves_tidy();
    assert_int_not_equal(rig.erases, 0);
    const unsigned changes = rig.chips.flash.changes;
    saves_tidy();
    assert_int_equal(rig.chips.flash.changes, changes);
    rig_cut_power();
    assert_true(has_table("dino", 1) && has_game("quest", 80, MOST));
}

TEST(a_slow_chip_is_waited_for_in_the_background) {
    rig_fit(0);
    rig.chips.flash.program_clocks = (uint64_t)40 * MS;
    rig.chips.flash.erase_clocks = (uint64_t)12 * SECOND;
    for (unsigned round = 1; round <= 3; round++) {
        save(game_name(round), round);
        rig_leave_cells(0);
    }
    assert_true(rig.erases && rig.longest_poll < MS && !rig.chips.flash.faults);
    assert_true(has_table(game_name(1), 1) && has_table(game_name(3), 3));
}
