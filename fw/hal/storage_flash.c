// Storage in the SPI flash.
#include "hal/storage.h"

#ifdef STORAGE_FLASH

#include "hal/flash.h"

// The areas lie below 4 MiB, one largest erase block apart.
enum { FIRST_AREA = 0x3c0000, AREA_STRIDE = 0x20000 };

static uint32_t address_of(unsigned area, unsigned block) {
    return FIRST_AREA + area % STORAGE_AREAS * AREA_STRIDE +
           block % STORAGE_BLOCKS * STORAGE_BLOCK_BYTES;
}

bool storage_ready(void) {
    return flash_ready() && flash_bytes() > FIRST_AREA;
}

bool storage_read(unsigned area, unsigned block, void *data) {
    flash_read(data, address_of(area, block), STORAGE_BLOCK_BYTES);
    return true;
}

void storage_erase(unsigned area) {
    flash_erase(address_of(area, 0));
}

void storage_write(unsigned area, unsigned block, const void *data) {
    flash_program(address_of(area, block), data, STORAGE_BLOCK_BYTES);
}

#endif
