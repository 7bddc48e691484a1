// The power goes in each program and erase of saving, moving, tidying and carrying version 1 over,
// on each chip. What was being saved is then old or new, all else is as it was, and saving works.
#include "rig.h"

enum { OLDER = 1, OLD, OTHER, NEW, LATER };
enum { GAME_BYTES = 150, MOST_JOBS = 64 };

static Snapshot *jobs[MOST_JOBS];
static int job_count, olds, news;
static bool has_games;

static void note_job(void) {
    assert_true(job_count < MOST_JOBS);
    jobs[job_count++] = rig_snapshot();
}

static void assert_old_or_new(void) {
    const bool is_new = has_table("dino", NEW) || has_game("quest", NEW, GAME_BYTES);
    assert_true(has_table("dino", NEW) || has_table("dino", OLD));
    assert_true(has_game("quest", NEW, GAME_BYTES) ||
                has_game("quest", OLD, has_games ? GAME_BYTES : 0));
    assert_true(has_table("maze", OTHER));
    assert_true(has_game("maze", OTHER, has_games ? GAME_BYTES : 0));
    news += is_new;
    olds += !is_new;
}

static void assert_saving_still_works(void) {
    save("dino", LATER);
    saves_tidy();
    rig_cut_power();
    assert_true(has_table("dino", LATER) && has_table("maze", OTHER));
    assert_int_equal(rig.chips.eeprom.faults, 0);
}

// Each job is cut as it begins, in the middle, just before its end, and after it.
static void cut_in_each_job(void (*work)(void), void (*check)(void)) {
    static const int PERCENTS[] = {3, 50, 97, 101};
    job_count = olds = news = 0;
    rig.on_job = note_job;
    work();
    assert_int_equal(rig_settle(), SCORES_SAVED);
    for (int job = 0; job < job_count; job++) {
        for (int i = 0; i < 4; i++) {
            const FlashModel *flash = &rig.chips.flash;
            rig_restore(jobs[job]);
            rig_wait((flash->state.erasing ? flash->erase_clocks : flash->program_clocks) *
                     PERCENTS[i] / 100);
            const bool was_erasing = flash->state.erasing;
            rig_cut_power();
            check();
            if (was_erasing || (job + i) % 4 == 0)
                assert_saving_still_works();
        }
        free(jobs[job]);
    }
}

// Both areas have been used.
static void prepare(void) {
    has_games = true;
    save("dino", OLDER);
    save("maze", OTHER);
    save_game("maze", OTHER, GAME_BYTES);
    rig_leave_cells(0);
    save_game("quest", OLDER, GAME_BYTES);
    save_game("quest", OLD, GAME_BYTES);
    save("dino", OLD);
    rig_cut_power();
    rig.erases = 0;
}

static void save_both(void) {
    start_save("dino", NEW);
    start_game_save("quest", NEW, GAME_BYTES);
}

TEST(a_power_cut_in_a_save_loses_nothing) {
    for (int chip = 0; rig_fit(chip); chip++) {
        prepare();
        cut_in_each_job(save_both, assert_old_or_new);
        assert_true(job_count == 8 && olds && news);
    }
}

TEST(a_power_cut_in_a_move_to_the_other_area_loses_nothing) {
    for (int chip = 0; rig_fit(chip); chip++) {
        prepare();
        rig_leave_cells(0);
        cut_in_each_job(save_both, assert_old_or_new);
        assert_true(job_count > 20 && olds && news);
    }
}

TEST(a_power_cut_in_tidying_loses_nothing) {
    for (int chip = 0; rig_fit(chip); chip++) {
        prepare();
        rig_leave_cells(100);
        cut_in_each_job(saves_tidy, assert_old_or_new);
        assert_true(job_count > 20 && !news);
    }
}

static void carry_over(void) {
    save("dino", NEW);
    saves_tidy();
}

TEST(a_power_cut_in_carrying_version_1_over_loses_nothing) {
    has_games = false;
    for (int chip = 0; rig_fit(chip); chip++) {
        if (rig_put_version1()) {
            cut_in_each_job(carry_over, assert_old_or_new);
            assert_true(job_count >= 8 && olds && news);
            rig_fit(chip);
            rig_put_version1();
            cut_in_each_job(saves_tidy, assert_old_or_new);
            assert_true(job_count >= 8 && !news);
        }
    }
}

static void save_first(void) {
    start_save("maze", OTHER);
}

static void assert_none_or_new(void) {
    assert_true(has_table("maze", EMPTY) || has_table("maze", OTHER));
    save("maze", OTHER);
}

TEST(a_power_cut_in_the_first_save_leaves_a_flash_that_is_still_ours) {
    for (int chip = 0; rig_fit(chip); chip++) {
        cut_in_each_job(save_first, assert_none_or_new);
        assert_int_equal(job_count, 5);
    }
}

TEST(power_cuts_in_one_erase_after_another_lose_nothing) {
    rig_fit(0);
    prepare();
    rig_leave_cells(0);
    for (int cut = 0; cut < 40; cut++) {
        const unsigned erases = rig.erases;
        memset(rig_area(0) + SAVE_DIRECTORY_BYTES, 0, SAVE_PAGE_BYTES); // as a chip does first
        for (save_both(); rig.erases == erases; rig_frame())
            assert_int_equal(scores_status(), SCORES_SAVING);
        rig_cut_power();
        assert_old_or_new();
    }
    assert_saving_still_works();
}

// False if the save ends before that many writes to the SPI master.
static bool save_until(long spi_writes) {
    rig.stop_at = rig.spi_writes + spi_writes;
    if (setjmp(rig_stopped))
        return true;
    save_both();
    rig_settle();
    return false;
}

// The chip stays on, and takes a program that ends early as a shorter one.
TEST(a_reset_at_any_byte_of_a_save_loses_nothing) {
    rig_fit(0);
    prepare();
    Snapshot *before = rig_snapshot();
    olds = news = 0;
    for (long stop = 1; rig_restore(before), save_until(stop); stop++) {
        rig_press_reset();
        assert_old_or_new();
        assert_saving_still_works();
    }
    assert_true(olds > 50 && news > 50);
    free(before);
}
