// The test rig for saves.
#include "rig.h"

#include <stdio.h>

#include "common/file.h"
#include "hal/flash_map.h"
#include "model/spi.h"

enum { MIB = 1 << 20, ULX3S_FLOOR = 0x460000 };

Rig rig;
jmp_buf rig_stopped;
const char *rig_file;

static FlashModel *const flash = &rig.chips.flash;
static uint8_t cells[FLASH_MOST_BYTES];
static SpiModel spi;
static bool eeprom_sda;

// ---- The pins.

static FlashModel *wired_flash(void) {
    spi.data_in = rig.wire == WIRE_CHIP ? spi.data_in : rig.wire == WIRE_HIGH;
    return rig.wire == WIRE_CHIP ? flash : NULL;
}

static void write_spi(uint32_t address, uint32_t value) {
    const bool was_busy = flash->state.busy;
    if (++rig.spi_writes == rig.stop_at)
        longjmp(rig_stopped, 1);
    spi_model_write(&spi, wired_flash(), rig.now, address, value);
    save_memory_store(&rig.chips);
    if (flash->strays ||
        (flash->state.busy && flash->state.first < flash_saves_start(flash->chip->bytes)))
        fail_msg("a command reached outside the saves' part of the flash");
    if (flash->state.busy && !was_busy) {
        rig.erases += flash->state.erasing;
        if (rig.on_job)
            rig.on_job();
    }
}

void reg_write(uint32_t address, uint32_t value) {
    rig.now++;
    if (spi_model_has(address))
        write_spi(address, value);
    else if (address == PINS_OUT)
        eeprom_sda = eeprom_model_pins(&rig.chips.eeprom, value & PINS_OUT_EEPROM_SCL,
                                       value & PINS_OUT_EEPROM_SDA, rig.now);
    else
        fail_msg("a write to something other than the memories' pins");
}

uint32_t reg_read(uint32_t address) {
    rig.now++;
    switch (address) {
    case FACTS_FLASH_FLOOR:
        return flash->floor;
    case FACTS_HAS:
        return FACTS_HAS_FLASH | (rig.has_eeprom ? FACTS_HAS_EEPROM : 0);
    case TIMER_TIME:
        return (uint32_t)(rig.now / (SYSTEM_CLOCK_HZ / TIMER_HZ));
    case PINS_IN:
        return TO_FIELD(PINS_IN_EEPROM_SDA, eeprom_sda);
    default:
        return spi_model_read(&spi, wired_flash(), rig.now, address);
    }
}

// The link puts these two in the way of the driver's.
bool driver_ready(void) __asm__("__real_flash_ready");
void driver_read(void *to, uint32_t address, size_t bytes) __asm__("__real_flash_read");
bool rig_ready(void) __asm__("__wrap_flash_ready");
void rig_read(void *to, uint32_t address, size_t bytes) __asm__("__wrap_flash_read");

bool rig_ready(void) {
    if (rig.all_by_pins || rig.wire != WIRE_CHIP)
        return driver_ready();
    const bool was_busy = flash->state.busy;
    rig_wait(was_busy ? MS / 10 : 1);
    return !was_busy;
}

void rig_read(void *to, uint32_t address, size_t bytes) {
    if (rig.all_by_pins || rig.wire != WIRE_CHIP) {
        driver_read(to, address, bytes);
    } else {
        flash->faults += flash->state.busy;
        memcpy(to, flash_model_at(flash, address % flash->chip->bytes), bytes);
    }
    if (++rig.reads == rig.misread && bytes)
        ((uint8_t *)to)[rig.reads / 8 % bytes] ^= 1 << rig.reads % 8;
}

// ---- The chips.

void rig_fit_chip(const FlashChip *chip) {
    rig = (Rig){.has_eeprom = strcmp(chip->name, "EPCS64") == 0};
    spi = (SpiModel){.slow = chip->read_mhz < 25};
    flash_model_reset(flash, chip);
    flash->cells = cells;
    flash->floor = chip->bytes < 16 * MIB ? chip->bytes / 32 * 17 : ULX3S_FLOOR;
    memset(rig_area(0), 0xff, SAVE_AREAS * rig_area_bytes());
    eeprom_model_reset(&rig.chips.eeprom);
    rig_cut_power();
}

bool rig_fit(int n) {
    if (n < FLASH_CHIPS)
        rig_fit_chip(&flash_chips[n]);
    return n < FLASH_CHIPS;
}

void rig_cut_power(void) {
    flash_model_cut_power(flash, rig.now);
    spi = (SpiModel){.slow = spi.slow};
    rig_press_reset();
}

void rig_press_reset(void) {
    rig.stop_at = 0;
    spi_model_reset(&spi, wired_flash(), rig.now);
    reg_write(PINS_OUT, UINT32_MAX);
    rig_wait(MS / 10);
    saves_reset();
}

void rig_wait(uint64_t clocks) {
    spi_model_settle(&spi, wired_flash(), rig.now += clocks);
    save_memory_store(&rig.chips);
}

size_t rig_area_bytes(void) {
    size_t bytes;
    save_memory_region(&rig.chips, &bytes);
    return bytes / SAVE_AREAS;
}

uint8_t *rig_area(unsigned area) {
    size_t bytes;
    uint8_t *region = save_memory_region(&rig.chips, &bytes);
    return region + bytes / SAVE_AREAS * area;
}

void rig_leave_cells(int left) {
    SaveAreas areas;
    save_areas_find(&areas);
    *flash_model_at(flash, areas.current + (SAVE_END_CELL - 1 - left) * sizeof(SaveEntry)) = 0;
    rig_cut_power();
}

uint8_t *rig_version1_area(unsigned area) {
    return rig.has_eeprom ? rig.chips.eeprom.memory + (size_t)area * VERSION1_AREA_BYTES
                          : flash_model_at(flash, VERSION1_FLASH_AT + area * VERSION1_FLASH_STRIDE);
}

bool rig_put_version1(void) {
    const Bytes file = file_read("tests/saves/version1.sav");
    for (size_t area = 0; area < SAVE_AREAS; area++)
        memcpy(rig_version1_area(area), file.data + 16 + area * VERSION1_AREA_BYTES,
               VERSION1_AREA_BYTES);
    free(file.data);
    return flash->chip->bytes > VERSION1_FLASH_AT;
}

struct Snapshot {
    Rig rig;
    uint8_t areas[];
};

Snapshot *rig_snapshot(void) {
    Snapshot *snapshot = reallocate(NULL, sizeof *snapshot + SAVE_AREAS * rig_area_bytes());
    snapshot->rig = rig;
    memcpy(snapshot->areas, rig_area(0), SAVE_AREAS * rig_area_bytes());
    return snapshot;
}

void rig_restore(const Snapshot *snapshot) {
    rig = snapshot->rig;
    rig.on_job = NULL;
    memcpy(rig_area(0), snapshot->areas, SAVE_AREAS * rig_area_bytes());
    spi = (SpiModel){.slow = spi.slow};
    saves_reset();
}

// ---- The firmware.

void rig_frame(void) {
    rig_wait(FRAME);
    const uint64_t before = rig.now;
    saves_poll();
    if (rig.now - before > rig.longest_poll)
        rig.longest_poll = rig.now - before;
}

ScoresStatus rig_settle(void) {
    for (int frames = 0; scores_status() == SCORES_SAVING; frames++) {
        assert_true(frames < 60 * 600);
        rig_frame();
    }
    return scores_status();
}

// These are the tables of the fixtures, too.
static void make_table(unsigned number, Score table[SCORES_KEPT]) {
    memset(table, 0, SCORES_KEPT * sizeof *table);
    for (unsigned i = 0; number != EMPTY && i < SCORES_KEPT; i++) {
        table[i].points = (int)((SCORES_KEPT - i) * 13000 + number);
        for (unsigned letter = 0; letter < sizeof table->initials; letter++)
            table[i].initials[letter] = (char)('A' + (number + 3 * i + letter) % 26);
    }
}

void start_save(const char *id, unsigned number) {
    Score table[SCORES_KEPT];
    make_table(number, table);
    scores_save(id, table);
}

void save(const char *id, unsigned number) {
    start_save(id, number);
    rig_settle();
    assert_int_equal(scores_status_of(id), SCORES_SAVED);
}

bool has_table(const char *id, unsigned number) {
    Score expected[SCORES_KEPT], found[SCORES_KEPT];
    make_table(number, expected);
    scores_load(id, found);
    for (int i = 0; i < SCORES_KEPT; i++)
        if (found[i].points != expected[i].points ||
            memcmp(found[i].initials, expected[i].initials, sizeof found->initials) != 0)
            return false;
    return true;
}

// Its second page is all ones, as blank memory is.
static const uint8_t *make_game(unsigned number) {
    static uint8_t data[SAVED_GAME_MOST_BYTES];
    for (unsigned i = 0; i < sizeof data; i++)
        data[i] = i / SAVE_PAGE_BYTES == 1 ? 0xff : (uint8_t)((number >> i % 2 * 8) + i * 7);
    return data;
}

void start_game_save(const char *id, unsigned number, size_t bytes) {
    saved_game_save(id, 1, make_game(number), bytes);
}

void save_game(const char *id, unsigned number, size_t bytes) {
    start_game_save(id, number, bytes);
    rig_settle();
    assert_int_equal(saved_game_status(id), SAVE_DONE);
}

bool has_game(const char *id, unsigned number, size_t bytes) {
    uint8_t found[SAVED_GAME_MOST_BYTES];
    return saved_game_load(id, 1, found, sizeof found) == bytes &&
           memcmp(found, make_game(number), bytes) == 0;
}

// As long as an id may be, and different only at the end.
const char *game_name(unsigned number) {
    static char name[32];
    snprintf(name, sizeof name, "%031u", number);
    return name;
}

int main(int argc, char **argv) {
    rig_file = argv[1];
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
    return argc < 2 || run_listed_tests(argv[0], NULL, NULL);
}
