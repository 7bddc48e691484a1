#include "rvcade_kit.h"
#include "support/rig.h"

enum { GOLD = 0xfe6, DIM = 0x99b, WHITE = 0xfff, PITCH = 24, TOP = 112 };

static const char *const items[] = {"One", "Two", "Three", "Four", "Five"};
static Menu menu;
static Input input;

static MenuEvent hold(Buttons buttons, int frames) {
    MenuEvent event = MENU_WAITING;
    while (frames--) {
        input_advance(&input, buttons);
        event = menu_update(&menu, &input);
    }
    return event;
}

static MenuEvent press(Buttons buttons) {
    hold(0, 1);
    return hold(buttons, 1);
}

static void show(void) {
    console_start(NULL);
    draw_menu(&menu, NULL, 320, 100);
    frame_present();
}

static bool row_has(int row, uint16_t rgb) {
    return rig_count(250, TOP + row * PITCH, 110, LETTER_SIZE, rgb) > 0;
}

TEST(the_pointer_goes_round_and_passes_over_what_is_disabled) {
    menu = MENU(items, .disabled = 1 << 0 | 1 << 2);
    assert_int_equal(hold(0, 1), MENU_WAITING);
    const int visits[] = {3, 4, 1};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        assert_int_equal(press(BUTTON_DOWN), MENU_MOVED);
        assert_int_equal(menu.chosen, visits[i]);
    }
    press(BUTTON_UP);
    assert_int_equal(press(BUTTON_A), MENU_PICKED);
    assert_int_equal(menu.chosen, 4);
    assert_int_equal(press(BUTTON_B), MENU_CANCELLED);
}

TEST(nothing_is_picked_from_a_menu_with_no_choice) {
    menu = MENU(items, .disabled = ~0u);
    assert_int_equal(press(BUTTON_A | BUTTON_DOWN), MENU_WAITING);
    menu = (Menu){0};
    assert_int_equal(press(BUTTON_A | BUTTON_UP), MENU_WAITING);
    show();
    assert_int_equal(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0), VIDEO_WIDTH * VIDEO_HEIGHT);
}

TEST(a_held_direction_repeats_up_to_the_end_unless_it_was_held_before_the_menu_opened) {
    menu = MENU(items);
    hold(BUTTON_DOWN, MILLISECONDS(400));
    assert_int_equal(menu.chosen, 1);
    hold(BUTTON_DOWN, MILLISECONDS(200));
    assert_int_equal(menu.chosen, 3);
    hold(BUTTON_DOWN, SECONDS(3));
    assert_int_equal(menu.chosen, 4);
    menu = MENU(items);
    hold(BUTTON_DOWN, SECONDS(3));
    assert_int_equal(menu.chosen, 0);
}

TEST(the_choice_is_gold_and_what_is_disabled_is_dim) {
    menu = MENU(items, .chosen = 1, .disabled = 1 << 2);
    show();
    assert_true(row_has(0, WHITE) && row_has(1, GOLD) && row_has(2, DIM) && row_has(4, WHITE));
    assert_false(row_has(0, GOLD) || row_has(1, WHITE) || row_has(2, WHITE));
}

TEST(a_long_menu_scrolls_only_when_the_pointer_leaves_it_and_says_where_there_is_more) {
    menu = MENU(items, .rows = 3, .chosen = 4);
    press(BUTTON_UP);
    show();
    assert_true(row_has(1, GOLD) && !row_has(3, WHITE));
    const Box box = menu_box(&menu, NULL, 320, 100);
    const int arrows = box.x + box.width - 34;
    assert_true(rig_count(arrows, box.y, 34, box.height / 2, WHITE) > 0);
    assert_int_equal(rig_count(arrows, box.y + box.height / 2, 34, box.height / 2, WHITE), 0);
    press(BUTTON_UP);
    press(BUTTON_UP);
    show();
    assert_true(row_has(0, GOLD));
    assert_true(rig_count(arrows, box.y + box.height / 2, 34, box.height / 2, WHITE) > 0);
}
