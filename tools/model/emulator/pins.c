// Wires the EEPROM and the codec to PINS_OUT and PINS_IN.
#include "model/emulator/pins.h"

#include <string.h>

#include "hal/reg.h"

enum { ACKNOWLEDGE_BIT = 9 };

void pins_model_power_up(PinsModel *pins, bool eeprom, bool codec) {
    *pins = (PinsModel){.eeprom = eeprom, .codec = codec, .out = UINT32_MAX};
    memset(pins->in, PINS_IN_EEPROM_SDA | PINS_IN_CODEC_SDA, sizeof pins->in);
}

static bool eeprom_wire(const PinsModel *pins, SaveMemory *saves, uint64_t clock, uint32_t out) {
    return !pins->eeprom || eeprom_model_pins(&saves->eeprom, out & PINS_OUT_EEPROM_SCL,
                                              out & PINS_OUT_EEPROM_SDA, clock);
}

// The codec acknowledges every byte, and its settings change nothing here.
static bool codec_wire(PinsModel *pins, uint32_t out) {
    const uint32_t changed = pins->out ^ out;
    if (pins->out & out & PINS_OUT_CODEC_SCL && changed & PINS_OUT_CODEC_SDA) {
        pins->codec_bits = 0; // a start or a stop
    } else if (pins->out & changed & PINS_OUT_CODEC_SCL) {
        pins->codec_bits = pins->codec_bits % ACKNOWLEDGE_BIT + 1;
    }
    return !pins->codec || (out & PINS_OUT_CODEC_SDA && pins->codec_bits != ACKNOWLEDGE_BIT);
}

static uint8_t answer_at(const PinsModel *pins, uint64_t clock) {
    return pins->in[clock < pins->written ? pins->written - clock : 0];
}

void pins_model_write(PinsModel *pins, SaveMemory *saves, uint64_t clock, uint32_t value) {
    for (unsigned age = PINS_DELAY - 1; age > 0; age--) {
        pins->in[age] = answer_at(pins, clock - age);
    }
    pins->in[0] = TO_FIELD(PINS_IN_EEPROM_SDA, eeprom_wire(pins, saves, clock + 1, value)) |
                  TO_FIELD(PINS_IN_CODEC_SDA, codec_wire(pins, value));
    pins->out = value;
    pins->written = clock;
}

uint32_t pins_model_read(const PinsModel *pins, uint64_t clock) {
    return answer_at(pins, clock - PINS_DELAY);
}
