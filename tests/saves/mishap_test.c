// Power cuts, resets and bad chips.
#include <string.h>

#include "rig.h"

// Fewer pin writes than a byte takes, and prime, so that the stops visit every part of a bit.
#ifdef STORAGE_EEPROM
enum { STOP_STRIDE = 23 };
#else
enum { STOP_STRIDE = 1 };
#endif

enum { OLDER = 1, OLD, NEW, OTHER, LATER };

static Rig prepared;
static unsigned olds, news;

// Both copies are in use, and the one in area 0 is current.
static void prepare(void) {
    rig_set_busy_times(5 * MS, 40 * MS);
    start_save("maze", OTHER);
    save("dino", OLDER);
    save("dino", OLD);
    rig_cut_power();
    prepared = rig;
    olds = news = 0;
}

static void restore(void) {
    rig = prepared;
    scores_reset();
}

static void assert_old_or_new(void) {
    assert_memory_equal(rig_area(0),
                        prepared.chips.eeprom.changes ? prepared.chips.eeprom.memory
                                                      : prepared.chips.flash.window,
                        AREA_BYTES);
    bool is_new = has_table("dino", NEW);
    assert_true(is_new || has_table("dino", OLD));
    assert_true(has_table("maze", OTHER));
    news += is_new;
    olds += !is_new;
}

static void assert_saving_still_works(void) {
    save("dino", LATER);
    rig_cut_power();
    assert_true(has_table("dino", LATER) && has_table("maze", OTHER));
}

// False if the save ends before that many pin writes.
static bool save_until(long pin_writes) {
    restore();
    rig.stop_at = rig.pin_writes + pin_writes;
    if (setjmp(rig_stopped))
        return true;
    save("dino", NEW);
    return false;
}

static void stop_at_every_byte(void (*mishap)(void)) {
    for (int chip = 0; rig_fit(chip); chip++) {
        prepare();
        for (long stop = 1; save_until(1 + stop * STOP_STRIDE); stop++) {
            mishap();
            assert_old_or_new();
            if (stop % 16 == 0)
                assert_saving_still_works();
        }
        assert_true(olds > 300 && news > 50);
    }
}

TEST(a_power_cut_at_any_byte_leaves_the_old_or_the_new_table) {
    stop_at_every_byte(rig_cut_power);
}

static void reset_and_let_the_chip_finish(void) {
    rig_press_reset();
    rig_wait(SECOND);
}

TEST(a_reset_in_any_byte_leaves_the_old_or_the_new_table) {
    stop_at_every_byte(reset_and_let_the_chip_finish);
}

// False if the save has ended by that frame.
static bool save_for_frames(int frames) {
    restore();
    start_save("dino", NEW);
    while (frames--)
        rig_frame();
    return scores_status() == SCORES_SAVING;
}

TEST(a_power_cut_inside_an_erase_or_a_write_leaves_the_old_or_the_new_table) {
    for (int chip = 0; rig_fit(chip); chip++) {
        prepare();
        for (int frames = 1; save_for_frames(frames); frames++) {
            for (int wait = 0; wait < FRAME && save_for_frames(frames) && rig_busy();
                 wait += wait < 6 * MS ? MS / 2 : 3 * MS) {
                rig_wait(wait);
                rig_cut_power();
                assert_old_or_new();
                assert_saving_still_works();
            }
        }
        assert_true(olds > 25 && news > 0);
    }
}

TEST(a_game_that_could_not_read_its_table_adds_to_it) {
    rig_fit(0);
    scores_save("dino", (Score[SCORES_KEPT]){{90, "AAA"}, {50, "BBB"}, {30, "CCC"}, {10, "DDD"}});
    rig_settle();
    rig_set_busy_times(SECOND, SECOND);
    for (start_save("maze", OTHER); !rig_busy();)
        rig_frame();
    rig_press_reset();
    assert_true(has_table("dino", EMPTY));
    rig_set_busy_times(MS, MS);

    scores_save("dino", (Score[SCORES_KEPT]){{60, "NEW"}});
    assert_int_equal(rig_settle(), SCORES_SAVED);
    scores_save("dino", (Score[SCORES_KEPT]){{60, "NEW"}, {50, "TIE"}});
    assert_int_equal(rig_settle(), SCORES_SAVED);
    rig_cut_power();
    Score table[SCORES_KEPT];
    scores_load("dino", table);
    const Score best[] = {{90, "AAA"}, {60, "NEW"}, {50, "BBB"}, {50, "TIE"}, {30, "CCC"}};
    for (int i = 0; i < SCORES_KEPT; i++)
        assert_memory_equal(&table[i], &best[i], sizeof(StoredScore));
}

static void assert_playable_but_not_saved(void) {
    uint64_t before = rig.now;
    for (unsigned game = 1; game <= 5; game++)
        assert_true(has_table(game_name(game), EMPTY));
    assert_in_range(rig.now - before, 1, FRAME / 2);
    start_save("dino", NEW);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_true(has_table("dino", NEW));
    assert_in_range(rig.longest_poll, 1, 100000);
}

TEST(a_missing_chip_means_not_saved) {
    for (Wire wire = WIRE_HIGH; wire <= WIRE_LOW; wire++) {
        rig_fit(0);
        rig.wire = wire;
        assert_playable_but_not_saved();
    }
}

TEST(a_chip_stuck_busy_means_not_saved_until_it_recovers) {
    rig_fit(0);
    rig_set_busy_times(UINT64_MAX, UINT64_MAX);
    assert_playable_but_not_saved();
    rig_set_busy_times(MS, MS);
    rig_frame();
    assert_int_equal(rig_settle(), SCORES_SAVED);
}

TEST(a_write_protected_chip_means_not_saved_until_a_later_save) {
    rig_fit(0);
    prepare();
    rig_protect(true);
    assert_playable_but_not_saved();
    rig_protect(false);
    save("barrels", LATER);
    rig_cut_power();
    assert_true(has_table("dino", NEW) && has_table("maze", OTHER));
}

TEST(misread_bits_anywhere_in_a_save_are_never_kept) {
    rig_fit(0);
    prepare();
    for (long glitch = 1; glitch < 500 * STOP_STRIDE; glitch += STOP_STRIDE) {
        restore();
        assert_true(has_table("dino", OLD));
        rig.glitch_at = rig.pin_writes + glitch;
        start_save("dino", NEW);
        bool saved = rig_settle() == SCORES_SAVED;
        rig.glitch_at = 0;
        rig_cut_power();
        assert_true(has_table("dino", NEW) || (!saved && has_table("dino", OLD)));
        assert_true(has_table("maze", OTHER));
    }
}

#ifdef STORAGE_FLASH
TEST(any_maker_will_do_but_a_chip_under_4_mib_is_left_alone) {
    static const FlashChip UNLISTED = {"8 MiB", 0xef4017, 8 << 20, 256, 1 << 16, 0, 50, 400, 150};
    static const FlashChip SMALL = {"2 MiB", 0xef4015, 2 << 20, 256, 1 << 16, 0, 50, 400, 150};
    rig_fit(0);
    flash_model_reset(&rig.chips.flash, &UNLISTED);
    save("dino", NEW);
    rig_fit(0);
    flash_model_reset(&rig.chips.flash, &SMALL);
    assert_playable_but_not_saved();
}
#endif

int main(void) {
    return run_listed_tests("mishap", NULL, NULL);
}
