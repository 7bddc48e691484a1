// The test rig for saved scores.
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/reg.h"
#include "model/spi.h"

#ifdef STORAGE_EEPROM
static const bool ON_EEPROM = true;
#else
static const bool ON_EEPROM = false;
#endif

Rig rig;
jmp_buf rig_stopped;
static uint32_t pins;
static bool chip_output;

static SpiModel spi;

static FlashModel *flash(void) {
    spi.data_in = rig.wire == WIRE_CHIP ? spi.data_in : rig.wire == WIRE_HIGH;
    return rig.wire == WIRE_CHIP ? &rig.chips.flash : NULL;
}

static void drive(uint32_t value) {
    pins = value;
    spi.slow = rig.chips.flash.chip->read_mhz < 25;
    spi_model_settle(&spi, flash(), rig.now);
    if (rig.wire != WIRE_CHIP)
        return;
    if (ON_EEPROM)
        chip_output = eeprom_model_pins(&rig.chips.eeprom, pins & PINS_OUT_EEPROM_SCL,
                                        pins & PINS_OUT_EEPROM_SDA, rig.now);
    save_memory_store(&rig.chips);
    if (rig.chips.flash.strays)
        fail_msg("a command could have reached the bitstream");
}

void reg_write(uint32_t address, uint32_t value) {
    if (!spi_model_has(address) &&
        (address != PINS_OUT || ~value & (PINS_OUT_CODEC_SCL | PINS_OUT_CODEC_SDA)))
        fail_msg("a write to something other than the memory's pins");
    if (++rig.pin_writes == rig.stop_at)
        longjmp(rig_stopped, 1);
    spi_model_write(&spi, flash(), ++rig.now, address, value);
    drive(address == PINS_OUT ? value : pins);
}

uint32_t reg_read(uint32_t address) {
    rig.now++;
    bool glitch = rig.glitch_at && labs(rig.pin_writes - rig.glitch_at) <= 1;
    if (spi_model_has(address)) {
        const uint32_t data = spi_model_read(&spi, flash(), rig.now, address) ^ glitch;
        if (address == SPI_NEXT && !(data & SPI_DATA_BUSY) && ++rig.pin_writes == rig.stop_at)
            longjmp(rig_stopped, 1);
        return data;
    }
    if (address == FACTS_FLASH_FLOOR)
        return rig.chips.flash.floor;
    bool level = rig.wire == WIRE_CHIP ? chip_output : rig.wire == WIRE_HIGH;
    return address == PINS_IN && level != glitch;
}

bool rig_fit(int n) {
    if (n >= (ON_EEPROM ? 1 : FLASH_CHIPS))
        return false;
    memset(&rig, 0, sizeof rig);
    flash_model_reset(&rig.chips.flash, &flash_chips[n]);
    eeprom_model_reset(&rig.chips.eeprom);
    rig_cut_power();
    return true;
}

void rig_cut_power(void) {
    flash_model_cut_power(&rig.chips.flash, rig.now);
    eeprom_model_cut_power(&rig.chips.eeprom, rig.now);
    rig_press_reset();
}

void rig_press_reset(void) {
    rig.stop_at = 0;
    spi_model_reset(&spi, flash(), rig.now++);
    drive(UINT32_MAX);
    rig_wait(MS / 10);
    scores_reset();
}

void rig_wait(uint64_t clocks) {
    rig.now += clocks;
    drive(pins);
}

uint8_t *rig_area(unsigned area) {
    return ON_EEPROM ? &rig.chips.eeprom.memory[(size_t)area * EEPROM_BYTES / 2]
                     : &rig.chips.flash.window[(size_t)area * FLASH_WINDOW_BYTES / 2];
}

bool rig_busy(void) {
    return rig.chips.flash.state.busy || rig.chips.eeprom.state.busy;
}

unsigned rig_changes(void) {
    return rig.chips.flash.changes + rig.chips.eeprom.changes;
}

unsigned rig_faults(void) {
    return rig.chips.flash.faults + rig.chips.eeprom.faults;
}

void rig_protect(bool on) {
    rig.chips.flash.protected = rig.chips.eeprom.protected = on;
}

void rig_set_busy_times(uint64_t write_clocks, uint64_t erase_clocks) {
    rig.chips.flash.program_clocks = rig.chips.eeprom.write_clocks = write_clocks;
    rig.chips.flash.erase_clocks = erase_clocks;
}

void rig_frame(void) {
    rig_wait(FRAME);
    uint64_t before = rig.now;
    scores_poll();
    if (rig.now - before > rig.longest_poll)
        rig.longest_poll = rig.now - before;
    assert_int_equal(pins, UINT32_MAX);
}

ScoresStatus rig_settle(void) {
    for (int frames = 0; scores_status() == SCORES_SAVING; frames++) {
        assert_true(frames < 60 * 60);
        rig_frame();
    }
    return scores_status();
}

void make_table(unsigned number, Score table[SCORES_KEPT]) {
    memset(table, 0, SCORES_KEPT * sizeof *table);
    for (unsigned i = 0; number != EMPTY && i < SCORES_KEPT; i++) {
        table[i].points = (SCORES_KEPT - i) * 13000 + number;
        for (unsigned letter = 0; letter < sizeof table->initials; letter++)
            table[i].initials[letter] = (char)('A' + (number + 3 * i + letter) % 26);
    }
}

void start_save(const char *game, unsigned number) {
    Score table[SCORES_KEPT];
    make_table(number, table);
    scores_save(game, table);
}

void save(const char *game, unsigned number) {
    start_save(game, number);
    assert_int_equal(rig_settle(), SCORES_SAVED);
}

bool has_table(const char *game, unsigned number) {
    Score expected[SCORES_KEPT], found[SCORES_KEPT];
    make_table(number, expected);
    scores_load(game, found);
    for (int i = 0; i < SCORES_KEPT; i++)
        if (found[i].points != expected[i].points ||
            memcmp(found[i].initials, expected[i].initials, sizeof found->initials) != 0)
            return false;
    return true;
}

// As long as an id may be, and different only at the end.
const char *game_name(unsigned number) {
    static char name[32];
    snprintf(name, sizeof name, "%031u", number);
    return name;
}
