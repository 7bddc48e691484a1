// The pins that firmware drives bit by bit, and the chips that a board has on them.
#pragma once

#include "model/save_memory.h"

enum { PINS_DELAY = 3 }; // clocks from a write to a read that sees the chips' answer

typedef struct {
    bool eeprom, codec;
    uint32_t out;           // as PINS_OUT
    uint64_t written;       // when
    uint8_t in[PINS_DELAY]; // as PINS_IN: since then, and on the clocks before
    unsigned codec_bits;    // of the byte on its bus, with its acknowledge
} PinsModel;

void pins_model_power_up(PinsModel *pins, bool eeprom, bool codec);
void pins_model_write(PinsModel *pins, SaveMemory *saves, uint64_t clock, uint32_t value);
uint32_t pins_model_read(const PinsModel *pins, uint64_t clock);
