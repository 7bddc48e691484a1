// What a library does, and what it refuses.
//   keeping_test FIXTURE BOARD=FLOOR...
#include <stdio.h>
#include <zlib.h>

#include "hal/flash_map.h"
#include "hal/library.h"
#include "rig.h"

enum { BLOCK = FLASH_BLOCK_BYTES, LABEL = BASYS3_FLOOR + 2 * BLOCK, GAMES = LABEL + BLOCK };

static const Recipe SMALL = {.id = "small", .seed = 1};
static const Recipe LARGE = {.id = "large", .seed = 2, .image_bytes = 70000, .data_blocks = 3};
static Flasher *const board = &rig.flasher;
static MemoryFlasher memory;
static char **arguments;

static int set_up(void **state) {
    (void)state;
    rig_fit(chip_named("S25FL032P"), BASYS3_FLOOR);
    memory = rig_in_memory();
    return 0;
}

static char *table(void) {
    return library_table(library_open(board));
}

TEST(games_are_listed_in_the_order_of_keeping_and_a_replacement_has_the_same_place) {
    assert_string_equal(table(), "No game is kept; 1472 of 1472 KiB are free\n");
    assert_int_equal(rig.flash.changes, 0);
    keep(board, SMALL);
    keep(board, LARGE);
    keep(board, (Recipe){.id = "small", .seed = 9});
    assert_string_equal(listed(), "small large ");
    assert_true(is_kept(LARGE) && is_kept((Recipe){.id = "small", .seed = 9}) && !is_kept(SMALL));
    assert_string_equal(table(), "small               64 KiB  Game small\n"
                                 "large              320 KiB  Game large\n"
                                 "1088 of 1472 KiB are free\n");
    remove_game(board, "small");
    assert_string_equal(listed(), "large ");
    assert_fails(remove_game(board, "small"), "no game with the id 'small' is kept");
}

TEST(only_what_has_changed_is_sent) {
    Recipe game = {.id = "game", .data_blocks = 16};
    place_data(&memory.flasher, game);
    assert_int_equal(place_data(&memory.flasher, game), 0);
    const size_t entry = keep(&memory.flasher, game);
    assert_between((long)entry, 2300, 2400);
    assert_int_equal(keep(&memory.flasher, game), 0);
    game.seed++;
    assert_int_equal(place_data(&memory.flasher, game), 0);
    assert_int_equal(keep(&memory.flasher, game), entry);
    game.edited = game.edit = 7;
    assert_int_equal(keep(board, game), entry + 300);
    assert_int_equal(rig.erases, 1);
    assert_true(is_kept(game));
}

TEST(a_game_that_has_been_damaged_is_mended_by_keeping_it_again) {
    const uint32_t places[] = {GAMES + 100, GAMES + 1000, GAMES + BLOCK + 3000,
                               GAMES + 3 * BLOCK + 200};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        set_up(NULL);
        keep(&memory.flasher, LARGE);
        *rig_at(places[i]) ^= 0x40;
        assert_false(is_kept(LARGE));
        keep(&memory.flasher, LARGE);
        assert_true(is_kept(LARGE));
    }
}

TEST(an_entry_of_junk_can_be_listed_and_shows_no_control_character) {
    keep(&memory.flasher, LARGE);
    for (unsigned seed = 0; seed < 300; seed++) {
        for (uint32_t at = 4; at < LIBRARY_GLIMPSE_BYTES; at++) {
            *rig_at(GAMES + at) = (uint8_t)(rand_r(&(unsigned){seed * 999 + at}) >> at % 4 * 8);
        }
        Library *library = library_open(&memory.flasher);
        assert_null(strpbrk(library_table(library), "\033\r\b\a"));
        free(library);
    }
    assert_string_equal(listed(), "");
}

TEST(a_full_library_says_what_could_be_removed_and_stays_as_it_was) {
    keep(&memory.flasher, SMALL);
    keep(&memory.flasher, LARGE);
    const Recipe huge = {.id = "huge", .data_blocks = 17};
    assert_fails(keep(&memory.flasher, huge),
                 "huge: it needs 1152 KiB of flash, and the library has 1088 free; make library "
                 "REMOVE=id would free, in KiB: small 64, large 320");
    assert_fails(keep(&memory.flasher, (Recipe){.id = "large", .data_blocks = 22}),
                 "has 1408 free; make library REMOVE=id would free, in KiB: small 64");
    assert_fails(place_data(&memory.flasher, (Recipe){.id = "x", .data_blocks = 24}),
                 "this board's whole library has 1472");
    assert_true(is_kept(SMALL) && is_kept(LARGE));
    remove_game(board, "small");
    keep(&memory.flasher, huge);
    assert_true(is_kept(huge) && is_kept(LARGE));
}

TEST(random_work_always_leaves_the_games_that_it_should) {
    enum { IDS = 6 };
    static const char *const ids[IDS] = {"a", "b", "c", "d", "e", "f"};
    static Recipe kept[IDS];
    static unsigned step, seed = 1;
    for (step = 0; step < 150; step++) {
        const volatile int which = rand_r(&seed) % IDS, what = rand_r(&seed) % 4;
        Recipe game = {ids[which], step, rand_r(&seed) % 3 ? 0 : 70000, 0, 0, 0};
        game.data_blocks = (uint32_t)rand_r(&seed) % 8;
        game.edited = game.edit = (uint32_t)rand_r(&seed) % 4;
        fail_hook = rig_catch;
        if (setjmp(rig_failed)) {
            assert_contains(rig_failure, what ? "REMOVE=id" : "no game");
        } else if (what == 0) {
            remove_game(&memory.flasher, game.id);
            kept[which].id = NULL;
        } else if (what == 1) {
            place_data(&memory.flasher, game);
        } else {
            keep(&memory.flasher, game);
            kept[which] = game;
        }
        fail_hook = NULL;
        for (int i = 0; i < IDS; i++) {
            assert_true(kept[i].id ? is_kept(kept[i]) : !strstr(listed(), ids[i]));
        }
    }
}

TEST(data_that_looks_like_an_entry_is_not_put_where_it_would_be_one) {
    keep(&memory.flasher, SMALL);
    Cartridge game = rig_game((Recipe){.id = "dump", .data_blocks = 2});
    memcpy(game.data, rig_at(GAMES), BLOCK);
    remove_game(board, "small");
    library_place_data(library_open(&memory.flasher), &game);
    assert_string_equal(listed(), "");
}

TEST(one_foreign_byte_where_the_library_begins_stops_everything_until_the_user_agrees) {
    const uint32_t places[] = {BASYS3_FLOOR, LABEL - 1, LABEL + 3, LABEL + 20, GAMES - 1};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        set_up(NULL);
        *rig_at(places[i]) = 0;
        assert_fails(keep(board, SMALL), "holds something else at 0x2");
        assert_fails(place_data(&memory.flasher, LARGE), "OVERWRITE=1");
        assert_string_equal(listed(), "");
        assert_int_equal(rig.flash.changes, 0);
        agree(&memory.flasher);
        keep(&memory.flasher, SMALL);
        assert_string_equal(listed(), "small ");
        assert_true(is_kept(SMALL) && launcher_is_kept());
    }
}

TEST(foreign_blocks_are_passed_over_and_the_user_need_agree_only_once) {
    for (uint32_t at = GAMES + BLOCK; at < flash_saves_start(rig.flash.chip->bytes); at += BLOCK) {
        *rig_at(at + BLOCK - 1) = at == GAMES + 9 * BLOCK ? 0xff : 0;
    }
    keep(&memory.flasher, SMALL);
    keep(&memory.flasher, (Recipe){.id = "other"});
    assert_fails(keep(&memory.flasher, LARGE),
                 "1344 KiB more hold something else, and OVERWRITE=1");
    assert_int_equal(*rig_at(GAMES + 2 * BLOCK - 1), 0);
    agree(&memory.flasher);
    assert_int_equal(*rig_at(GAMES + 2 * BLOCK - 1), 0);
    keep(board, LARGE);
    keep(&memory.flasher, (Recipe){.id = "rest", .data_blocks = 15});
    assert_string_equal(listed(), "small other large rest ");
}

TEST(the_games_of_a_library_whose_label_was_lost_do_not_come_back) {
    keep(&memory.flasher, SMALL);
    keep(&memory.flasher, LARGE);
    memset(rig_at(LABEL), 0x55, BLOCK);
    assert_string_equal(listed(), "");
    agree(&memory.flasher);
    assert_string_equal(listed(), "");
}

TEST(foreign_data_where_the_saves_go_is_reported_and_erased_only_by_agreement) {
    const FlasherRequest check = {.job = FLASHER_CHECK_SAVES};
    uint8_t *byte = rig_at(flash_saves_start(rig.flash.chip->bytes) + 77);
    assert_true(board->ask(board, check, NULL));
    *byte = 0;
    keep(board, SMALL);
    assert_false(board->ask(board, check, NULL));
    assert_int_equal(*byte, 0);
    agree(board);
    assert_true(board->ask(board, check, NULL));
}

TEST(a_missing_protected_or_small_flash_is_named_and_the_launcher_lists_nothing) {
    rig.flash.write_protected = true;
    assert_fails(keep(board, SMALL), "write-protected");
    keep(&memory.flasher, SMALL);
    assert_fails(remove_game(board, "small"), "write-protected");
    assert_string_equal(listed(), ""); // a game could not return
    rig.flash.write_protected = false;
    assert_string_equal(listed(), "small ");
    rig.flash.write_protected = true;
    assert_string_equal(listed(), "small ");

    rig.is_missing = true;
    assert_string_equal(listed(), "");
    assert_fails(table(), "no flash answers");
    rig_fit(chip_named("S25FL032P"), 0x460000);
    assert_fails(table(), "has 4096 KiB, which leaves no room");
}

TEST(the_flasher_copies_the_launcher_and_no_other_program) {
    keep(&memory.flasher, SMALL);
    image_in_ram->magic = IMAGE_MAGIC;
    assert_false(library_has_launcher(library_open(board)));
    image_in_ram->magic = IMAGE_MAGIC_LAUNCHER;
    assert_true(library_has_launcher(library_open(board)) && launcher_is_kept());
    image_in_ram->jump = 0;
    assert_true(library_has_launcher(library_open(board)));
    *rig_at(BASYS3_FLOOR + 2500) ^= 1;
    assert_false(library_has_launcher(library_open(board)));
}

TEST(the_host_can_put_a_launcher_there_which_is_what_it_would_write_itself) {
    keep(&memory.flasher, SMALL);
    for (int again = 0; again < 2; again++) {
        assert_int_equal(library_keep_launcher(library_open(board), (uint8_t *)image_in_ram), 0x22);
        assert_string_equal(listed(), "small ");
        assert_true(launcher_is_kept());
        assert_int_equal(rig.erases, 1);
    }
}

// From the makers' figures for uncompressed bitstreams. A ULX3S's follows a bootloader of 2 MiB.
static uint32_t bitstream_end(const char *name) {
    static const struct {
        const char *name;
        uint32_t end;
    } ends[] = {{"basys3=", 2192012}, {"nexys_a7=", 3825788}, {"nexys4=", 3825788},
                {"nexys3=", 524288},  {"de2_115=", 3571462},  {"ulx3s=", 0x200000 + 2450000},
                {"de2=", 857332}};
    for (size_t i = 0; i < sizeof ends / sizeof ends[0]; i++) {
        if (strncmp(name, ends[i].name, strlen(ends[i].name)) == 0) {
            return ends[i].end;
        }
    }
    return 1; // a new board
}

// The rig fails at any change below the floor.
static void ask_for_changes_everywhere(void) {
    const uint32_t chip = rig.flash.chip->bytes, saves = flash_saves_start(chip);
    const uint32_t wraps[] = {0, chip, FLASH_MOST_BYTES, 0xff000000};
    uint8_t zeros[16] = {0};
    for (uint32_t at = 0; at <= FLASH_MOST_BYTES; at += BLOCK) {
        for (uint32_t i = 0; i < 2 * sizeof wraps / sizeof wraps[0]; i++) {
            const uint32_t address = at + wraps[i / 2] - i % 2;
            const bool is_ours = address >= rig.flash.floor && address < saves;
            const FlasherRequest write = {FLASHER_WRITE, address, sizeof zeros, 0, 0};
            assert_int_equal(board->ask(board, write, zeros), is_ours && address != saves - 1);
            if (!is_ours || at % (16 * BLOCK) == 0 || at == rig.flash.floor) {
                const FlasherRequest erase = {.job = FLASHER_ERASE, .address = address};
                assert_int_equal(board->ask(board, erase, NULL), is_ours);
            }
        }
    }
}

TEST(no_request_changes_a_bitstream_or_the_saves_on_any_board_with_any_chip) {
    assert_non_null(arguments[1]);
    for (char **name = arguments + 1; *name; name++) {
        const uint32_t floor = (uint32_t)strtoul(strchr(*name, '=') + 1, NULL, 0);
        assert_true(floor >= bitstream_end(*name));
        for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
            rig_fit(chip, floor);
            ask_for_changes_everywhere();
        }
    }
}

TEST(a_library_of_version_1_opens_whole_and_takes_more) {
    gzFile file = gzopen(arguments[0], "rb");
    assert_non_null(file);
    assert_int_equal(gzread(file, rig_at(BASYS3_FLOOR), 16 * BLOCK), 16 * BLOCK);
    gzclose(file);
    assert_true(launcher_is_kept());
    assert_string_equal(listed(), "small large ");
    keep(board, (Recipe){.id = "more", .data_blocks = 2});
    assert_true(is_kept(SMALL) && is_kept(LARGE));
}

int main(int argc, char **argv) {
    assert_true(argc > 1);
    arguments = argv + 1;
    return run_listed_tests("keeping", set_up, NULL);
}
