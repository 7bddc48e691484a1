// Power-up, the reset button and the knock.
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { LEAST_HOLD = 256, POWER_UPS = 200, KNOCK_ENDS = 10 * US };

static long clocks_of_reset(void) {
    long clocks = 0;
    for (run(1); bench.out.cpu_rst; run(1)) {
        assert_true(bench.out.rst);
        assert_true(++clocks < 2 * LEAST_HOLD);
    }
    assert_false(bench.out.rst);
    return clocks;
}

static void disturb_everything(void) {
    reg_write(SYSTEM_BOOT, 0);
    reg_write(PANEL_DIGITS, ~0u);
    reg_write(PANEL_LIT, ~0u);
    reg_write(PANEL_LEDS, ~0u);
    reg_write(PINS_OUT, 0);
    reg_write(TIMER_ALARM, reg_read(TIMER_TIME) + 5);
    ps2_send(&bench.keyboard, 0x1c);
    send((const uint8_t *)"old", 3);
    run(MS);
    assert_true(bench.out.timer_irq);
}

static void assert_fresh(uint32_t boot) {
    assert_int_equal(reg_read(SYSTEM_BOOT), boot);
    assert_in_range(reg_read(TIMER_TIME), 0, 20);
    assert_int_equal(reg_read(INPUT_PADS), 0);
    assert_false(reg_read(INPUT_KEY) & INPUT_KEY_VALID);
    assert_int_equal(reg_read(UART_STATUS), UART_STATUS_READY);
    assert_int_equal(bench.out.digits | bench.out.digits_lit | bench.out.leds, 0);
    assert_int_equal(bench.out.pins, 0xf);
    assert_true(bench.out.uart_tx && bench.out.pad_clock);
    assert_false(bench.out.timer_irq || bench.out.pad_latch);
}

TEST(power_up_resets_from_any_state_with_no_button) {
    for (int i = 0; i < POWER_UPS; i++) {
        bench_power_up();
        assert_true(clocks_of_reset() >= LEAST_HOLD);
        assert_fresh(0);
        run(2 * BYTE);
        assert_int_equal(reg_read(UART_STATUS), UART_STATUS_READY);
        assert_int_equal(bench.cpu_resets + (long)bench.heard_count, 0);
    }
}

TEST(a_reset_in_the_middle_of_a_key_reports_no_key_and_no_loss) {
    run(10 * US);
    bench.ps2_clock_upset = bench.ps2_data_upset = true; // a start bit, and then silence
    run(40 * US);
    bench.ps2_clock_upset = bench.ps2_data_upset = false;
    run(40 * US);
    bench.in.reset = true;
    run(3);
    bench.in.reset = false;
    clocks_of_reset();
    run(MS);
    assert_false(reg_read(INPUT_KEY) & INPUT_KEY_VALID);
}

TEST(the_uart_and_the_flash_are_idle_from_the_first_instant) {
    for (int i = 0; i < POWER_UPS; i++) {
        bench_power_up();
        do {
            run(1);
            assert_true(bench.out.uart_tx);
            assert_int_equal(bench.out.pins, 0xf);
        } while (bench.out.rst);
    }
}

TEST(reset_outlasts_a_clock_that_locks_late) {
    bench_power_up();
    bench.in.reset = true;
    for (int i = 0; i < 10 * LEAST_HOLD; i++) {
        run(1);
        assert_true(bench.out.rst && bench.out.cpu_rst);
    }
    bench.in.reset = false;
    assert_true(clocks_of_reset() >= LEAST_HOLD);
}

TEST(the_briefest_press_gives_a_whole_reset) {
    disturb_everything();
    bench.in.reset = true;
    run(1);
    bench.in.reset = false;
    run(2);
    assert_true(clocks_of_reset() >= LEAST_HOLD);
    assert_fresh(0);
}

TEST(a_reset_at_any_point_of_sending_or_of_reading_the_pads_leaves_them_idle) {
    for (long wait = 0; wait < 210 * US; wait += wait < BYTE ? 7 : 331) {
        bench_start();
        reg_write(UART_DATA, 0);
        bench.in.read_pads = true;
        run(1);
        bench.in.read_pads = false;
        run(wait);
        bench.in.reset = true;
        run(3);
        bench.in.reset = false;
        clocks_of_reset();
        assert_fresh(0);
    }
    bench_start(); // the models are right to complain of a cut-off byte
}

TEST(a_knock_resets_the_cpu_and_its_devices_but_not_the_video) {
    disturb_everything();
    send(KNOCK, KNOCK_BYTES - 1);
    serial_send(&bench.serial, KNOCK[KNOCK_BYTES - 1]);
    long held = 0;
    for (int i = 0; i < BYTE + KNOCK_ENDS; i++) {
        run(1);
        assert_false(bench.out.rst);
        held += bench.out.cpu_rst;
    }
    assert_true(held >= LEAST_HOLD);
    assert_fresh(SYSTEM_BOOT_KNOCKED);
}

TEST(the_boot_register_tells_a_reset_from_a_knock_from_a_jump) {
    reg_write(SYSTEM_BOOT, 0);
    assert_int_equal(reg_read(SYSTEM_BOOT), SYSTEM_BOOT_STARTED);
    send(KNOCK, KNOCK_BYTES);
    run(KNOCK_ENDS);
    assert_int_equal(reg_read(SYSTEM_BOOT), SYSTEM_BOOT_KNOCKED);
    bench.in.reset = true;
    run(3);
    bench.in.reset = false;
    clocks_of_reset();
    assert_int_equal(reg_read(SYSTEM_BOOT), 0);
}

static void restart(uint32_t fields) {
    reg_write(SYSTEM_BOOT, TO_FIELD(SYSTEM_BOOT_KEY, SYSTEM_RESTART_KEY) | fields);
}

TEST(a_restart_resets_what_a_knock_does_and_its_fields_last_until_another_kind_of_reset) {
    send(KNOCK, KNOCK_BYTES);
    run(KNOCK_ENDS);
    for (int bit = 0; bit < 8; bit++) {
        const uint32_t fields = TO_FIELD(SYSTEM_BOOT_BLOCK, 1 << bit) | bit % 2 * SYSTEM_BOOT_LOAD;
        disturb_everything();
        restart(fields);
        for (int i = 0; i < KNOCK_ENDS; i++) {
            run(1);
            assert_false(bench.out.rst);
        }
        assert_fresh(fields);
        reg_write(SYSTEM_BOOT, 0);
        assert_int_equal(reg_read(SYSTEM_BOOT), fields | SYSTEM_BOOT_STARTED);
    }
    send(KNOCK, KNOCK_BYTES);
    run(KNOCK_ENDS);
    assert_fresh(SYSTEM_BOOT_KNOCKED);
}

TEST(a_key_with_any_bit_wrong_restarts_nothing) {
    for (int bit = 0; bit < 16; bit++) {
        reg_write(SYSTEM_BOOT, TO_FIELD(SYSTEM_BOOT_KEY, SYSTEM_RESTART_KEY ^ 1 << bit) | 0xffff);
    }
    assert_int_equal(reg_read(SYSTEM_BOOT), SYSTEM_BOOT_STARTED);
    assert_int_equal(bench.cpu_resets, 0);
}

TEST(a_program_that_keeps_restarting_cannot_keep_the_loader_out) {
    for (int i = 0; i < KNOCK_BYTES; i++) {
        restart(0);
        run(KNOCK_ENDS);
        send(KNOCK + i, 1);
    }
    run(KNOCK_ENDS);
    assert_int_equal(reg_read(SYSTEM_BOOT), SYSTEM_BOOT_KNOCKED);
}

TEST(a_knock_with_any_bit_wrong_does_nothing) {
    for (int bit = 0; bit < 8 * KNOCK_BYTES; bit++) {
        uint8_t bytes[KNOCK_BYTES];
        memcpy(bytes, KNOCK, sizeof bytes);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        send(bytes, sizeof bytes);
    }
    assert_int_equal(bench.cpu_resets, 0);
}

TEST(ordinary_data_and_a_break_are_no_knock) {
    for (int i = 0; i < 2048; i++) {
        send(&(uint8_t){(uint8_t)(i < 256 ? i : (int)random_word())}, 1);
    }
    send(KNOCK + 1, KNOCK_BYTES - 1);
    bench.uart_upset = true;
    run(5 * MS);
    assert_int_equal(bench.cpu_resets, 0);
}

TEST(two_idle_bytes_and_a_knock_work_after_anything) {
    for (int i = 0; i < 4 * KNOCK_BYTES; i++) {
        send(KNOCK, (size_t)i % KNOCK_BYTES);
        for (int edges = i / KNOCK_BYTES * 2; edges; edges--) {
            bench.uart_upset ^= true;
            run(random_below(3 * BIT));
        }
        serial_send(&bench.serial, 0xff);
        serial_send(&bench.serial, 0xff);
        send(KNOCK, KNOCK_BYTES);
        run(KNOCK_ENDS);
        assert_int_equal(bench.cpu_resets, i + 1);
    }
}

int main(void) {
    return run_listed_tests("reset", bench_set_up, bench_tear_down);
}
