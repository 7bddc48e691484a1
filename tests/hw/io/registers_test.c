// The timer, the panel, the bit-banged pins and the address decoding.
#include <stdlib.h>

#include "bench.h"
#include "hal/timer.h"

TEST(the_timer_counts_microseconds) {
    uint32_t first = timer_now();
    for (uint32_t elapsed = 1; elapsed < 70000; elapsed++) {
        run(US - 2); // and two for the read
        assert_int_equal(timer_now() - first, elapsed);
    }
}

TEST(a_wait_is_never_short) {
    for (int phase = 0; phase < US; phase++) {
        run(phase);
        long began = bench.clocks;
        timer_wait(3);
        assert_in_range(bench.clocks - began, 3 * US, 4 * US + 4);
    }
}

TEST(the_alarm_rises_on_time_and_stays_up_until_it_is_written) {
    for (int i = 0; i < 100; i++) {
        uint32_t alarm = timer_now() + 2 + random_below(40);
        reg_write(TIMER_ALARM, alarm);
        while (!timer_reached(alarm)) {
            assert_true(!bench.out.timer_irq || timer_reached(alarm));
        }
        assert_true(bench.out.timer_irq);
        run(random_below(3 * US));
        assert_true(bench.out.timer_irq);
    }
}

TEST(the_alarm_compares_every_bit) {
    for (int bit = 3; bit < 32; bit++) {
        reg_write(TIMER_ALARM, (timer_now() + 2) ^ 1u << bit);
        run(4 * US);
        assert_false(bench.out.timer_irq);
    }
}

TEST(an_alarm_set_to_the_present_does_not_ring) {
    for (int phase = 0; phase < 2 * US; phase++) {
        reg_write(TIMER_ALARM, timer_now());
        run(2 * US - 3);
        assert_false(bench.out.timer_irq);
    }
}

TEST(each_write_reaches_its_own_pins_and_no_others) {
    Outputs expected = bench.out;
    for (int round = 0; round < 16; round++) {
        for (uint32_t address = REG_BASE; address < REG_BASE + REG_WINDOW_BYTES; address += 4) {
            uint32_t value = (uint32_t)mrand48();
            reg_write(address, value);
            expected.digits = address == PANEL_DIGITS ? value : expected.digits;
            expected.digits_lit = address == PANEL_LIT ? (uint8_t)value : expected.digits_lit;
            expected.leds = address == PANEL_LEDS ? (uint8_t)value : expected.leds;
            expected.pins = address == PINS_OUT ? value & 0xf : expected.pins;
            reg_read(address);
            assert_int_equal(bench.out.digits, expected.digits);
            assert_int_equal(bench.out.digits_lit, expected.digits_lit);
            assert_int_equal(bench.out.leds, expected.leds);
            assert_int_equal(bench.out.pins, expected.pins);
        }
    }
    assert_int_equal(bench.heard_count, 16);
    assert_int_equal(bench.cpu_resets, 0);
}

TEST(only_its_own_address_reaches_the_alarm_or_the_boot_register) {
    reg_write(TIMER_ALARM, timer_now() + 2);
    run(3 * US);
    reg_read(TIMER_ALARM);
    for (uint32_t address = REG_BASE; address < REG_BASE + REG_WINDOW_BYTES; address += 4) {
        if (address != TIMER_ALARM && address != SYSTEM_BOOT) {
            reg_write(address, 0);
        }
    }
    assert_true(bench.out.timer_irq);
    assert_int_equal(reg_read(SYSTEM_BOOT), 0);
}

static uint32_t readable_bits(uint32_t address) {
    switch (address) {
    case SYSTEM_BOOT:
        return SYSTEM_BOOT_KNOCKED | SYSTEM_BOOT_STARTED;
    case INPUT_PADS:
        return INPUT_PADS_ONE | INPUT_PADS_TWO | INPUT_PADS_BOARD;
    case INPUT_KEY:
        return INPUT_KEY_CODE | INPUT_KEY_LOST | INPUT_KEY_VALID;
    case UART_DATA:
        return UART_DATA_VALUE;
    case UART_STATUS:
        return UART_STATUS_READY | UART_STATUS_RECEIVED;
    case TIMER_TIME:
        return 0xffff; // so far
    case PINS_IN:
        return PINS_IN_EEPROM_SDA | PINS_IN_CODEC_SDA;
    case SPI_DATA:
    case SPI_NEXT:
        return SPI_DATA_VALUE | SPI_DATA_BUSY;
    default:
        return 0;
    }
}

TEST(whatever_is_not_a_field_reads_as_zero) {
    pad_start(&bench.pads[0], PAD_CLONE);
    bench.pads[0].held = 0xff;
    bench.in.pins = 3;
    reg_write(SYSTEM_BOOT, 0);
    read_pads();
    for (uint32_t address = REG_BASE; address < REG_BASE + REG_WINDOW_BYTES; address += 4) {
        assert_int_equal(reg_read(address) & ~readable_bits(address), 0);
    }
}

TEST(the_input_pins_arrive_two_clocks_late) {
    run(2);
    for (uint8_t value = 1; value < 4; value++) {
        bench.in.pins = value;
        run(1);
        assert_int_equal(reg_read(PINS_IN), value - 1);
        bench.in.pins = 0;
        run(3);
        bench.in.pins = value;
        run(2);
        assert_int_equal(reg_read(PINS_IN), value);
    }
}

int main(void) {
    return run_listed_tests("registers", bench_set_up, bench_tear_down);
}
