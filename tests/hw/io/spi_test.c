// The SPI master, with a flash on its pins, and beside it its model with another.
#include <stdlib.h>

#include "bench.h"
#include "model/spi.h"

enum { BYTE_CLOCKS = 16 };

static FlashModel on_rtl, on_model;
static SpiModel model;

static uint32_t clock_both(bool read, bool write, uint32_t address, uint32_t value) {
    const uint64_t clock = (uint64_t)bench.clocks;
    bench.in.read = read;
    bench.in.write = write;
    bench.in.address = address;
    bench.in.wdata = value;
    run(1);
    bench.in.read = bench.in.write = false;
    const Outputs *out = &bench.out;
    bench.in.flash_miso =
        flash_model_pins(&on_rtl, out->flash_cs_n, out->flash_sck, out->flash_mosi, clock + 1);
    if (write) {
        spi_model_write(&model, &on_model, clock, address, value);
    } else if (read) {
        assert_int_equal(out->rdata, spi_model_read(&model, &on_model, clock, address));
    }
    return out->rdata;
}

static void put(uint32_t address, uint32_t value) {
    clock_both(false, true, address, value);
}

static uint32_t get(uint32_t address) {
    return clock_both(true, false, address, random_word());
}

static uint8_t exchange(uint8_t byte) {
    put(SPI_DATA, random_word() << 8 | byte);
    for (int i = 0; i < BYTE_CLOCKS; i++) {
        assert_true(get(SPI_DATA) & SPI_DATA_BUSY);
    }
    const uint32_t answer = get(SPI_DATA);
    assert_in_range(answer, 0, UINT8_MAX);
    return (uint8_t)answer;
}

static void begin_reading(void) {
    flash_model_reset(&on_rtl, &flash_chips[0]);
    for (size_t i = 0; i < sizeof on_rtl.window; i++) {
        on_rtl.window[i] = (uint8_t)random_word();
    }
    on_model = on_rtl;
    model = (SpiModel){.data_in = bench.in.flash_miso};
    exchange(0);
    put(SPI_SELECT, SPI_SELECT_ON);
    for (uint32_t head = 0x03 << 24 | FLASH_WINDOW_BASE, i = 0; i < 4; i++, head <<= 8) {
        exchange(head >> 24);
    }
}

TEST(a_byte_takes_sixteen_clocks_and_keeps_the_flashs_timing) {
    begin_reading();
    for (int i = 0; i < 300; i++) {
        assert_int_equal(exchange((uint8_t)i), on_rtl.window[i]);
    }
    put(SPI_SELECT, ~SPI_SELECT_ON);
    assert_true(bench.out.flash_cs_n);
    assert_int_equal(on_rtl.faults + on_rtl.strays, 0);
}

TEST(reading_next_gives_each_byte_once_however_it_is_polled) {
    begin_reading();
    put(SPI_DATA, 0);
    for (int i = 0; i < 1000;) {
        if (random_below(3)) {
            clock_both(false, false, SPI_NEXT, 0);
            continue;
        }
        const uint32_t data = get(SPI_NEXT);
        if (!(data & SPI_DATA_BUSY)) {
            assert_int_equal(data, on_rtl.window[i++]);
        }
    }
    assert_int_equal(on_rtl.faults, 0);
}

TEST(the_model_agrees_on_any_access_at_any_clock) {
    begin_reading();
    for (int i = 0; i < 100000; i++) {
        const uint32_t kind = random_below(8);
        clock_both(kind == 0, kind == 1, random_below(2) ? SPI_DATA : SPI_NEXT, random_word());
    }
    spi_model_settle(&model, &on_model, (uint64_t)bench.clocks);
    assert_int_equal(on_rtl.state.bits, on_model.state.bits);
    assert_int_equal(on_rtl.state.byte_in, on_model.state.byte_in);
    assert_int_equal(on_rtl.faults, 0);
}

TEST(a_knock_releases_the_flash) {
    begin_reading();
    assert_false(bench.out.flash_cs_n);
    send(KNOCK, KNOCK_BYTES);
    run(10L * US);
    assert_true(bench.out.flash_cs_n && !bench.out.flash_sck);
    assert_int_equal(reg_read(SPI_DATA), 0);
}

int main(void) {
    return run_listed_tests("spi", bench_set_up, bench_tear_down);
}
