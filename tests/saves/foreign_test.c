// Memory that is neither blank nor ours is overwritten only once the user has agreed.
#include "rig.h"

static void assert_refused_until_agreed(void) {
    const unsigned changes = rig.chips.flash.changes;
    start_save("barrels", 9);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    saves_tidy();
    assert_true(save_areas_are_foreign());
    assert_int_equal(rig.chips.flash.changes, changes);

    assert_true(save_areas_take_over());
    assert_false(save_areas_are_foreign());
    save("barrels", 9);
}

TEST(one_foreign_bit_anywhere_in_an_area_stops_the_first_save) {
    for (int chip = 0; rig_fit(chip); chip++) {
        const size_t places[] = {0, 8, SAVE_TALLY_AT, rig_area_bytes() - 1};
        for (size_t i = 0; i < sizeof places / sizeof *places && rig_fit(chip); i++) {
            rig_area(0)[places[i]] = 0xfd;
            assert_refused_until_agreed();
        }
    }
}

TEST(a_flash_full_of_other_data_needs_agreeing_to_only_once) {
    rig_fit(0);
    for (size_t i = 0; i < SAVE_AREAS * rig_area_bytes(); i++)
        rig_area(0)[i] = (uint8_t)(i * i / 7);
    assert_true(has_table("dino", EMPTY));
    assert_refused_until_agreed();
    for (unsigned round = 1; round <= 3; round++) {
        rig_leave_cells(0);
        save("dino", round);
    }
}

TEST(data_that_another_tool_puts_in_the_spare_is_left_alone_too) {
    rig_fit(0);
    save("dino", 1);
    rig_leave_cells(0);
    save("dino", 2);
    saves_tidy();
    rig_leave_cells(0);
    memcpy(rig_area(0), "my thesis", 10);
    assert_refused_until_agreed();
    rig_cut_power();
    assert_true(has_table("dino", 2));
}

TEST(version_1_owned_only_the_first_block_of_each_area) {
    rig_fit(0);
    rig_put_version1();
    rig_area(0)[FLASH_BLOCK_BYTES] = rig_area(1)[FLASH_BLOCK_BYTES] = 0;
    assert_refused_until_agreed();
    assert_int_equal(rig.erases, 3);
    rig_cut_power();
    assert_true(has_table("dino", 2) && has_table("maze", 3));
}

TEST(agreeing_fails_on_a_chip_that_is_protected_or_stuck) {
    rig_fit(0);
    rig_area(1)[100] = 0;
    rig.chips.flash.write_protected = true;
    assert_false(save_areas_take_over());
    rig.chips.flash.write_protected = false;
    rig.chips.flash.erase_clocks = UINT64_MAX;
    assert_false(save_areas_take_over());
}

// The rig fails any test that writes there. This is a ULX3S whose bootloader has moved the
// bitstream.
TEST(a_bitstream_where_version_1_kept_its_scores_is_no_hindrance) {
    for (int chip = 0; rig_fit(chip); chip++) {
        if (rig.chips.flash.floor > VERSION1_FLASH_AT) {
            memset(rig.chips.flash.window, 0x66, sizeof rig.chips.flash.window);
            memset(rig.chips.eeprom.memory, 0x66, sizeof rig.chips.eeprom.memory);
            assert_false(save_areas_are_foreign());
            save("dino", 1);
            assert_int_equal(rig.erases + rig.chips.eeprom.faults, 0);
        }
    }
}
