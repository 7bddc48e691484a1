// A 24LC32A I2C EEPROM at address 0x50, at its pins.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { EEPROM_BYTES = 4096, EEPROM_PAGE_BYTES = 32 };

typedef struct {
    uint8_t memory[EEPROM_BYTES];

    // A test may change these.
    uint64_t write_clocks; // how long the chip is busy: 5 ms, its worst
    bool protected;        // writes are acknowledged, and do nothing

    // What the chip has seen.
    unsigned changes; // page writes, whole or partial
    unsigned faults;  // breaches of 400 kHz timing

    struct EepromState {
        bool scl, sda, pulling; // the master's two pins, and whether the chip holds data low
        uint64_t scl_rose, scl_fell, sda_moved;
        // The transfer on the wires.
        bool addressed, sending;
        unsigned bits, bytes, address;
        uint8_t byte;
        // The page being filled or written.
        bool filled, busy;
        uint64_t began;
        uint8_t page[EEPROM_PAGE_BYTES];
    } state;
} EepromModel;

// A blank chip, just powered on.
void eeprom_model_reset(EepromModel *eeprom);

// Takes the master's open-drain pins at a time in system clocks, and returns the level of the data
// wire. Call it at least whenever a pin changes.
bool eeprom_model_pins(EepromModel *eeprom, bool scl, bool sda, uint64_t now);

// Cuts the power and restores it. A page being written is left neither old nor new.
void eeprom_model_cut_power(EepromModel *eeprom, uint64_t now);
