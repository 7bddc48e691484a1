// A 24LC32A I2C EEPROM.
#include "model/eeprom.h"

#include <string.h>

#include "hal/clock.h"
#include "model/torn.h"

enum { DEVICE_ADDRESS = 0x50, ACK_BIT = 9, WRITE_CLOCKS = 5 * MS_CLOCKS };

// The least times of fast-mode I2C, in clocks.
enum {
    PERIOD = NS_CLOCKS(2500),
    LOW = NS_CLOCKS(1300),
    HIGH = NS_CLOCKS(600),
    DATA_SETUP = NS_CLOCKS(100),
    START_STOP_MARGIN = NS_CLOCKS(600),
};

static void power_on(EepromModel *eeprom) {
    const uint64_t long_ago = -(uint64_t)PERIOD;
    eeprom->state = (struct EepromState){.scl = true,
                                         .sda = true,
                                         .scl_rose = long_ago,
                                         .scl_fell = long_ago,
                                         .sda_moved = long_ago};
}

void eeprom_model_reset(EepromModel *eeprom) {
    *eeprom = (EepromModel){.write_clocks = WRITE_CLOCKS};
    memset(eeprom->memory, 0xff, sizeof eeprom->memory);
    power_on(eeprom);
}

static uint8_t *addressed_page(EepromModel *eeprom) {
    return &eeprom->memory[eeprom->state.address & -(unsigned)EEPROM_PAGE_BYTES];
}

// The chip spends half of its time erasing the whole page, and half programming it.
static void end_write(EepromModel *eeprom, uint64_t now) {
    struct EepromState *s = &eeprom->state;
    uint8_t *cells = addressed_page(eeprom);
    uint64_t elapsed = now - s->began, half = eeprom->write_clocks / 2;
    for (unsigned i = 0; i < EEPROM_PAGE_BYTES; i++)
        cells[i] = elapsed < half ? torn_byte(cells[i], 0xff, i, elapsed, half)
                                  : torn_byte(0xff, s->page[i], i, elapsed - half, half);
    s->busy = false;
    eeprom->changes++;
}

// Returns whether the chip acknowledges the byte.
static bool take_byte(EepromModel *eeprom) {
    struct EepromState *s = &eeprom->state;
    if (s->bytes == 0)
        return s->byte >> 1 == DEVICE_ADDRESS && !s->busy;
    if (s->bytes <= 2) {
        s->address = (s->address << 8 | s->byte) % EEPROM_BYTES;
        memcpy(s->page, addressed_page(eeprom), sizeof s->page);
    } else {
        unsigned offset = s->address % EEPROM_PAGE_BYTES;
        s->page[offset] = s->byte;
        s->address += (offset + 1) % EEPROM_PAGE_BYTES - offset;
        s->filled = true;
    }
    return true;
}

static void clock_rises(struct EepromState *s, bool wire) {
    if (++s->bits == ACK_BIT)
        s->addressed = !wire;
    else if (!s->sending)
        s->byte = s->byte << 1 | wire;
}

static void clock_falls(EepromModel *eeprom) {
    struct EepromState *s = &eeprom->state;
    if (s->bits == ACK_BIT) {
        s->bits = 0;
        if (s->bytes++ == 0)
            s->sending = s->byte & 1;
        if (s->sending) {
            s->byte = eeprom->memory[s->address];
            s->address = (s->address + 1) % EEPROM_BYTES;
        }
    }
    if (s->sending)
        s->pulling = s->bits < 8 && !(s->byte << s->bits & 0x80);
    else if (s->bits == 8)
        s->pulling = s->addressed = take_byte(eeprom);
    else
        s->pulling = false;
}

// Data that moves while the clock is high is a start if it falls, and a stop if it rises. Only a
// stop just after a byte's acknowledge begins a write.
static void start_or_stop(EepromModel *eeprom, bool stop, uint64_t now) {
    struct EepromState *s = &eeprom->state;
    eeprom->faults += now - s->scl_rose < START_STOP_MARGIN;
    if (stop && s->filled && s->bits == 1 && !eeprom->protected) {
        s->busy = true;
        s->began = now;
    }
    s->addressed = !stop;
    s->sending = s->filled = false;
    s->bits = s->bytes = 0;
}

// If both pins move at once, data moves while the clock is low.
bool eeprom_model_pins(EepromModel *eeprom, bool scl, bool sda, uint64_t now) {
    struct EepromState *s = &eeprom->state;
    if (s->busy && now - s->began >= eeprom->write_clocks)
        end_write(eeprom, now);
    if (s->scl && !scl) {
        eeprom->faults += now - s->scl_rose < HIGH || now - s->sda_moved < START_STOP_MARGIN;
        s->scl_fell = now;
        if (s->addressed)
            clock_falls(eeprom);
    }
    if (sda != s->sda) {
        s->sda_moved = now;
        if (s->scl && scl && !s->pulling)
            start_or_stop(eeprom, sda, now);
    }
    if (!s->scl && scl) {
        eeprom->faults += now - s->scl_fell < LOW || now - s->scl_rose < PERIOD ||
                          now - s->sda_moved < DATA_SETUP;
        s->scl_rose = now;
        if (s->addressed)
            clock_rises(s, sda && !s->pulling);
    }
    s->scl = scl;
    s->sda = sda;
    return sda && !s->pulling;
}

void eeprom_model_cut_power(EepromModel *eeprom, uint64_t now) {
    if (eeprom->state.busy)
        end_write(eeprom, now);
    power_on(eeprom);
}
