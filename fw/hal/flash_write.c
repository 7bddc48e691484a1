#include "hal/flash_write.h"

#include <string.h>

enum { MOST_POLLS = 1 << 22, LARGEST_PAGE = 256 }; // a poll takes 75 clocks or more

bool flash_await(void) {
    int polls = MOST_POLLS;
    while (!flash_ready() && --polls) {
    }
    return polls;
}

bool flash_holds(uint32_t address, const void *data, size_t bytes, bool write) {
    const uint32_t page_bytes = flash_page_bytes();
    for (const uint8_t *from = data, *end = from + bytes; from < end;) {
        const size_t room = page_bytes - address % page_bytes, left = (size_t)(end - from);
        const size_t piece = left < room ? left : room;
        uint8_t found[LARGEST_PAGE];
        if (write && !(flash_program(address, from, piece) && flash_await())) {
            return false;
        }
        flash_read(found, address, piece);
        if (memcmp(found, from, piece) != 0) {
            return false;
        }
        address += piece;
        from += piece;
    }
    return true;
}
