// What is found in the memory: this version's format, version 1's, damage, or a newer version.
#include <stdio.h>

#include "common/file.h"
#include "rig.h"

// Never regenerate these: every release must open them. Each holds dino's table 2, maze's table 3,
// and quest's saved game 4. The area is the used part of the first of a 4 MiB chip; dino's table 1
// comes first in it.
#define AREA_FIXTURE "tests/saves/version2.area"
#define FILE_FIXTURE "tests/saves/version2.sav"
enum { GAME_BYTES = 200, CELL_BYTES = 128, FIRST_CELL = 128 };

static void assert_holds_the_fixture(void) {
    assert_true(has_table("dino", 2) && has_table("maze", 3) && has_game("quest", 4, GAME_BYTES));
}

static void save_the_fixture(void) {
    save("dino", 1);
    save("maze", 3);
    save_game("quest", 4, GAME_BYTES);
    save("dino", 2);
}

static void fit_area(void) {
    const Bytes area = file_read(AREA_FIXTURE);
    rig_fit(0);
    memcpy(rig_area(0), area.data, area.size);
    free(area.data);
}

static void assert_is_fixture(const void *bytes, const char *name) {
    const Bytes fixture = file_read(name);
    assert_memory_equal(bytes, fixture.data, fixture.size);
    free(fixture.data);
}

TEST(a_version_2_area_opens_and_is_what_is_written) {
    fit_area();
    assert_holds_the_fixture();
    rig_fit(0);
    save_the_fixture();
    assert_is_fixture(rig_area(0), AREA_FIXTURE);
}

TEST(a_version_2_file_opens_and_is_what_is_written_with_any_chip) {
    for (int chip = 0; rig_fit(chip); chip++) {
        save_memory_open(&rig.chips, FILE_FIXTURE);
        assert_holds_the_fixture();
        remove(rig_file);
        rig_fit(chip);
        save_memory_open(&rig.chips, rig_file);
        save_the_fixture();
        const Bytes written = file_read(rig_file);
        assert_is_fixture(written.data, FILE_FIXTURE);
        free(written.data);
    }
}

static void move_to_the_other_area(void) {
    rig_leave_cells(0);
    save("barrels", 5);
    saves_tidy();
    rig_cut_power();
}

TEST(a_bad_bit_in_a_record_falls_back_on_the_one_before_even_after_a_move) {
    const size_t cell = FIRST_CELL + 4, bytes = sizeof(SaveEntry) + sizeof(SaveTable);
    for (size_t i = 0; i < bytes; i++) {
        fit_area();
        rig_area(0)[i < sizeof(SaveEntry) ? cell * sizeof(SaveEntry) + i
                                          : cell * CELL_BYTES + i - sizeof(SaveEntry)] ^= 1
                                                                                          << i % 8;
        assert_true(has_table("dino", 1));
        move_to_the_other_area();
        assert_true(has_table("dino", 1) && has_table("maze", 3));
    }
}

TEST(a_bad_bit_in_a_header_costs_nothing) {
    for (size_t i = 0; i < SAVE_HEADERS * sizeof(SaveHeader); i++) {
        fit_area();
        rig_area(0)[i] ^= 1 << i % 8;
        assert_holds_the_fixture();
        assert_false(save_areas_are_foreign());
        save("barrels", 5);
    }
}

TEST(a_newer_version_in_either_area_is_never_overwritten) {
    for (unsigned area = 0; area < SAVE_AREAS; area++) {
        fit_area();
        SaveHeader header = save_header(9, 0);
        header.version++;
        header.checksum = save_header_checksum(&header);
        memcpy(rig_area(area), &header, sizeof header);
        start_save("dino", 5);
        assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
        saves_tidy();
        save_areas_take_over();
        assert_int_equal(rig.chips.flash.changes, 0);
        assert_true(has_table("dino", 5));
    }
}

// ---- Version 1.

static SaveHeader *old_header(unsigned area) {
    return (SaveHeader *)rig_version1_area(area);
}

TEST(version_1_opens_through_the_pins_and_is_carried_over_by_the_first_save) {
    for (int chip = 0; rig_fit(chip); chip++) {
        if (!rig_put_version1())
            continue;
        rig.all_by_pins = true;
        assert_true(has_table("dino", 2) && has_table("maze", 3) && has_table("barrels", EMPTY));
        assert_int_equal(rig.chips.flash.changes, 0);
        rig.all_by_pins = chip == 0 || rig.has_eeprom;
        save_game("quest", 4, GAME_BYTES);
        assert_in_range(rig.longest_poll, 1, FRAME / 2);
        rig.all_by_pins = false;
        memset(rig_version1_area(0), 0xff, VERSION1_AREA_BYTES);
        rig_cut_power();
        assert_holds_the_fixture();
        assert_int_equal(rig.chips.flash.faults + rig.chips.eeprom.faults, 0);
    }
}

TEST(all_48_tables_of_a_full_version_1_are_carried_over_by_tidying) {
    rig_fit(0);
    rig_put_version1();
    SaveHeader *header = old_header(0);
    Version1Table *tables = (Version1Table *)(header + 1);
    for (unsigned game = header->count; game < VERSION1_MOST_TABLES; game++) {
        tables[game] = tables[1];
        tables[game].id_checksum = crc32_of(0, game_name(game), strlen(game_name(game)));
    }
    header->count = VERSION1_MOST_TABLES;
    header->tables_checksum = crc32_of(0, tables, header->count * sizeof *tables);
    header->checksum = save_header_checksum(header);
    saves_tidy();
    assert_int_equal(header->magic, UINT32_MAX);
    rig_cut_power();
    for (unsigned game = 2; game < VERSION1_MOST_TABLES; game++)
        assert_true(has_table(game_name(game), 3));
}

TEST(a_bad_bit_in_version_1_falls_back_on_its_older_copy) {
    for (size_t i = 0; i < sizeof(SaveHeader) + 2 * sizeof(Version1Table); i++) {
        rig_fit(0);
        rig_put_version1();
        rig_version1_area(0)[i] ^= 1 << i % 8;
        assert_true(has_table("dino", 1) && has_table("maze", EMPTY));
    }
}

TEST(a_version_1_header_that_claims_too_many_tables_is_not_believed) {
    rig_fit(0);
    rig_put_version1();
    old_header(0)->count = 1000;
    old_header(0)->checksum = save_header_checksum(old_header(0));
    assert_true(has_table("dino", 1));
}
