// The PS/2 receiver, and the driver on top of it. tests/fw has the finer points of decoding.
#include "hal/keyboard.h"

#include "bench.h"

enum { KEY_W = 0x1d, KEY_Z = 0x1a, FASTEST_HZ = 30000, SLOWEST_HZ = 10000, TIMEOUT = 200 * US };
enum { LOST = -1, NOTHING = -2 };

static void let_it_send(void) {
    do {
        run(US);
    } while (!ps2_is_idle(&bench.keyboard));
}

static int take(void) {
    uint32_t entry = reg_read(INPUT_KEY);
    return !(entry & INPUT_KEY_VALID) ? NOTHING
           : entry & INPUT_KEY_LOST   ? LOST
                                      : (int)FROM_FIELD(INPUT_KEY_CODE, entry);
}

static void assert_only(int expected) {
    assert_int_equal(take(), expected);
    assert_int_equal(take(), NOTHING);
}

TEST(every_byte_arrives_at_any_rate_from_10_to_30_khz) {
    for (int byte = 0; byte < 256; byte++) {
        bench.keyboard.clock_hz = byte % 8 ? FASTEST_HZ - byte * 20 : SLOWEST_HZ + byte / 64 * 3000;
        ps2_send(&bench.keyboard, (uint8_t)byte);
        let_it_send();
        assert_only(byte);
    }
}

TEST(a_whole_frame_of_the_fastest_keyboard_is_kept) {
    bench.keyboard.clock_hz = FASTEST_HZ;
    int count = FASTEST_HZ / PS2_FRAME_BITS / 60 + 1;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < count; i++) {
            ps2_send(&bench.keyboard, (uint8_t)(i * 37 + round));
        }
        let_it_send();
        for (int i = 0; i < count; i++) {
            assert_int_equal(take(), (uint8_t)(i * 37 + round));
        }
        assert_int_equal(take(), NOTHING);
    }
}

TEST(a_full_queue_keeps_the_oldest_bytes_and_reports_the_loss) {
    bench.keyboard.clock_hz = FASTEST_HZ;
    for (int i = 0; i < INPUT_QUEUE_BYTES + 3; i++) {
        ps2_send(&bench.keyboard, (uint8_t)i);
    }
    let_it_send();
    for (int i = 0; i < INPUT_QUEUE_BYTES; i++) {
        assert_int_equal(take(), i);
    }
    assert_only(LOST);
}

TEST(after_a_frame_cut_off_at_any_bit_the_next_key_is_decoded) {
    for (int bits = 1; bits < PS2_FRAME_BITS; bits++) {
        ps2_send_cut_off(&bench.keyboard, KEY_Z, bits);
        let_it_send();
        run(TIMEOUT);
        assert_only(LOST);
        ps2_send(&bench.keyboard, KEY_W);
        let_it_send();
        assert_only(KEY_W);
    }
}

TEST(after_bad_parity_the_next_key_is_decoded) {
    ps2_send_bad_parity(&bench.keyboard, KEY_Z);
    ps2_send(&bench.keyboard, KEY_W);
    let_it_send();
    assert_int_equal(take(), LOST);
    assert_only(KEY_W);
}

TEST(a_frame_without_its_stop_bit_is_lost) {
    bench.keyboard.clock_hz = SLOWEST_HZ;
    ps2_send(&bench.keyboard, KEY_Z);
    run((PS2_FRAME_BITS - 1) * 100 * US);
    bench.ps2_data_upset = true;
    let_it_send();
    assert_only(LOST);
}

TEST(spikes_on_the_clock_change_nothing) {
    ps2_send(&bench.keyboard, KEY_Z);
    while (!ps2_is_idle(&bench.keyboard)) {
        bench.ps2_clock_upset = true;
        run(US - 1);
        bench.ps2_clock_upset = false;
        run(7 * US + 4);
    }
    assert_only(KEY_Z);
}

TEST(a_clock_pulse_with_no_start_bit_is_ignored) {
    bench.ps2_clock_upset = true;
    run(50 * US);
    bench.ps2_clock_upset = false;
    ps2_send(&bench.keyboard, KEY_W);
    let_it_send();
    assert_only(KEY_W);
}

TEST(every_button_presses_and_releases_in_every_layout) {
    bench.keyboard.clock_hz = FASTEST_HZ;
    for (Ps2Layout layout = 0; layout < PS2_LAYOUTS; layout++) {
        bench.keyboard.layout = layout;
        for (int button = 0; button <= 8; button++) {
            ps2_hold(&bench.keyboard, (Buttons)(1 << button));
            let_it_send();
            assert_int_equal(keyboard_read(), (Buttons)(1 << button));
        }
    }
}

TEST(a_damaged_release_leaves_no_key_stuck) {
    ps2_send(&bench.keyboard, KEY_W);
    let_it_send();
    assert_int_equal(keyboard_read(), BUTTON_UP);
    ps2_send_bad_parity(&bench.keyboard, PS2_RELEASE);
    ps2_send(&bench.keyboard, KEY_W);
    let_it_send();
    assert_int_equal(keyboard_read(), 0);
}

int main(void) {
    return run_listed_tests("keyboard", bench_set_up, bench_tear_down);
}
