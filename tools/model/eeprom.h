// A 24LC32A I2C EEPROM at address 0x50, at its pins. It can only be read: a write is a fault.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { EEPROM_BYTES = 4096 };

typedef struct {
    uint8_t memory[EEPROM_BYTES];
    unsigned faults; // writes, and breaches of 400 kHz timing

    struct EepromState {
        bool scl, sda, pulling; // the master's two pins, and whether the chip holds data low
        uint64_t scl_rose, scl_fell, sda_moved;
        // The transfer on the wires.
        bool addressed, sending;
        unsigned bits, bytes, address;
        uint8_t byte;
    } state;
} EepromModel;

// A blank chip, just powered on.
void eeprom_model_reset(EepromModel *eeprom);

// Takes the master's open-drain pins at a time in system clocks, and returns the level of the data
// wire. Call it at least whenever a pin changes.
bool eeprom_model_pins(EepromModel *eeprom, bool scl, bool sda, uint64_t now);
