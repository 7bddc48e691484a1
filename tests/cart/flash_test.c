// The flash driver on each chip, through the model of the SPI master; and the chips' own limits.
#include "hal/clock.h"
#include "hal/flash.h"
#include "model/spi.h"
#include "support/test.h"

enum { KIB = 1024, MIB = 1024 * KIB, FLOOR = 0xe0000, US = MS_CLOCKS / 1000 };

static uint8_t cells[FLASH_MOST_BYTES];
static FlashModel model, *flash;
static SpiModel spi;
static uint64_t now;

uint32_t reg_read(uint32_t address) {
    return address == FACTS_FLASH_FLOOR ? FLOOR : spi_model_read(&spi, flash, ++now, address);
}

void reg_write(uint32_t address, uint32_t value) {
    spi_model_write(&spi, flash, ++now, address, value);
}

static void fit(const FlashChip *chip) {
    flash = &model;
    flash_model_reset(flash, chip);
    flash->floor = FLOOR;
    flash->cells = cells;
    spi = (SpiModel){.slow = !chip->id};
}

// Returns the microseconds that it took, to within a step.
static long wait_until_ready(long step_us) {
    const uint64_t began = now;
    while (!flash_ready()) {
        now += step_us * US;
    }
    return (long)((now - began) / US);
}

TEST(each_chip_is_known_by_its_id_or_its_signature) {
    for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
        fit(chip);
        assert_int_equal(flash_bytes(), chip->bytes);
        assert_int_equal(flash_erase_bytes(), chip->block_bytes);
        assert_int_equal(flash_page_bytes(), chip->page_bytes);
        assert_int_equal(flash->faults + flash->strays, 0);
    }
}

TEST(so_are_substitutes_and_a_larger_chip_is_used_as_far_as_an_address_reaches) {
    static const struct {
        uint32_t id, bytes, usable;
    } others[] = {{0, 2 * MIB, 2 * MIB},
                  {0x202015, 2 * MIB, 2 * MIB},
                  {0x010216, 8 * MIB, 8 * MIB},
                  {0xef4019, 32 * MIB, 16 * MIB},
                  {0x20ba20, 64 * MIB, 16 * MIB}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        const FlashChip chip = {"other", others[i].id, others[i].bytes, 256, 64 * KIB, 0, 50, 1, 1};
        fit(&chip);
        assert_int_equal(flash_bytes(), others[i].usable);
    }
}

TEST(a_missing_chip_is_ready_has_no_bytes_and_is_never_changed) {
    flash = NULL;
    for (int level = 0; level < 2; level++) {
        spi = (SpiModel){.data_in = level};
        assert_true(flash_ready());
        assert_int_equal(flash_bytes(), 0);
        assert_false(flash_erase(FLOOR));
    }
}

TEST(an_erase_and_a_program_take_the_chips_own_time_and_read_back) {
    for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
        const uint32_t last = chip->bytes - 4;
        char found[5] = "....";
        fit(chip);
        *flash_model_at(flash, last) = 0;
        assert_true(flash_erase(last));
        assert_false(flash_is_idle);
        assert_between(wait_until_ready(1000) / 1000, chip->erase_ms, chip->erase_ms + 1);
        assert_true(flash_program(last, "abc", 3));
        assert_between(wait_until_ready(1), chip->program_us, chip->program_us + 8);
        assert_true(flash_is_idle);
        flash_read(found, last, 0);
        assert_string_equal(found, "....");
        flash_read(found, last, 4);
        assert_string_equal(found, "abc\xff");
        assert_int_equal(flash->faults + flash->strays, 0);
    }
}

TEST(no_address_reaches_the_bitstream_even_by_wrapping_round) {
    for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
        const uint32_t barred[] = {0,           FLOOR - 1,        FLOOR - chip->block_bytes,
                                   chip->bytes, FLASH_MOST_BYTES, FLASH_MOST_BYTES + FLOOR,
                                   UINT32_MAX};
        fit(chip);
        for (size_t i = 0; i < sizeof barred / sizeof *barred; i++) {
            assert_false(flash_erase(barred[i]));
            assert_false(flash_program(barred[i], "", 1));
        }
        // Nor can a read's address become another command.
        flash_read(&(char){0}, 0xd8000000, 1);
        assert_true(flash_ready());
        assert_true(flash_erase(FLOOR));
        wait_until_ready(100000);
        assert_int_equal(flash->changes, 1);
        assert_int_equal(flash->strays, 0);
    }
}

TEST(the_model_counts_a_change_below_its_floor) {
    fit(&flash_chips[0]);
    flash->floor += FLASH_BLOCK_BYTES;
    assert_true(flash_erase(FLOOR));
    assert_int_equal(flash->strays, 1);
}

TEST(the_model_objects_to_a_read_while_it_is_busy) {
    fit(&flash_chips[0]);
    assert_true(flash_erase(FLOOR));
    flash_read(&(char){0}, FLOOR, 1);
    assert_int_equal(flash->faults, 1);
}

TEST(only_alteras_chips_object_to_25_mhz) {
    for (const FlashChip *chip = flash_chips; chip < flash_chips + FLASH_CHIPS; chip++) {
        fit(chip);
        spi.slow = false;
        flash_ready();
        assert_int_equal(flash->faults > 0, !strncmp(chip->name, "EPCS", 4));
    }
}

TEST(a_bit_is_not_there_until_a_clock_after_the_edge_that_asks_for_it) {
    fit(&flash_chips[0]);
    flash_ready();
    flash_model_pins(flash, false, false, false, now += US);
    for (int bit = 7; bit >= 0; bit--) {
        const bool out = 0x05 >> bit & 1;
        flash_model_pins(flash, false, false, out, ++now);
        flash_model_pins(flash, false, true, out, ++now);
    }
    assert_true(flash_model_pins(flash, false, false, false, ++now));
    assert_false(flash_model_pins(flash, false, true, false, ++now));
    assert_int_equal(flash->faults, 0);
}

int main(void) {
    return run_listed_tests("flash", NULL, NULL);
}
