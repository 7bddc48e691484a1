// Decodes an LZ4 block: runs of literal bytes, each followed by a copy of earlier output. It moves
// bytes, not words, as the runs in pixel art are short and a misaligned access would trap.
#include "engine/unpack.h"

enum { LENGTH_BITS = 4, LENGTH_GOES_ON = 15, SHORTEST_MATCH = 4 };

// The longest length in a token goes on in the bytes that follow, up to one that is not 255.
static inline __attribute__((always_inline)) uint32_t full_length(uint32_t length,
                                                                  const uint8_t **from) {
    if (length == LENGTH_GOES_ON)
        do
            length += **from;
        while (*(*from)++ == UINT8_MAX);
    return length;
}

void unpack(Packed packed, uint8_t *to) {
    if (packed.dense)
        packed.dense(&packed, (uint32_t *)to);
    if (packed.dense || !packed.size)
        return;
    const uint8_t *from = packed.bytes;
    const uint8_t *end = from + packed.size;
    for (;;) {
        uint32_t token = *from++;
        for (const uint8_t *stop = to + full_length(token >> LENGTH_BITS, &from); to != stop;)
            *to++ = *from++;
        if (from == end)
            return;

        const uint8_t *match = to - (from[0] | from[1] << 8);
        from += 2;
        uint8_t *stop = to + full_length(token & LENGTH_GOES_ON, &from) + SHORTEST_MATCH;
        do
            *to++ = *match++;
        while (to != stop);
    }
}
