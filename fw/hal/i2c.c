// I2C on two open-drain pins. Neither the EEPROM nor the codec stretches the clock.
#include "hal/i2c.h"

#include "hal/clock.h"
#include "hal/pins.h"

// A bit is three steps: the clock is low for two (1.3 us at least) and high for one (0.6 us at
// least, after up to 0.3 us of rising).
enum { STEP_CLOCKS = NS_CLOCKS(920), BITS_WITH_ACK = 9 };

_Static_assert(PINS_OUT_EEPROM_SDA == I2C_EEPROM << 1 && PINS_OUT_CODEC_SDA == I2C_CODEC << 1,
               "each bus's data pin follows its clock pin");

// Sets the two pins for one step, and returns the level on the data wire.
static bool step(I2cBus bus, bool scl, bool sda) {
    uint32_t wires = pins_drive((scl ? 0 : bus) | (sda ? 0 : bus << 1), STEP_CLOCKS);
    return wires & (bus == I2C_CODEC ? PINS_IN_CODEC_SDA : PINS_IN_EEPROM_SDA);
}

// Data changes only while the clock is low, and a step away from both of its edges.
static bool clock_bit(I2cBus bus, bool bit) {
    step(bus, false, bit);
    bool wire = step(bus, true, bit);
    step(bus, false, bit);
    return wire;
}

// Clocks out a byte and its acknowledge bit, and returns the nine bits that were on the wire.
static unsigned exchange(I2cBus bus, unsigned bits) {
    unsigned seen = 0;
    for (int i = BITS_WITH_ACK - 1; i >= 0; i--)
        seen = seen << 1 | clock_bit(bus, bits >> i & 1);
    return seen;
}

bool i2c_write(I2cBus bus, uint8_t byte) {
    return !(exchange(bus, byte << 1 | 1) & 1);
}

uint8_t i2c_read(I2cBus bus, bool more) {
    return exchange(bus, UINT8_MAX << 1 | !more) >> 1;
}

bool i2c_start(I2cBus bus, uint8_t address) {
    // A device that was cut off in mid-byte lets go of the data wire within nine clocks.
    for (int i = 0; i <= BITS_WITH_ACK; i++) {
        step(bus, false, true);
        step(bus, false, true);
        if (step(bus, true, true)) {
            step(bus, true, false);
            step(bus, false, false);
            return i2c_write(bus, address);
        }
    }
    return false;
}

void i2c_stop(I2cBus bus) {
    step(bus, false, false);
    step(bus, true, false);
    step(bus, true, true);
}
