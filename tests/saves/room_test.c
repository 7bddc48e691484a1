// How much each chip holds, and what happens when it is full.
#include "rig.h"

enum { MOST = SAVED_GAME_MOST_BYTES, GAMES = 250, MIB = 1 << 20 };

static void fit_chip_of(uint32_t bytes) {
    static FlashChip chip;
    chip = flash_chips[0];
    chip.bytes = bytes;
    chip.id = 0xef4000 | __builtin_ctz(bytes);
    rig_fit_chip(&chip);
}

// The manual's promise: a table for each, and a saved game of this size.
static void assert_room_for_250_games(uint32_t chip_bytes, size_t bytes) {
    fit_chip_of(chip_bytes);
    for (unsigned game = 1; game <= GAMES; game++) {
        save(game_name(game), game);
        save_game(game_name(game), game, bytes);
    }
    rig_leave_cells(0);
    save_game(game_name(1), 1000, bytes);
    rig_cut_power();
    for (unsigned game = 1; game <= GAMES; game++)
        assert_true(has_table(game_name(game), game) &&
                    has_game(game_name(game), game == 1 ? 1000 : game, bytes));
}

TEST(there_is_room_for_250_games) {
    assert_room_for_250_games(2 * MIB, 128);
    assert_room_for_250_games(4 * MIB, 256);
    assert_room_for_250_games(8 * MIB, 512);
    assert_room_for_250_games(16 * MIB, MOST);
}

enum { LARGE_GAMES = 55, LAST_BYTES = 14 * 128 }; // and a table fill 4 MiB's area

static void fill_the_flash(void) {
    fit_chip_of(4 * MIB);
    save("dino", 1);
    for (unsigned game = 1; game <= LARGE_GAMES; game++)
        save_game(game_name(game), game, MOST);
    save_game("last", 1, LAST_BYTES);
}

TEST(a_full_flash_refuses_new_games_and_keeps_and_saves_the_old) {
    fill_the_flash();
    start_save("one too many", 99);
    start_game_save("last", 2, LAST_BYTES + 1);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_int_equal(saved_game_status("last"), SAVE_FAILED);

    const unsigned changes = rig.chips.flash.changes;
    start_save("one too many", 100);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_int_equal(rig.chips.flash.changes, changes);
    assert_true(has_table("one too many", 100));

    save("dino", 2);
    save_game(game_name(1), 1000, MOST);
    rig_cut_power();
    assert_true(has_table("one too many", EMPTY) && has_table("dino", 2));
    assert_true(has_game("last", 1, LAST_BYTES));
    for (unsigned game = 1; game <= LARGE_GAMES; game++)
        assert_true(has_game(game_name(game), game == 1 ? 1000 : game, MOST));
}

TEST(a_game_that_saves_in_every_frame_to_a_full_flash_does_not_wear_it_out) {
    fill_the_flash();
    for (unsigned frame = 1; frame < 3 * 60 * 60; frame++) {
        start_game_save("one too many", frame, 10);
        rig_frame();
    }
    assert_int_equal(saved_game_status("one too many"), SAVE_FAILED);
    assert_int_equal(rig.erases, 0);
}

TEST(deleting_a_saved_game_makes_room) {
    fill_the_flash();
    start_save("new", 1);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    save_game("last", EMPTY, 0);
    save("new", 1);
    rig_cut_power();
    assert_true(has_table("new", 1) && has_game("last", EMPTY, 0));
}
