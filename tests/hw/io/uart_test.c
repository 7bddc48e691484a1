// The UART and its driver. The serial model checks the rate and the stop bits of what is sent.
#include "hal/uart.h"

#include <stdlib.h>

#include "bench.h"

TEST(every_byte_is_sent_back_to_back) {
    long began = bench.clocks;
    for (int i = 0; i < 256; i++) {
        uart_put((uint8_t)i);
    }
    uart_flush();
    assert_in_range(bench.clocks - began, 256 * BYTE, 256 * (BYTE + 6));
    assert_int_equal(bench.heard_count, 256);
    for (int i = 0; i < 256; i++) {
        assert_int_equal(bench.heard[i], i);
    }
}

TEST(a_write_while_busy_does_not_spoil_the_byte) {
    reg_write(UART_DATA, 0xa5);
    for (int i = 0; i < 9; i++) {
        reg_write(UART_DATA, 0x5a);
        run(BIT);
    }
    run(2 * BYTE);
    assert_int_equal(bench.heard_count, 1);
    assert_int_equal(bench.heard[0], 0xa5);
}

TEST(every_byte_is_received_at_random_phase_with_a_rate_error_of_up_to_4_percent) {
    for (int percent = -4; percent <= 4; percent += 2) {
        bench.serial.send_baud = LINE_BAUD * (1 + percent / 100.0);
        for (int first = 0; first < 256; first += 16) {
            run(random_below(BYTE));
            for (int i = first; i < first + 16; i++) {
                serial_send(&bench.serial, (uint8_t)i);
            }
            for (int i = first; i < first + 16; i++) {
                assert_int_equal(uart_get(), i);
            }
        }
        assert_false(uart_has_byte());
    }
}

TEST(bytes_wait_in_order_and_only_those_beyond_the_queue_are_dropped) {
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < INPUT_QUEUE_BYTES + round; i++) {
            send(&(uint8_t){(uint8_t)(i * 5 + round)}, 1);
        }
        for (int i = 0; i < INPUT_QUEUE_BYTES; i++) {
            assert_true(uart_has_byte());
            assert_int_equal(uart_get(), (uint8_t)(i * 5 + round));
        }
        assert_false(uart_has_byte());
    }
}

TEST(only_a_read_of_the_data_takes_a_byte) {
    send((const uint8_t *)"ab", 2);
    ps2_send(&bench.keyboard, 0x1c);
    run(MS);
    uart_put('x');
    reg_write(INPUT_KEY, 0);
    for (uint32_t address = REG_BASE; address < REG_BASE + REG_WINDOW_BYTES; address += 4) {
        if (address != UART_DATA && address != INPUT_KEY) {
            reg_read(address);
        }
    }
    assert_int_equal(uart_get(), 'a');
    assert_int_equal(uart_get(), 'b');
    assert_int_equal(reg_read(INPUT_KEY), INPUT_KEY_VALID | 0x1c);
    assert_int_equal(bench.heard_count, 1);
}

TEST(neither_a_glitch_nor_a_break_is_a_byte) {
    const long lows[] = {1, BIT / 3, BYTE, 3 * BYTE + 2 * BIT};
    for (size_t i = 0; i < sizeof lows / sizeof lows[0]; i++) {
        bench.uart_upset = true;
        run(lows[i]);
        bench.uart_upset = false;
        run(BIT);
        send((const uint8_t *)"k", 1);
        assert_int_equal(uart_get(), 'k');
        assert_false(uart_has_byte());
    }
}

int main(void) {
    return run_listed_tests("uart", bench_set_up, bench_tear_down);
}
