#include "engine/unpack.h"
#include "hal/cart.h"

const uint8_t *unpack_block(const uint8_t *from, uint8_t *to) {
    uint8_t block[UNPACK_BLOCK_BYTES + UNPACK_BLOCK_BYTES / 16]; // LZ4 adds less than that
    uint16_t size;
    cart_read(&size, from, sizeof size);
    cart_read(block, from + sizeof size, size);
    unpack((Packed){block, size, NULL}, to);
    return from + sizeof size + size;
}

void unpack_blocks(Packed packed, uint8_t *to) {
    if (packed.dense) {
        unpack(packed, to);
        return;
    }
    for (const uint8_t *from = packed.bytes; packed.size; to += UNPACK_BLOCK_BYTES) {
        const uint8_t *next = unpack_block(from, to);
        packed.size -= (uint32_t)(next - from);
        from = next;
    }
}
