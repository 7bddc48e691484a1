// A 24LC32A I2C EEPROM.
#include "model/eeprom.h"

#include <string.h>

#include "hal/clock.h"

enum { DEVICE_ADDRESS = 0x50, ACK_BIT = 9 };

// The least times of fast-mode I2C, in clocks.
enum {
    PERIOD = NS_CLOCKS(2500),
    LOW = NS_CLOCKS(1300),
    HIGH = NS_CLOCKS(600),
    DATA_SETUP = NS_CLOCKS(100),
    START_STOP_MARGIN = NS_CLOCKS(600),
};

void eeprom_model_reset(EepromModel *eeprom) {
    const uint64_t long_ago = -(uint64_t)PERIOD;
    *eeprom = (EepromModel){.state = {.scl = true,
                                      .sda = true,
                                      .scl_rose = long_ago,
                                      .scl_fell = long_ago,
                                      .sda_moved = long_ago}};
    memset(eeprom->memory, 0xff, sizeof eeprom->memory);
}

// Returns whether the chip acknowledges the byte.
static bool take_byte(EepromModel *eeprom) {
    struct EepromState *s = &eeprom->state;
    if (s->bytes == 0)
        return s->byte >> 1 == DEVICE_ADDRESS;
    if (s->bytes <= 2)
        s->address = (s->address << 8 | s->byte) % EEPROM_BYTES;
    else
        eeprom->faults++;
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

// Data that moves while the clock is high is a start if it falls, and a stop if it rises.
static void start_or_stop(EepromModel *eeprom, bool stop, uint64_t now) {
    struct EepromState *s = &eeprom->state;
    eeprom->faults += now - s->scl_rose < START_STOP_MARGIN;
    s->addressed = !stop;
    s->sending = false;
    s->bits = s->bytes = 0;
}

// If both pins move at once, data moves while the clock is low.
bool eeprom_model_pins(EepromModel *eeprom, bool scl, bool sda, uint64_t now) {
    struct EepromState *s = &eeprom->state;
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
