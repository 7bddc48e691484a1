// Chips that are missing, stuck, protected, too small or misread.
#include "rig.h"

enum { OLD = 1, NEW, OTHER, LATER };

static void assert_playable_but_not_saved(void) {
    const uint64_t before = rig.now;
    for (unsigned game = 1; game <= 5; game++)
        assert_true(has_table(game_name(game), EMPTY));
    assert_in_range(rig.now - before, 1, FRAME / 2);
    start_save("dino", NEW);
    start_game_save("quest", NEW, 100);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_int_equal(saved_game_status("quest"), SAVE_FAILED);
    saves_tidy();
    assert_true(has_table("dino", NEW) && has_game("quest", NEW, 100));
}

TEST(a_missing_chip_means_not_saved) {
    for (Wire wire = WIRE_HIGH; wire <= WIRE_LOW; wire++) {
        rig_fit(0);
        rig.wire = wire;
        assert_playable_but_not_saved();
    }
}

TEST(with_no_chip_eight_tables_last_until_the_power_goes) {
    rig_fit(0);
    rig.wire = WIRE_HIGH;
    for (unsigned game = 1; game <= 9; game++)
        start_save(game_name(game), game);
    for (unsigned game = 1; game <= 9; game++) {
        assert_true(has_table(game_name(game), game <= 8 ? game : EMPTY));
        rig_settle();
        assert_int_equal(scores_status_of(game_name(game)), SCORES_NOT_SAVED);
    }
}

TEST(a_chip_that_sticks_in_a_save_means_not_saved) {
    rig_fit(0);
    rig.chips.flash.program_clocks = UINT64_MAX;
    assert_playable_but_not_saved();
}

// Leaves the chip erasing for so long, as a reset in the middle of tidying does.
static void reset_in_an_erase(uint64_t clocks) {
    rig_fit(0);
    save("dino", OLD);
    rig.chips.flash.erase_clocks = clocks;
    flash_erase(flash_bytes() - 1);
    rig_press_reset();
}

TEST(a_load_waits_out_an_erase) {
    reset_in_an_erase((uint64_t)3 * SECOND);
    assert_true(has_table("dino", OLD));
}

TEST(a_table_that_could_not_be_read_is_never_replaced) {
    reset_in_an_erase((uint64_t)20 * SECOND);
    assert_true(has_table("dino", EMPTY));
    rig_wait((uint64_t)20 * SECOND);
    assert_playable_but_not_saved();
    rig_cut_power();
    assert_true(has_table("dino", OLD));
}

TEST(a_write_protected_chip_means_not_saved_until_a_later_save) {
    for (int moves = 0; moves <= 2; moves++) {
        rig_fit(0);
        for (int i = 0; i <= moves; i++) {
            save("maze", i == moves ? OTHER : LATER + i);
            rig_leave_cells(moves ? 0 : 100);
        }
        rig.chips.flash.write_protected = true;
        assert_playable_but_not_saved();
        rig.chips.flash.write_protected = false;
        save("barrels", LATER);
        rig_cut_power();
        assert_true(has_table("dino", NEW) && has_game("quest", NEW, 100));
        assert_true(has_table("maze", OTHER));
    }
}

TEST(a_worn_cell_fails_one_save_and_the_next_goes_past_it) {
    rig_fit(0);
    save("dino", OLD);
    rig_area(0)[SAVE_DIRECTORY_BYTES + 128] = 0;
    start_save("dino", NEW);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    save("dino", NEW);
    rig_cut_power();
    assert_true(has_table("dino", NEW));
}

TEST(a_misread_bit_anywhere_in_a_move_is_never_kept) {
    rig_fit(0);
    save("maze", OLD);
    save("dino", OLD);
    save("maze", OTHER);
    save_game("quest", OTHER, 100);
    rig_leave_cells(0);
    Snapshot *before = rig_snapshot();
    // The reads of blank memory in between are all alike.
    for (long read = 1, reads = 1; read <= reads;
         read += read < 40 || reads - read < 200 ? 1 : 61) {
        rig_restore(before);
        const long first = rig.reads;
        rig.misread = read > 1 ? first + read : 0;
        start_save("dino", NEW);
        const bool saved = rig_settle() == SCORES_SAVED;
        reads = read > 1 ? reads : rig.reads - first;
        rig.misread = 0;
        rig_cut_power();
        assert_true(has_table("dino", saved ? NEW : OLD));
        assert_true(has_table("maze", OTHER) && has_game("quest", OTHER, 100));
    }
    free(before);
}

TEST(any_maker_will_do_but_a_chip_that_the_bitstream_may_fill_is_left_alone) {
    static const FlashChip UNLISTED = {"8 MiB", 0xc84017, 8 << 20, 256, 1 << 16, 0, 50, 500, 200};
    rig_fit_chip(&UNLISTED);
    save("dino", NEW);

    // A ULX3S with 4 MiB: behind a bootloader, the bitstream would run to its end.
    rig_fit(0);
    rig_put_version1();
    rig.chips.flash.floor = 0x460000;
    assert_true(has_table("maze", 3));
    assert_playable_but_not_saved();
    assert_false(save_areas_are_foreign());
    assert_int_equal(rig.chips.flash.changes, 0);
}
