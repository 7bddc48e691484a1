// cart_read() for a program whose data stays in the cartridge. It is linked in place of hal/cart.c.
#include <string.h>

#include "boot/cartridge.h"
#include "hal/cart.h"
#include "hal/flash.h"
#include "hal/mistake.h"
#include "hal/timer.h"

enum {
    PIECE_BYTES = 1024, // for which an interrupt waits 0.4 ms, or 0.7 ms with a slow flash
    LONGEST_ERASE_US = 12000000,
};

// Whoever put the data in the flash has filled this in, in the image.
__attribute__((used, section(".cart_blocks"))) const volatile uint8_t cart_blocks[CART_MOST_BLOCKS];

// A save may be under way, even one from before a reset.
static void wait_for_the_flash(void) {
    const uint32_t limit = timer_now() + LONGEST_ERASE_US;
    while (!flash_ready()) {
        REQUIRE(!timer_reached(limit), "cart_read: the flash stays busy");
    }
}

bool cart_holds(const void *data) {
    return (uintptr_t)data - CART_DATA_BASE < CART_MOST_BLOCKS * CART_BLOCK_BYTES;
}

void cart_read(void *to, const void *from, size_t bytes) {
    uint32_t offset = (uintptr_t)from - CART_DATA_BASE;
    if (!cart_holds(from)) {
        memcpy(to, from, bytes);
        return;
    }
    if (!flash_is_idle) {
        wait_for_the_flash();
    }
    while (bytes) {
        const uint32_t block = cart_blocks[offset / CART_BLOCK_BYTES % CART_MOST_BLOCKS];
        const uint32_t place = offset % CART_BLOCK_BYTES;
        REQUIRE(block, "cart_read: there is no data at 0x%x", (unsigned)(CART_DATA_BASE + offset));
        size_t piece = bytes < PIECE_BYTES ? bytes : PIECE_BYTES;
        piece = piece < CART_BLOCK_BYTES - place ? piece : CART_BLOCK_BYTES - place;
        flash_read(to, block * CART_BLOCK_BYTES + place, piece);
        to = (uint8_t *)to + piece;
        offset += piece;
        bytes -= piece;
    }
}
