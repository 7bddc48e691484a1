// For `make bench`: reads a mebibyte of cartridge, and checks it. Only the reading is timed.
#include <assert.h>
#include <stdio.h>

#include "hal/reg.h"
#include "pages.h"

static uint32_t buffer[2 * PAGE_WORDS];

static uint32_t clocks_to_read(const void *from, size_t bytes) {
    const uint32_t began = cpu_clocks();
    cart_read(buffer, from, bytes);
    return cpu_clocks() - began;
}

int main(void) {
    uint32_t clocks = 0;
    for (uint32_t page = 0; page < PAGES; page += 2) {
        clocks += clocks_to_read(pages[page], sizeof buffer);
        for (uint32_t i = 0; i < 2 * PAGE_WORDS; i++) {
            assert(buffer[i] == pages_word(page * PAGE_WORDS + i));
        }
    }
    const unsigned kb_per_s = (unsigned)((uint64_t)sizeof pages * SYSTEM_CLOCK_HZ / 1000 / clocks);
    printf("cart_read_mb_per_s %u.%03u\n", kb_per_s / 1000, kb_per_s % 1000);
    printf("cart_read_one_byte_cycles %u\n", (unsigned)clocks_to_read(pages, 1));
}
