// Expands what the asset compiler packed.
#pragma once

#include "engine/assets.h"

// `to` may be in video RAM, and may have any alignment. The data is trusted, not checked.
void unpack(Packed packed, uint8_t *to) __asm__("rvcade_unpack"); // a game may have its own

// The same for CART_DATA, which is packed in blocks: each is its size in 16 bits and then the LZ4
// of UNPACK_BLOCK_BYTES, or of the rest. A block may copy from those before it.
enum { UNPACK_BLOCK_BYTES = 512 };
void unpack_blocks(Packed packed, uint8_t *to);
// Returns where the next block begins.
const uint8_t *unpack_block(const uint8_t *from, uint8_t *to);

// unpack() and unpack_blocks() pass on to this what is packed as in dense_format.h. It is whole
// words, so `to` must then be aligned. It takes 1.5 KB of stack.
void unpack_dense(const Packed *packed, uint32_t *to) __asm__("rvcade_unpack_dense");
