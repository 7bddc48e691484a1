// Writes the range code of engine/dense_format.h, for art, whose twins it chooses, and for
// overlays.
#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "assets/pack.h"
#include "engine/overlay_format.h"
#include "engine/unpack.h"

// ---- Twins. The costs are rough numbers of bits, tuned on the games' art.

enum { FARTHEST_TWIN = 512, NEW_TWIN_COST = 16, ABOVE_COST = 2, PIXELS_COST = 6, MISS_COST = 3 };

// Words from `start` on whose twins are all at one distance.
typedef struct {
    unsigned start, distance;
    int cost; // of them and all before them
} Run;

// 1 in each nibble where two words differ.
static uint32_t differences(uint32_t a, uint32_t b) {
    uint32_t bits = a ^ b;
    bits |= bits >> 1;
    return (bits | bits >> 2) & 0x11111111;
}

static int sum_of_nibbles(uint32_t word) {
    return (int)(((word + (word >> NIBBLE_BITS)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

// Finds the cheapest run that ends at each word, by keeping the cheapest of each distance; and then
// follows those back from the end, so that each word has the run that it lies in.
static Run *choose_runs(const uint32_t *words, unsigned count) {
    Run *runs = allocate(count, sizeof *runs), open[FARTHEST_TWIN];
    for (unsigned i = 0; i < FARTHEST_TWIN; i++)
        open[i] = (Run){.distance = i + 1, .cost = INT_MAX};
    for (unsigned at = 0; at < count; at++) {
        const uint32_t word = words[at], not_above = differences(word, dense_back(words, at, 1));
        const uint32_t not_left = differences(word, word << NIBBLE_BITS);
        // What each pixel costs if the twin is no help with it.
        const uint32_t costs = (not_above | not_left) + MISS_COST * (not_above & not_left);
        const int afresh = (at ? runs[at - 1].cost : 0) + NEW_TWIN_COST;
        Run best = {.cost = INT_MAX};
        for (Run *run = open; run < open + FARTHEST_TWIN && run <= open + at; run++) {
            if (run->cost > afresh)
                run->cost = afresh, run->start = at;
            const uint32_t missed = differences(word, dense_back(words, at, run->distance));
            if (missed)
                run->cost +=
                    not_above ? PIXELS_COST + sum_of_nibbles(costs & 0xf * missed) : ABOVE_COST;
            if (run->cost < best.cost)
                best = *run;
        }
        runs[at] = best;
    }
    for (unsigned at = count - 1; at > 0; at--)
        if (runs[at].start < at)
            runs[at - 1] = runs[at];
    return runs;
}

// ---- The range code.

// The answers so far stand for any number from that in `bytes` to `range` above it.
struct DenseCoder {
    Bytes bytes; // the most significant first
    uint32_t range;
};

static void add_to_number(Bytes *bytes, uint32_t amount) {
    uint8_t *byte = bytes->data + bytes->size;
    for (uint64_t carry = amount; carry; carry >>= 8) {
        carry += *--byte;
        *byte = (uint8_t)carry;
    }
}

static bool dense_ask(DenseCoder *coder, Odds *odds, bool truth) {
    for (; coder->range < DENSE_LEAST_RANGE; coder->range <<= 8)
        bytes_add_byte(&coder->bytes, 0);
    const uint32_t share = odds_share(*odds, coder->range);
    if (!truth)
        add_to_number(&coder->bytes, share);
    coder->range = truth ? share : coder->range - share;
    *odds = odds_after(*odds, truth);
    return truth;
}

Packed pack_dense(const Bytes *bytes) {
    const uint32_t *words = (const uint32_t *)bytes->data;
    const unsigned count = bytes->size / sizeof *words;
    assert(bytes->size % sizeof *words == 0 && count <= UINT16_MAX);
    if (!count)
        return (Packed){0};
    Run *runs = choose_runs(words, count);
    DenseCoder coder = {.range = 1};
    DenseModel model;
    dense_start(&model);
    bytes_add_number(&coder.bytes, count, sizeof(uint16_t));
    for (unsigned at = 0; at < count; at++)
        dense_row(&coder, &model, words, at, runs[at].distance, words[at]);
    free(runs);
    return (Packed){coder.bytes.data, coder.bytes.size, unpack_dense};
}

// Whether the format can hold a word as an instruction. The constants begin at the first that it
// cannot.
static bool is_instruction(uint32_t word, uint32_t at) {
    const uint32_t target = at + jal_offset(word);
    return (word & OPCODE_BITS) == OPCODE_JAL ? target % 4 == 0 && target < 4 << TARGET_BITS
                                              : word % 4 == 3;
}

Packed pack_overlay(const Bytes *bytes, uint32_t address) {
    uint32_t *words = (uint32_t *)bytes->data;
    unsigned count = 0;
    while (count < bytes->size / 4 && is_instruction(words[count], address + 4 * count))
        count++;
    static OverlayModel model;
    DenseCoder coder = {.range = 1};
    overlay_code(&coder, &model, address, words, count, bytes->size);
    return (Packed){coder.bytes.data, coder.bytes.size, NULL};
}
