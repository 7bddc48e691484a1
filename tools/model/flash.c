// A serial flash chip in SPI mode 0 or 3.
#include "model/flash.h"

#include <string.h>

#include "hal/clock.h"
#include "model/torn.h"

enum { KIB = 1024, MIB = 1024 * KIB };

const FlashChip flash_chips[FLASH_CHIPS] = {
    {"S25FL032P", 0x010215, 4 * MIB, 256, 64 * KIB, 0, 40, 1500, 500},
    {"MX25L3273F", 0xc22016, 4 * MIB, 256, 64 * KIB, 4 * MIB, 50, 330, 250},
    {"S25FL128S", 0x012018, 16 * MIB, 256, 64 * KIB, 128 * KIB, 50, 250, 130},
    {"NP5Q128A", 0x20da18, 16 * MIB, 64, 128 * KIB, 0, 50, 120, 400},
    {"IS25LP128F", 0x9d6018, 16 * MIB, 256, 64 * KIB, 16 * MIB, 80, 200, 150},
    {"W25Q128JV", 0xef4018, 16 * MIB, 256, 64 * KIB, 16 * MIB, 50, 400, 150},
    {"EPCS64", 0, 8 * MIB, 256, 64 * KIB, 0, 20, 1500, 2000},
    {"EPCS16", 0, 2 * MIB, 256, 64 * KIB, 0, 20, 1500, 2000},
};

enum {
    PP = 0x02,
    READ = 0x03,
    WRDI = 0x04,
    RDSR = 0x05,
    WREN = 0x06,
    SECTOR_ERASE = 0x20,
    RDID = 0x9f,
    RES = 0xab,
    BLOCK_ERASE = 0xd8,
};

enum {
    ADDRESSED_BYTES = 4,  // a command and its address
    SWALLOWED_CLOCKS = 3, // by the Artix-7's STARTUPE2
    DESELECT_CLOCKS = NS_CLOCKS(100),
    SMALL_SECTOR = 4 * KIB,
    BITSTREAM_BYTE = 0x66,
};

static void power_on(FlashModel *flash) {
    flash->state = (struct FlashState){.select_n = true, .data_out = true};
}

void flash_model_reset(FlashModel *flash, const FlashChip *chip) {
    *flash = (FlashModel){.chip = chip,
                          .floor = FLASH_WINDOW_BASE,
                          .window_base = FLASH_WINDOW_BASE,
                          .program_clocks = (uint64_t)chip->program_us * MS_CLOCKS / 1000,
                          .erase_clocks = (uint64_t)chip->erase_ms * MS_CLOCKS};
    memset(flash->window, 0xff, sizeof flash->window);
    power_on(flash);
}

uint8_t *flash_model_at(FlashModel *flash, uint32_t address) {
    if (address - flash->window_base < FLASH_WINDOW_BYTES)
        return &flash->window[address - flash->window_base];
    return flash->cells ? &flash->cells[address] : NULL;
}

static uint64_t job_clocks(const FlashModel *flash) {
    return flash->state.erasing ? flash->erase_clocks : flash->program_clocks;
}

// Ends the job in hand, however far it has come. Programming only ever clears bits.
static void end_job(FlashModel *flash, uint64_t now) {
    struct FlashState *s = &flash->state;
    s->busy = s->write_enabled = false;
    uint8_t *cells = flash_model_at(flash, s->first);
    if (!cells)
        return;
    uint64_t elapsed = now - s->began, total = job_clocks(flash);
    if (s->erasing && elapsed >= total)
        memset(cells, 0xff, s->size);
    else
        for (uint32_t i = 0; i < s->size; i++)
            cells[i] =
                torn_byte(cells[i], s->erasing ? 0xff : cells[i] & s->page[i], i, elapsed, total);
    flash->changes++;
}

static void begin_job(FlashModel *flash, uint32_t size, uint64_t now) {
    struct FlashState *s = &flash->state;
    if (!s->write_enabled || flash->write_protected)
        return;
    s->busy = true;
    s->erasing = s->command != PP;
    s->first = s->address % flash->chip->bytes / size * size;
    s->size = size;
    s->began = now;
    flash->strays += s->first < flash->floor || !flash_model_at(flash, s->first);
}

// A command that changes anything counts only if select rises exactly at its end.
static bool has_its_length(const struct FlashState *s) {
    switch (s->command) {
    case WREN:
    case WRDI:
        return s->bits == 8;
    case SECTOR_ERASE:
    case BLOCK_ERASE:
        return s->bits == 8 * ADDRESSED_BYTES;
    case PP:
        return s->bits > 8 * ADDRESSED_BYTES && s->bits % 8 == 0;
    default:
        return s->bits >= 8;
    }
}

static void end_command(FlashModel *flash, uint64_t now) {
    struct FlashState *s = &flash->state;
    if (s->ignored || !has_its_length(s))
        flash->faults++;
    else if (s->command == WREN || s->command == WRDI)
        s->write_enabled = s->command == WREN;
    else if (s->command == PP)
        begin_job(flash, flash->chip->page_bytes, now);
    else if (s->command == BLOCK_ERASE)
        begin_job(flash, flash->chip->block_bytes, now);
    else if (s->command == SECTOR_ERASE && s->address < flash->chip->small_sectors_end)
        begin_job(flash, SMALL_SECTOR, now);
    else if (s->command != SECTOR_ERASE && s->command != READ && s->command != RDSR &&
             s->command != RDID && s->command != RES)
        flash->strays++; // for all we know, a chip erase
}

static void take_byte(FlashModel *flash, unsigned index) {
    struct FlashState *s = &flash->state;
    if (index == 0) {
        s->command = s->byte_in;
        s->address = 0;
        s->ignored = s->busy && s->command != RDSR;
        if (!s->busy)
            memset(s->page, 0xff, sizeof s->page);
    } else if (index < ADDRESSED_BYTES) {
        s->address = s->address << 8 | s->byte_in;
    } else if (s->command == PP && !s->ignored) {
        s->page[(s->address + index - ADDRESSED_BYTES) % flash->chip->page_bytes] = s->byte_in;
    }
}

static uint8_t byte_out(FlashModel *flash, unsigned index) {
    const struct FlashState *s = &flash->state;
    if (index == 0 || s->ignored)
        return 0xff;
    if (s->command == RDSR)
        return s->write_enabled << 1 | s->busy;
    if (s->command == RDID && index <= 3 && flash->chip->id)
        return flash->chip->id >> 8 * (3 - index);
    if (s->command == RES && index >= ADDRESSED_BYTES)
        return __builtin_ctz(flash->chip->bytes) - 1;
    if (s->command != READ || index < ADDRESSED_BYTES)
        return 0xff;
    uint32_t address = (s->address + index - ADDRESSED_BYTES) % flash->chip->bytes;
    const uint8_t *cell = flash_model_at(flash, address);
    return cell ? *cell : address < flash->floor ? BITSTREAM_BYTE : 0xff;
}

static void select_edge(FlashModel *flash, bool select_n, uint64_t now) {
    struct FlashState *s = &flash->state;
    if (!select_n)
        flash->faults += s->bits && now - s->last_edge < DESELECT_CLOCKS;
    else
        end_command(flash, now);
    s->bits = select_n ? s->bits : 0;
    s->data_out = true;
}

static void clock_edge(FlashModel *flash, bool rising, bool data, uint64_t now) {
    struct FlashState *s = &flash->state;
    if (!rising) {
        s->fell_at = now;
        s->data_out = byte_out(flash, s->bits / 8) >> (7 - s->bits % 8) & 1;
        return;
    }
    flash->faults += data != s->data_in; // no set-up time
    flash->faults += s->bits && (now - s->rose_at) * flash->chip->read_mhz * 1000 < MS_CLOCKS;
    s->rose_at = now;
    s->byte_in = s->byte_in << 1 | data;
    if (++s->bits % 8 == 0)
        take_byte(flash, s->bits / 8 - 1);
}

void flash_model_wait(FlashModel *flash, uint64_t now) {
    if (flash->state.busy && now >= flash->state.began &&
        now - flash->state.began >= job_clocks(flash))
        end_job(flash, now);
}

bool flash_model_pins(FlashModel *flash, bool select_n, bool clock, bool data, uint64_t now) {
    struct FlashState *s = &flash->state;
    flash_model_wait(flash, now);
    if (clock != s->clock && !flash->wired_straight && s->swallowed < SWALLOWED_CLOCKS) {
        s->swallowed += clock;
    } else if (clock != s->clock && !s->select_n) {
        flash->faults += select_n; // no hold time
        clock_edge(flash, clock, data, now);
    }
    if (select_n != s->select_n) {
        select_edge(flash, select_n, now);
        s->last_edge = now;
    }
    s->select_n = select_n;
    s->clock = clock;
    s->data_in = data;
    return s->data_out ^ (!select_n && s->bits && now == s->fell_at);
}

void flash_model_cut_power(FlashModel *flash, uint64_t now) {
    if (flash->state.busy)
        end_job(flash, now);
    power_on(flash);
}
