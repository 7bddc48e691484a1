// cart_read() for a program whose data stays in the cartridge. It is linked in place of hal/cart.c.
#include <string.h>

#include "boot/cartridge.h"
#include "hal/cart.h"
#include "hal/flash_write.h"
#include "hal/mistake.h"

enum { PIECE_BYTES = 1024 }; // for which an interrupt waits 0.4 ms, or 0.7 ms with a slow flash

// Whoever put the data in the flash has filled this in, in the image.
__attribute__((used, section(".cart_blocks"))) const volatile uint8_t cart_blocks[CART_MOST_BLOCKS];

bool cart_holds(const void *data) {
    return (uintptr_t)data - CART_DATA_BASE < CART_MOST_BLOCKS * CART_BLOCK_BYTES;
}

void cart_read(void *to, const void *from, size_t bytes) {
    uint32_t offset = (uintptr_t)from - CART_DATA_BASE;
    if (!cart_holds(from)) {
        memcpy(to, from, bytes);
        return;
    }
    // A save may be under way, even one from before a reset.
    REQUIRE(flash_is_idle || flash_await(), "cart_read: the flash stays busy");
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
