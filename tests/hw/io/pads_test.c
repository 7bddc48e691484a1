// Both NES ports and the board's buttons. The pad models check the latch and clock timing.
#include <stdlib.h>

#include "bench.h"

enum { SNES_ONLY_BUTTONS = 0xf00 };

static void assert_players(Buttons one, Buttons two) {
    Buttons players[2];
    read_pads();
    input_read(players);
    assert_int_equal(players[0], one);
    assert_int_equal(players[1], two);
}

TEST(every_kind_of_pad_gives_the_same_buttons_in_either_port) {
    for (PadKind kind = 0; kind < PAD_UNPLUGGED; kind++) {
        pad_start(&bench.pads[0], kind);
        pad_start(&bench.pads[1], (kind + 1) % PAD_UNPLUGGED);
        for (int i = 0; i < 16; i++) {
            Buttons one = (Buttons)(i < 8 ? 1 << i : (int)random_word()),
                    two = (Buttons)(i < 8 ? ~one : (int)random_word());
            bench.pads[0].held = one | (random_word() & SNES_ONLY_BUTTONS);
            bench.pads[1].held = two | (random_word() & SNES_ONLY_BUTTONS);
            assert_players(one, two);
        }
        bench.pads[0].held = bench.pads[1].held = 0;
        assert_players(0, 0);
        bench_tear_down(NULL);
    }
}

TEST(an_empty_socket_is_idle_and_a_pad_may_come_and_go) {
    assert_players(0, 0);
    pad_start(&bench.pads[1], PAD_ORIGINAL);
    bench.pads[1].held = BUTTON_START;
    assert_players(0, BUTTON_START);
    pad_start(&bench.pads[1], PAD_UNPLUGGED);
    assert_players(0, 0);
}

TEST(a_reading_is_one_latch_and_sixteen_clocks_and_then_the_wires_rest) {
    read_pads();
    run(2 * MS);
    assert_int_equal(bench.pads[0].reads, 1);
    assert_int_equal(bench.pads[0].clocks, 16);
    assert_true(bench.out.pad_clock && !bench.out.pad_latch);
}

TEST(a_program_never_sees_half_a_reading) {
    pad_start(&bench.pads[0], PAD_CLONE);
    pad_start(&bench.pads[1], PAD_CLONE);
    bench.pads[0].held = 0x5a;
    bench.pads[1].held = 0xc3;
    bench.in.read_pads = true;
    run(1);
    bench.in.read_pads = false;
    uint32_t pads = 0;
    for (int i = 0; i < 230 * US / 2; i++) {
        uint32_t now = reg_read(INPUT_PADS);
        assert_true(now == pads || now == 0xc35a);
        pads = now;
    }
    assert_int_equal(pads, 0xc35a);
}

TEST(a_bouncing_button_is_one_press_and_one_release) {
    enum { PERIOD = 6 * MS, PRESSES = 3 }; // far less than a frame, and still longer than a bounce
    uint32_t last = 0;
    int changes[CONTACTS] = {0};
    for (int frame = 0; frame < 4 * PRESSES; frame++) {
        long wait = random_below(PERIOD / 2);
        run(PERIOD - wait);
        bench.contacts.pressed = frame % 4 < 2 ? 0xff : 0;
        run(wait);
        bench.in.read_pads = true;
        run(1);
        bench.in.read_pads = false;
        for (int look = 0; look < 20; look++, run(20 * US)) {
            uint32_t now = FROM_FIELD(INPUT_PADS_BOARD, reg_read(INPUT_PADS));
            for (int button = 0; button < CONTACTS; button++) {
                changes[button] += (now ^ last) >> button & 1;
            }
            last = now;
        }
    }
    for (int button = 0; button < CONTACTS; button++) {
        assert_int_equal(changes[button], 2 * PRESSES);
    }
}

TEST(the_boards_buttons_and_the_keyboard_join_pad_one) {
    pad_start(&bench.pads[0], PAD_ORIGINAL);
    bench.pads[0].held = BUTTON_A;
    ps2_hold(&bench.keyboard, BUTTON_B);
    for (int button = 0; button < CONTACTS; button++) {
        bench.contacts.pressed = (uint8_t)(1 << button);
        run(CONTACTS_BOUNCE / CLOCK_NS + US * 10);
        assert_players((Buttons)(BUTTON_A | BUTTON_B | 1 << button), 0);
    }
}

int main(void) {
    return run_listed_tests("pads", bench_set_up, bench_tear_down);
}
