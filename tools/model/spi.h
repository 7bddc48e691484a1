// hw/io/io_spi.sv, exact to the clock, and wired to a flash's pins. Clocks never go backwards.
#pragma once

#include "model/flash.h"

// Start from zeros. In each call `flash` may be NULL, and then the data line stays as `data_in` is.
typedef struct {
    uint8_t slow; // further clocks from one edge to the next
    bool data_in;

    bool selected;
    uint8_t shift;
    unsigned edges_left; // of SCK, in the byte in hand
    uint64_t edge_at;    // when the next is
} SpiModel;

// Whether the address is one of the SPI registers.
bool spi_model_has(uint32_t address);
uint32_t spi_model_read(SpiModel *spi, FlashModel *flash, uint64_t clock, uint32_t address);
void spi_model_write(SpiModel *spi, FlashModel *flash, uint64_t clock, uint32_t address,
                     uint32_t value);
void spi_model_reset(SpiModel *spi, FlashModel *flash, uint64_t clock);

// Lets time pass, so that the flash finishes a program or an erase that is due.
void spi_model_settle(SpiModel *spi, FlashModel *flash, uint64_t clock);
