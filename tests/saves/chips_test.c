// The models are as unforgiving as the chips: the other tests mean nothing otherwise.
#include <string.h>

#include "hal/i2c.h"
#include "hal/pins.h"
#include "rig.h"

static FlashModel *const flash = &rig.chips.flash;
static EepromModel *const eeprom = &rig.chips.eeprom;

static bool spi_pins(bool select_n, bool clock, bool data) {
    return flash_model_pins(flash, select_n, clock, data, rig.now += 10);
}

// Sends a command of any length in bits, and returns the last 32 that came back.
static uint32_t spi(const char *bytes, int bits) {
    uint32_t reply = 0;
    spi_pins(false, true, true);
    for (int i = 0; i < bits; i++) {
        bool bit = (uint8_t)bytes[i / 8] << i % 8 & 0x80;
        spi_pins(false, false, bit);
        reply = reply << 1 | spi_pins(false, true, bit);
    }
    spi_pins(true, true, true);
    return reply;
}

static void spi_job(const char *bytes, int bits) {
    spi("\x06", 8);
    spi(bytes, bits);
    rig.now += 3L * SECOND;
    spi_pins(true, true, true);
}

static uint32_t read_id(void) {
    return spi("\x9f\0\0\0", 32) & 0xffffff;
}

static void fit_flash(int chip, uint8_t fill) {
    flash_model_reset(flash, &flash_chips[chip]);
    flash->floor = flash->window_base %= flash->chip->bytes; // a small chip's addresses wrap round
    memset(flash->window, fill, sizeof flash->window);
    assert_int_equal(spi("\x05\0", 16) & 0xff, 0xff); // three clocks are swallowed
    assert_int_equal(spi("\x05\0", 16) & 0xff, 0);
    flash->faults = flash->strays = 0;
}

TEST(flash_programs_wrap_in_their_page_and_only_clear_bits) {
    for (int chip = 0; chip < FLASH_CHIPS; chip++) {
        fit_flash(chip, 0x0f);
        spi_job("\x02\x3c\x00\xff\x3c\x35", 48);
        assert_int_equal(flash->window[255], 0x0c);
        assert_int_equal(flash->window[256 - flash->chip->page_bytes], 0x05);
        assert_int_equal(flash->window[256], 0x0f);
    }
}

TEST(flash_erases_reach_a_whole_block_and_small_ones_may_do_nothing) {
    for (int chip = 0; chip < FLASH_CHIPS; chip++) {
        fit_flash(chip, 0);
        spi_job("\x20\x3c\x00\x10", 32);
        assert_int_equal(flash->window[0] != 0, flash->chip->small_sectors_end > FLASH_WINDOW_BASE);
        spi_job("\xd8\x3c\x12\x34", 32);
        assert_ptr_equal(memchr(flash->window, 0, sizeof flash->window),
                         flash->window + flash->chip->block_bytes);
    }
}

TEST(flash_needs_write_enable_exact_lengths_and_patience) {
    fit_flash(0, 0);
    spi("\xd8\x3c\0\0", 32);
    spi_job("\xd8\x3c\0\0", 31);
    spi_job("\xd8\x3c\0\0\0", 40);
    spi_job("\x02\x3c\0\0\0\0", 41);
    assert_int_equal(flash->changes, 0);
    assert_int_equal(flash->faults, 3);
    spi("\xd8\x3c\0\0", 32);
    assert_int_equal(spi("\x05\0", 16) & 0xff, 0x03);
    assert_int_equal(read_id(), 0xffffff);
    assert_int_equal(flash->faults, 4);
}

TEST(flash_counts_whatever_could_harm_the_bitstream) {
    fit_flash(0, 0);
    spi_job("\xd8\x3b\xff\xff", 32);
    spi_job("\x02\x00\x00\x00\x00", 40);
    spi_job("\xc7", 8);
    assert_int_equal(flash->strays, 3);
}

TEST(a_power_cut_leaves_an_erase_half_done) {
    fit_flash(0, 0);
    spi("\x06", 8);
    spi("\xd8\x3c\0\0", 32);
    flash_model_cut_power(flash, rig.now + flash->erase_clocks / 2);
    int ones = 0;
    for (int i = 0; i < 1000; i++)
        ones += __builtin_popcount(flash->window[i]);
    assert_in_range(ones, 3000, 5000);
}

static bool i2c_send(const char *bytes, int count) {
    bool answered = i2c_start(I2C_EEPROM, bytes[0]);
    for (int i = 1; i < count; i++)
        answered &= i2c_write(I2C_EEPROM, bytes[i]);
    i2c_stop(I2C_EEPROM);
    return answered;
}

TEST(the_eeprom_answers_only_its_address_and_objects_to_a_write) {
    rig_fit(0);
    assert_false(i2c_send("\xa2", 1));
    assert_true(i2c_send("\xa0\x01\x1f", 3));
    assert_int_equal(eeprom->faults, 0);
    assert_true(i2c_send("\xa0\x01\x1f\x11", 4));
    assert_int_equal(eeprom->faults, 1);
}

TEST(one_start_frees_a_bus_that_a_reset_left_in_mid_read) {
    rig_fit(0);
    eeprom->memory[0] = 0;
    assert_true(i2c_start(I2C_EEPROM, 0xa1));
    rig_press_reset();
    assert_false(pins_drive(0, 100) & PINS_IN_EEPROM_SDA);
    assert_true(i2c_send("\xa0", 1));
}

TEST(the_eeprom_objects_to_a_clock_over_400_khz) {
    rig_fit(0);
    for (int i = 0; i < 2; i++) {
        pins_drive(PINS_OUT_EEPROM_SCL, 70);
        pins_drive(0, 40);
    }
    assert_int_equal(eeprom->faults, 1);
}
