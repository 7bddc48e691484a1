// The SPI master. Its pins move only when someone looks, and then at the clocks that were due.
#include "model/spi.h"

#include "regs.h"

enum { EDGES = 16 };

static void drive(SpiModel *spi, FlashModel *flash, uint64_t clock) {
    if (flash) {
        spi->data_in =
            flash_model_pins(flash, !spi->selected, spi->edges_left % 2, spi->shift >> 7, clock);
    }
}

static void catch_up(SpiModel *spi, FlashModel *flash, uint64_t clock) {
    for (; spi->edges_left && spi->edge_at <= clock; spi->edge_at += 1 + spi->slow) {
        if (--spi->edges_left % 2 == 0) {
            spi->shift = (uint8_t)(spi->shift << 1 | spi->data_in);
        }
        drive(spi, flash, spi->edge_at);
    }
}

static void start(SpiModel *spi, FlashModel *flash, uint64_t clock, uint8_t byte) {
    if (!spi->edges_left) {
        spi->shift = byte;
        spi->edges_left = EDGES;
        spi->edge_at = clock + 2 + spi->slow;
        drive(spi, flash, clock + 1);
    }
}

bool spi_model_has(uint32_t address) {
    return address == SPI_SELECT || address == SPI_DATA || address == SPI_NEXT;
}

uint32_t spi_model_read(SpiModel *spi, FlashModel *flash, uint64_t clock, uint32_t address) {
    catch_up(spi, flash, clock);
    const uint32_t data = (spi->edges_left ? SPI_DATA_BUSY : 0) | spi->shift;
    if (address == SPI_NEXT) {
        start(spi, flash, clock, spi->shift);
    }
    return address == SPI_SELECT ? 0 : data;
}

void spi_model_write(SpiModel *spi, FlashModel *flash, uint64_t clock, uint32_t address,
                     uint32_t value) {
    catch_up(spi, flash, clock);
    if (address == SPI_DATA) {
        start(spi, flash, clock, (uint8_t)value);
    } else if (address == SPI_SELECT) {
        spi->selected = value & SPI_SELECT_ON;
        drive(spi, flash, clock + 1);
    }
}

void spi_model_reset(SpiModel *spi, FlashModel *flash, uint64_t clock) {
    catch_up(spi, flash, clock);
    spi->edges_left = spi->shift = spi->selected = 0;
    drive(spi, flash, clock + 1);
}

void spi_model_settle(SpiModel *spi, FlashModel *flash, uint64_t clock) {
    catch_up(spi, flash, clock);
    if (flash) {
        flash_model_wait(flash, clock);
    }
}
