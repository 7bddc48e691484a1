// Cuts the power in every erase and every program of each thing that changes a library.
//   power_test [CHIP...]    without any, on every chip
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hal/flash_map.h"
#include "hal/library.h"
#include "rig.h"

static const Recipe SMALL = {.id = "small", .seed = 1};
static const Recipe WIDE = {.id = "wide", .seed = 2, .image_bytes = 70000, .data_blocks = 1};
static const Recipe OLD = {.id = "game", .seed = 3, .data_blocks = 4};
static const Recipe NEW = {.id = "game", .seed = 4, .data_blocks = 4, .edited = 2, .edit = 1};

static char **chosen_chips;
static uint32_t foreign_block;
static void (*check)(void);
static unsigned cuts;

// The cut happens to a forked copy, so that the work goes on in this one.
static void cut_the_power(void) {
    const struct FlashState *job = &rig.flash.state;
    assert_in_range(job->first, rig.flash.floor, flash_saves_start(rig.flash.chip->bytes) - 1);
    assert_int_not_equal(job->first / FLASH_BLOCK_BYTES, foreign_block);
    const uint64_t clocks = job->erasing ? rig.flash.erase_clocks : rig.flash.program_clocks;
    for (uint64_t percent = 4; percent <= 100; percent += 48) {
        fflush(NULL);
        const pid_t copy = fork();
        if (copy == 0) {
            rig.on_change = NULL;
            flash_model_cut_power(&rig.flash, job->began + clocks * percent / 100);
            rig.now += clocks;
            setenv("CMOCKA_TEST_ABORT", "1", true);
            check();
            _exit(EXIT_SUCCESS);
        }
        int status;
        waitpid(copy, &status, 0);
        if (status != 0) {
            fail_msg("%s: a cut %d%% into the change at 0x%x", rig.flash.chip->name, (int)percent,
                     job->first);
        }
        cuts++;
    }
}

static bool is_chosen(const FlashChip *chip) {
    for (char **name = chosen_chips; *name; name++) {
        if (chip == chip_named(*name)) {
            return true;
        }
    }
    return !*chosen_chips;
}

// The library has as few sectors as the Basys 3's, one of which holds something else.
static void sweep(void (*prepare)(Flasher *), void (*change)(Flasher *),
                  void (*after_a_cut)(void)) {
    for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
        if (is_chosen(chip)) {
            rig_fit(chip, flash_saves_start(chip->bytes) - 26 * chip->block_bytes);
            foreign_block = (rig.flash.floor + 5 * chip->block_bytes) / FLASH_BLOCK_BYTES;
            *rig_at(foreign_block * FLASH_BLOCK_BYTES + 5000) = 0;
            MemoryFlasher memory = rig_in_memory();
            prepare(&memory.flasher);
            listed();
            const unsigned before = cuts;
            check = after_a_cut;
            rig.on_change = cut_the_power;
            change(&rig.flasher);
            assert_true(cuts > before);
        }
    }
}

static void keep_nothing(Flasher *flasher) {
    (void)flasher;
}

static void keep_others(Flasher *flasher) {
    keep(flasher, SMALL);
    keep(flasher, WIDE);
    // So that the free sectors have to be erased.
    place_data(flasher, (Recipe){.id = "junk", .data_blocks = 12});
}

static void keep_all(Flasher *flasher) {
    keep(flasher, SMALL);
    keep(flasher, OLD);
    keep_others(flasher);
}

static void keep_new(Flasher *flasher) {
    keep(flasher, NEW);
}

static void assert_others_are_whole(void) {
    assert_true(is_kept(SMALL) && is_kept(WIDE) && launcher_is_kept());
}

// With no agreement to overwrite anything.
static void assert_trying_again_lists(const char *ids) {
    MemoryFlasher memory = rig_in_memory();
    keep(&memory.flasher, NEW);
    assert_string_equal(listed(), ids);
    assert_true(is_kept(NEW));
}

static void check_first(void) {
    assert_string_equal(listed(), is_kept(NEW) ? "game " : "");
    assert_trying_again_lists("game ");
}

TEST(the_first_game_is_wholly_there_or_not_at_all) {
    sweep(keep_nothing, keep_new, check_first);
}

static void check_added(void) {
    assert_others_are_whole();
    assert_string_equal(listed(), is_kept(NEW) ? "small wide game " : "small wide ");
    assert_trying_again_lists("small wide game ");
    assert_others_are_whole();
}

TEST(keeping_a_game_harms_no_other) {
    sweep(keep_others, keep_new, check_added);
}

static void check_replaced(void) {
    assert_others_are_whole();
    assert_string_equal(listed(), "small game wide ");
    assert_true(is_kept(OLD) != is_kept(NEW));
    assert_trying_again_lists("small game wide ");
    MemoryFlasher memory = rig_in_memory();
    remove_game(&memory.flasher, "game");
    assert_string_equal(listed(), "small wide ");
}

TEST(replacing_a_game_leaves_the_old_version_or_the_new) {
    sweep(keep_all, keep_new, check_replaced);
}

static Recipe filler(void) {
    const bool is_large = rig.flash.chip->block_bytes > FLASH_BLOCK_BYTES;
    return (Recipe){.id = "fill", .data_blocks = is_large ? 32 : 12};
}

static void keep_until_full(Flasher *flasher) {
    keep_all(flasher);
    keep(flasher, filler());
}

static void check_squeezed(void) {
    assert_others_are_whole();
    assert_true(is_kept(filler()));
    assert_false(is_kept(OLD) && rig.erases); // or there was room after all
    assert_string_equal(listed(), is_kept(OLD) || is_kept(NEW) ? "small game wide fill "
                                                               : "small wide fill ");
    MemoryFlasher memory = rig_in_memory();
    keep(&memory.flasher, NEW);
    assert_true(is_kept(NEW));
}

TEST(replacing_a_game_in_a_full_library_can_lose_only_that_game) {
    sweep(keep_until_full, keep_new, check_squeezed);
}

static void remove_old(Flasher *flasher) {
    remove_game(flasher, "game");
}

static void check_removed(void) {
    assert_others_are_whole();
    assert_string_equal(listed(), is_kept(OLD) ? "small game wide " : "small wide ");
}

TEST(removing_a_game_harms_no_other) {
    sweep(keep_all, remove_old, check_removed);
}

static void check_unchanged(void) {
    assert_string_equal(listed(), "small game wide ");
    assert_others_are_whole();
    assert_true(is_kept(OLD));
}

static void load_new(Flasher *flasher) {
    place_data(flasher, NEW);
}

TEST(loading_a_large_game_leaves_its_kept_version) {
    sweep(keep_all, load_new, check_unchanged);
}

static void start_another_launcher(Flasher *flasher) {
    (void)flasher;
    rig_configure(2);
    listed();
}

TEST(a_new_launcher_copies_itself_again_until_it_has_finished) {
    sweep(keep_all, start_another_launcher, check_unchanged);
}

TEST(agreeing_harms_no_game) {
    sweep(keep_all, agree, check_unchanged);
}

int main(int argc, char **argv) {
    (void)argc;
    chosen_chips = argv + 1;
    const int status = run_listed_tests("power", NULL, NULL);
    printf("%u power cuts\n", cuts);
    return status;
}
