// How the launcher's games are packed: instructions and then constants, to about half their size.
//
// It is the range code of dense_format.h, and as there, the questions are here once for both
// directions.
#pragma once

#include "engine/dense_format.h"
#include "engine/overlay.h"

// ---- Numbers, whose odds lie wherever a hash of their kind and context falls.

typedef enum {
    OF_OPCODE,
    OF_FUNCTION,
    OF_SOURCE,
    OF_DESTINATION,
    OF_TOP,
    OF_SECOND,
    OF_JUMP,
    OF_TARGET,
    OF_GUESS,
    OF_BYTE,
    OF_SAME,
    OF_KINDS
} NumberKind;

#define OVERLAY_HASH(key, bits) ((uint32_t)(key) * 2654435761u >> (32 - (bits)))

static unsigned overlay_number(DenseCoder *coder, OverlayModel *model, unsigned context, int bits,
                               unsigned truth) {
    const unsigned first = OVERLAY_HASH(context, 16);
    unsigned node = 1;
    for (int bit = bits; bit--;)
        node = 2 * node +
               dense_ask(coder, &model->odds[(first + node) % OVERLAY_ODDS], truth >> bit & 1);
    return node - (1u << bits);
}

#define OVERLAY_ASK(kind, context, bits, truth)                                                    \
    overlay_number(coder, model, (context) * OF_KINDS + (kind), bits, truth)
#define OVERLAY_FIELD(kind, context, lsb, bits)                                                    \
    (OVERLAY_ASK(kind, context, bits, truth >> (lsb)) << (lsb))

// ---- Instructions.

enum { OPCODE_STORE = 0x23, OPCODE_OP = 0x33, OPCODE_BRANCH = 0x63, OPCODE_JAL = 0x6f };
enum { OPCODE_BITS = 0x7f, TARGET_BITS = 15 }; // of a word's number, in 128 KiB

static inline uint32_t jal_offset(uint32_t word) {
    return (uint32_t)((int32_t)word >> 31) << 20 | (word & 0xff000) | (word >> 9 & 0x800) |
           (word >> 20 & 0x7fe);
}

// A call or a jump to the engine is told by where it goes, and any other jump by how far.
static inline uint32_t overlay_jal(DenseCoder *coder, OverlayModel *model, uint32_t address,
                                   uint32_t at, uint32_t truth) {
    const uint32_t link = OVERLAY_FIELD(OF_DESTINATION, OPCODE_JAL, 7, 5);
    const uint32_t true_target = at + jal_offset(truth);
    const bool far = link || OVERLAY_ASK(OF_JUMP, 0, 1, true_target < address);
    const uint32_t from = far ? 0 : at;
    const uint32_t words =
        OVERLAY_ASK(OF_TARGET, link + far, TARGET_BITS, (true_target - from) / 4);
    const uint32_t offset = (from + 4 * words) % (4 << TARGET_BITS) - at;
    return (offset & 1u << 31) | (offset & 0x7fe) << 20 | (offset & 0x800) << 9 |
           (offset & 0xff000) | link | OPCODE_JAL;
}

static inline uint32_t overlay_instruction(DenseCoder *coder, OverlayModel *model, uint32_t address,
                                           uint32_t at, uint32_t last, uint32_t truth) {
    const uint32_t opcode = OVERLAY_FIELD(OF_OPCODE, last & OPCODE_BITS, 2, 5) | 3;
    if (opcode == OPCODE_JAL)
        return overlay_jal(coder, model, address, at, truth);
    const bool has_result = opcode != OPCODE_STORE && opcode != OPCODE_BRANCH;
    const uint32_t operation = opcode | OVERLAY_FIELD(OF_FUNCTION, opcode, 12, 3);
    const uint32_t top = OVERLAY_FIELD(OF_TOP, has_result ? operation : opcode, 25, 7);
    uint32_t word = operation | top | OVERLAY_FIELD(OF_SOURCE, opcode, 15, 5);
    // A result often goes back where its source was.
    const uint32_t source = word >> 15 & 31;
    word |=
        has_result && OVERLAY_ASK(OF_SAME, opcode | !source << 7, 1, (truth >> 7 & 31) == source)
            ? source << 7
            : OVERLAY_FIELD(OF_DESTINATION, has_result ? opcode : operation, 7, 5);
    const bool is_register = !has_result || opcode == OPCODE_OP;
    return word | OVERLAY_FIELD(OF_SECOND, is_register ? opcode : operation | top >> 10, 20, 5);
}

// ---- The whole.

// The packer gives `bytes` and both sizes. The unpacker has them written there, and returns the
// size. `address` is where the console will have them.
static inline unsigned overlay_code(DenseCoder *coder, OverlayModel *model, uint32_t address,
                                    uint32_t *words, unsigned instructions, unsigned size) {
    for (unsigned i = 0; i < OVERLAY_ODDS; i++)
        model->odds[i] = ODDS_EVEN;
    instructions = OVERLAY_ASK(OF_TARGET, 2, TARGET_BITS, instructions);
    size = OVERLAY_ASK(OF_TARGET, 3, TARGET_BITS + 1, size);
    for (uint32_t i = 0, last = 0; i < instructions; i++)
        last = words[i] =
            overlay_instruction(coder, model, address, address + 4 * i, last, words[i]);

    // A byte is guessed to be what followed the last two when they last came, or to go on from
    // there.
    uint8_t *bytes = (uint8_t *)words;
    uint16_t places[1 << OVERLAY_PLACE_BITS] = {0};
    for (unsigned at = 4 * instructions, match = 0, hits = 0, recent = 0; at < size; at++) {
        uint16_t *place = &places[OVERLAY_HASH(recent & 0xffff, OVERLAY_PLACE_BITS)];
        match = hits & 1 || !*place ? match : *place;
        *place = (uint16_t)at;
        const unsigned guess = match ? bytes[match++] : 0;
        const unsigned context =
            hits % 8 | !guess << 3 | (guess == recent >> 24) << 4 | !match << 5;
        hits = 2 * hits + OVERLAY_ASK(OF_GUESS, context, 1, bytes[at] == guess);
        bytes[at] =
            (uint8_t)(hits & 1 ? guess : OVERLAY_ASK(OF_BYTE, !(recent & 0xff), 8, bytes[at]));
        recent = recent << 8 | bytes[at];
    }
    return size;
}
