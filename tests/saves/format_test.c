// What is found in the memory: this version's format, damage, a newer version, or something else.
#include <string.h>

#include "rig.h"

// Never regenerate this: every release must open it. It holds dino's table 1 in the older copy, in
// area 1; and dino's table 2 and maze's table 3 in area 0.
#define VERSION_1 "tests/saves/version1.sav"
enum { VERSION_1_BYTES = 3 * STORAGE_BLOCK_BYTES };

static void fit_version_1(void) {
    rig_fit(0);
    save_memory_open(&rig.chips, VERSION_1);
    rig.chips.path = NULL; // so that no save changes it
}

static Header *header(unsigned area) {
    return (Header *)rig_area(area);
}

TEST(a_version_1_memory_opens_and_takes_more) {
    fit_version_1();
    assert_true(has_table("dino", 2) && has_table("maze", 3) && has_table("barrels", EMPTY));
    save("barrels", 4);
    rig_cut_power();
    assert_true(has_table("dino", 2) && has_table("maze", 3) && has_table("barrels", 4));
}

TEST(what_is_written_is_version_1_byte_for_byte) {
    uint8_t expected[VERSION_1_BYTES];
    fit_version_1();
    memcpy(expected, rig_area(0), sizeof expected);
    rig_fit(0);
    save("dino", 1);
    start_save("dino", 2);
    save("maze", 3);
    assert_memory_equal(rig_area(0), expected, sizeof expected);
}

TEST(a_bad_bit_in_any_byte_falls_back_on_the_older_copy) {
    for (int i = 0; i < VERSION_1_BYTES; i++) {
        fit_version_1();
        rig_area(0)[i] ^= 1 << i % 8;
        assert_true(has_table("dino", 1) && has_table("maze", EMPTY));
        save("maze", 4);
        assert_int_equal(header(1)->generation, 1);
        rig_cut_power();
        assert_true(has_table("dino", 1) && has_table("maze", 4));
    }
}

TEST(two_bad_copies_give_empty_tables) {
    fit_version_1();
    for (unsigned area = 0; area < STORAGE_AREAS; area++)
        rig_area(area)[STORAGE_BLOCK_BYTES] ^= 1;
    assert_true(has_table("dino", EMPTY));
    save("dino", 4);
}

TEST(a_header_that_claims_too_many_games_is_not_believed) {
    fit_version_1();
    header(0)->games = 1000;
    header(0)->checksum = header_checksum(header(0));
    assert_true(has_table("dino", 1));
}

TEST(foreign_data_gives_empty_tables_and_stays_until_a_save) {
    for (unsigned pattern = 0; pattern < 4; pattern++) {
        rig_fit(0);
        for (unsigned i = 0; i < STORAGE_AREAS * AREA_BYTES; i++)
            rig_area(i / AREA_BYTES)[i % AREA_BYTES] = i * i * pattern / 7;
        assert_true(has_table("dino", EMPTY));
        assert_int_equal(rig_changes(), 0);
        save("dino", 1);
        rig_cut_power();
        assert_true(has_table("dino", 1));
    }
}

TEST(a_newer_version_in_either_area_is_never_overwritten) {
    for (unsigned area = 0; area < STORAGE_AREAS; area++) {
        fit_version_1();
        header(area)->version = SCORES_VERSION + 1;
        header(area)->checksum = header_checksum(header(area));
        start_save("dino", 4);
        assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
        rig_wait(SECOND);
        assert_int_equal(rig_changes(), 0);
        assert_true(has_table("dino", 4));
    }
}

int main(void) {
    return run_listed_tests("format", NULL, NULL);
}
