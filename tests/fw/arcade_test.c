// The launcher and every game in it, run whole on the model with only the pad.
#include "engine/players.h"
#include "engine/scores.h"
#include "hal/crc32.h"
#include "hal/library.h"
#include "model/save_memory.h"
#include "rvcade.h"
#include "support/rig.h"

#include <string.h>

#define GAME_COUNT ((int)(end_of_games - first_game))

enum { MOST_FRAMES = 4096, MOST_STATE_BYTES = 16384 };

int program_main(void);

static Buttons script[MOST_FRAMES];
static int length, frame;
static jmp_buf script_over;
static uint32_t boot; // what SYSTEM_BOOT holds at the start

static void hold(Buttons buttons, int frames) {
    memset(&script[length], buttons, (size_t)frames);
    length += frames;
}

static void press(Buttons buttons) {
    hold(0, CALM_FRAMES + 2);
    hold(buttons, 1);
}

static void next_frame(void) {
    if (++frame == length) {
        longjmp(script_over, 1);
    }
    machine_set_pads(script[frame]);
}

// Switches on, plays what was held and pressed since the last run, and returns the last picture's
// hash.
static uint32_t run(void) {
    const SaveMemory saves = *machine_saves();
    machine_reset();
    saves_reset();
    *machine_saves() = saves;
    reg_write(SYSTEM_BOOT, boot);
    machine_on_frame(next_frame);
    frame = 0;
    if (!setjmp(script_over)) {
        program_main();
    }
    machine_on_frame(NULL);
    length = 0;
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}

static void choose(int steps_right) {
    for (int i = 0; i < steps_right; i++) {
        press(BUTTON_RIGHT);
    }
    press(BUTTON_A);
}

static void play_a_little(void) {
    press(BUTTON_START);
    hold(BUTTON_RIGHT | BUTTON_A, 100);
    hold(BUTTON_UP, 100);
}

TEST(each_game_is_reached_from_the_launcher_and_inherits_nothing_from_the_others) {
    machine_reset();
    for (int game = 0; game < GAME_COUNT; game++) {
        choose(game);
        play_a_little();
        const uint32_t alone = run();
        assert_int_equal(first_game[game]->state->frame, 200);

        for (int other = 0; other < GAME_COUNT; other++) {
            choose(other > 0);
            play_a_little();
            press(BUTTON_SELECT | BUTTON_START);
        }
        choose(game + 1); // round from the last
        play_a_little();
        assert_int_equal(run(), alone);
    }
}

TEST(the_launcher_shows_each_best_score_after_power_off) {
    machine_reset();
    hold(0, 20);
    uint32_t last = run();
    for (int game = 0; game < GAME_COUNT; game++) {
        scores_save(first_game[game]->id, (Score[SCORES_KEPT]){{1234, {'R', 'V', 'C'}}});
        while (scores_status() == SCORES_SAVING) {
            frame_present();
        }
        hold(0, 20);
        const uint32_t now = run();
        assert_true(now != last || game >= 5); // which are on the next page
        last = now;
    }
}

TEST(the_score_is_on_the_digits_and_the_lives_on_the_leds) {
    machine_reset();
    for (int game = 0; game < GAME_COUNT; game++) {
        choose(game);
        play_a_little();
        run();
        const Round *round = first_game[game]->state;
        const uint32_t digits = machine_written(PANEL_DIGITS);
        assert_int_equal((digits & 15) + 10 * (digits >> 4 & 15) + 100 * (digits >> 8 & 15),
                         round->score);
        assert_int_equal(machine_written(PANEL_LEDS), (1 << round->lives) - 1);
    }
}

TEST(a_new_game_is_wholly_new_and_replays_exactly) {
    static union {
        Round round;
        uint8_t bytes[MOST_STATE_BYTES];
    } first, again;
    for (int index = 0; index < GAME_COUNT; index++) {
        const Game *game = first_game[index];
        assert_in_range(game->state_size, 1, MOST_STATE_BYTES);
        memset(&again, 0x5a, sizeof again);
        uint32_t pictures[2];
        for (int pass = 0; pass < 2; pass++) {
            rig_start(game, pass ? &again : &first, 7);
            for (int i = 0; i < SECONDS(15); i++) {
                rig_autoplay();
            }
            rig_draw();
            pictures[pass] = rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
        }
        assert_true(first.round.score > 0);
        assert_int_equal(first.round.score, again.round.score);
        assert_int_equal(pictures[0], pictures[1]);
    }
}

TEST(the_score_and_the_lives_are_on_the_screen) {
    for (int index = 0; index < GAME_COUNT; index++) {
        const Game *game = first_game[index];
        uint32_t pictures[3];
        for (int change = 0; change < 3; change++) {
            rig_start(game, game->state, 1);
            game->state->score = change == 1;
            game->state->lives -= change == 2;
            rig_draw();
            pictures[change] = rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
        }
        assert_true(pictures[1] != pictures[0] && pictures[2] != pictures[0]);
    }
}

TEST(every_game_has_a_logo_an_icon_music_and_words_that_fit) {
    for (int index = 0; index < GAME_COUNT; index++) {
        const Game *game = first_game[index];
        assert_true(game->logo && game->icon && game->music);
        assert_in_range(strlen(game->id), 1, 31);
        assert_in_range(strlen(game->help), 1, 34);
    }
}

enum { FLOOR = 0x220000, FIRST_KEPT = 40, KEPT = 3, TOO_NEW = FIRST_KEPT + 2 };

// A library of three games, and a launcher that has just been returned to from one.
static void return_from(unsigned block) {
    static uint8_t chip[FLASH_MOST_BYTES];
    machine_reset();
    machine_saves()->flash.cells = chip;
    machine_saves()->flash.floor = FLOOR;
    memcpy(&chip[FLOOR + LIBRARY_LAUNCHER_BYTES], LIBRARY_SIGNATURE, sizeof LIBRARY_SIGNATURE);
    for (unsigned at = FIRST_KEPT; at < FIRST_KEPT + KEPT; at++) {
        LibraryEntry entry = {library_mark(at), at, .cartridge = {.id = "kept", .title = "Kept"}};
        entry.cartridge.needs.version = at == TOO_NEW ? 99 : 0;
        entry.cartridge.icon_colours[1] = at == FIRST_KEPT ? 0xf0f : 0;
        memset(entry.cartridge.icon, 0x11, sizeof entry.cartridge.icon);
        entry.crc = crc32_of(0, &entry.place, LIBRARY_ENTRY_CHECKED_BYTES);
        memcpy(&chip[at * FLASH_BLOCK_BYTES], &entry, sizeof entry);
    }
    *image_in_ram = (ImageHeader){.jump = 1, .magic = IMAGE_MAGIC_LAUNCHER};
    boot = TO_FIELD(SYSTEM_BOOT_BLOCK, block);
}

// Presses A, and returns the block that the console was told to start, or 0.
static unsigned start_the_choice(void) {
    press(BUTTON_A);
    hold(0, 20);
    run();
    const uint32_t asked = machine_written(SYSTEM_BOOT);
    *image_in_ram = (ImageHeader){0};
    boot = 0;
    return asked & SYSTEM_BOOT_KEY ? FROM_FIELD(SYSTEM_BOOT_BLOCK, asked) : 0;
}

TEST(a_kept_game_is_still_chosen_after_it_returns_and_the_row_scrolls_to_the_others) {
    return_from(FIRST_KEPT + 1);
    assert_int_equal(start_the_choice(), FIRST_KEPT + 1);
    assert_int_equal(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0xf0f), 4 * ICON_SIZE * ICON_SIZE);

    return_from(TOO_NEW);
    for (int i = 0; i <= GAME_COUNT; i++) {
        press(BUTTON_RIGHT); // round to the first, and on
    }
    assert_int_equal(start_the_choice(), FIRST_KEPT);
}

TEST(a_kept_game_that_needs_a_newer_console_is_not_started) {
    return_from(TOO_NEW);
    assert_int_equal(start_the_choice(), 0);
}
