// The drivers for the pads, the keyboard and the panel.
#include "hal/keyboard.h"
#include "hal/panel.h"
#include "support/rig.h"

enum { E0 = 0xe0, F0 = 0xf0, ATTACHED = 0xaa, LAST_CODE = 0x84, LOST = INPUT_KEY_LOST };
enum { UP = 0x75, LEFT = 0x6b, W = 0x1d, D = 0x23, SPACE = 0x29, X = 0x22, SHIFT = 0x12, Q = 0x15 };

// Has the keyboard send these bytes, and then reads it once.
#define TYPE(...) type((uint16_t[]){__VA_ARGS__}, sizeof((uint16_t[]){__VA_ARGS__}) / 2)

static Buttons type(const uint16_t *codes, size_t count) {
    static uint16_t entries[INPUT_QUEUE_BYTES + 1];
    for (size_t i = 0; i < count; i++) {
        entries[i] = codes[i] | INPUT_KEY_VALID;
    }
    entries[count] = 0;
    machine_set_keys(entries);
    return keyboard_read();
}

static void plug_in(void) {
    machine_reset();
    assert_int_equal(TYPE(ATTACHED), 0);
}

TEST(each_key_is_its_button_and_no_other_key_is_any) {
    const Buttons buttons[LAST_CODE + 1] = {
        [0x75] = BUTTON_UP,     [0x72] = BUTTON_DOWN,  [0x6b] = BUTTON_LEFT, [0x74] = BUTTON_RIGHT,
        [0x1d] = BUTTON_UP,     [0x1b] = BUTTON_DOWN,  [0x1c] = BUTTON_LEFT, [0x23] = BUTTON_RIGHT,
        [0x29] = BUTTON_A,      [0x22] = BUTTON_A,     [0x1a] = BUTTON_B,    [0x5a] = BUTTON_START,
        [0x12] = BUTTON_SELECT, [0x59] = BUTTON_SELECT};
    plug_in();
    for (int code = 1; code <= LAST_CODE; code++) {
        assert_int_equal(TYPE(code), buttons[code]);
        assert_int_equal(keyboard_read(), buttons[code]);
        assert_int_equal(keyboard_last_key(), code);
        assert_int_equal(TYPE(F0, code), 0);
    }
}

TEST(an_arrow_presses_and_releases_with_or_without_its_prefix) {
    plug_in();
    assert_int_equal(TYPE(E0, LEFT), BUTTON_LEFT);
    assert_int_equal(keyboard_last_key(), 0xe06b);
    assert_int_equal(TYPE(F0, LEFT), 0);
    assert_int_equal(TYPE(LEFT), BUTTON_LEFT);
    assert_int_equal(TYPE(E0, F0, LEFT), 0);
}

TEST(a_code_may_be_split_between_frames) {
    plug_in();
    TYPE(E0, UP);
    assert_int_equal(TYPE(E0), BUTTON_UP);
    assert_int_equal(TYPE(F0), BUTTON_UP);
    assert_int_equal(TYPE(UP), 0);
}

TEST(a_tap_within_one_frame_counts_for_that_frame) {
    plug_in();
    assert_int_equal(TYPE(SPACE, F0, SPACE), BUTTON_A);
    assert_int_equal(keyboard_read(), 0);
}

TEST(a_button_is_held_while_either_of_its_keys_is) {
    plug_in();
    TYPE(SPACE, X);
    assert_int_equal(TYPE(F0, SPACE), BUTTON_A);
    assert_int_equal(TYPE(F0, X), 0);
}

TEST(one_release_ends_any_amount_of_auto_repeat) {
    plug_in();
    TYPE(W, W, W);
    assert_int_equal(TYPE(W, W, F0, W), 0);
}

TEST(pause_print_screen_media_keys_and_false_shifts_press_and_release_nothing) {
    plug_in();
    for (int shifted = 0; shifted < 2; shifted++) {
        Buttons held = shifted ? TYPE(SHIFT, D) : 0;
        assert_int_equal(TYPE(0xe1, 0x14, 0x77, 0xe1, F0, 0x14, F0, 0x77), held);
        assert_int_equal(TYPE(E0, SHIFT, E0, 0x7c), held);
        assert_int_equal(TYPE(E0, F0, 0x7c, E0, F0, SHIFT), held);
        assert_int_equal(TYPE(E0, D, E0, F0, D), held); // Mute
    }
}

TEST(a_keyboard_that_restarts_or_overruns_releases_every_key) {
    const uint16_t signs[] = {ATTACHED, 0x00, 0xff, 0xfc};
    for (size_t i = 0; i < sizeof signs / sizeof signs[0]; i++) {
        plug_in();
        TYPE(W, SPACE, E0, F0);
        assert_int_equal(TYPE(signs[i]), 0);
        assert_int_equal(TYPE(D), BUTTON_RIGHT);
    }
}

TEST(whichever_byte_of_a_release_is_lost_the_key_is_not_stuck_and_works_again) {
    for (int lost = 0; lost < 3; lost++) {
        plug_in();
        TYPE(E0, UP);
        assert_int_equal(TYPE(lost == 0 ? LOST : E0, lost == 1 ? LOST : F0, lost == 2 ? LOST : UP),
                         0);
        assert_int_equal(TYPE(E0, UP), BUTTON_UP);
    }
}

TEST(another_key_after_a_lost_byte_is_pressed) {
    plug_in();
    TYPE(W);
    assert_int_equal(TYPE(LOST, D, Q), BUTTON_RIGHT);
}

TEST(player_one_is_pad_one_with_the_board_and_the_keyboard) {
    plug_in();
    TYPE(W);
    machine_set_pads(TO_FIELD(INPUT_PADS_ONE, BUTTON_A) | TO_FIELD(INPUT_PADS_TWO, BUTTON_LEFT) |
                     TO_FIELD(INPUT_PADS_BOARD, BUTTON_START));
    Buttons players[2];
    input_read(players);
    assert_int_equal(players[0], BUTTON_A | BUTTON_START | BUTTON_UP);
    assert_int_equal(players[1], BUTTON_LEFT);
}

static void assert_panel(int score, int lives, uint32_t digits, int lit, int leds) {
    panel_show(score, lives);
    assert_int_equal(machine_written(PANEL_DIGITS), digits);
    assert_int_equal(machine_written(PANEL_LIT), lit);
    assert_int_equal(machine_written(PANEL_LEDS), leds);
}

TEST(the_panel_is_decimal_without_leading_zeros_and_shows_the_start_of_a_long_score) {
    machine_reset();
    assert_panel(0, 0, 0x00000000, 0x81, 0x00);
    assert_panel(905, 3, 0x30000905, 0x87, 0x07);
    assert_panel(9999, 40, 0x90009999, 0x8f, 0xff);
    assert_panel(1234567, 0, 0x00001234, 0x8f, 0x00);
    assert_panel(-1, -1, 0x00000000, 0x81, 0x00);
    panel_clear();
    assert_int_equal(machine_written(PANEL_LIT) | machine_written(PANEL_LEDS), 0);
}
