// The data of a recording or a module, which tools/assets writes and the mixer plays. Numbers are
// low byte first.
#pragma once

#include <stdint.h>

enum { SAMPLED_VOICES = 8 };

// ---- Values. A plain one is a signed byte. Packed ones have 15 signed bits, and come in blocks.

enum { PACKED_VALUES = 64, PACKED_SEED_SHIFT = 3, PACKED_WEIGHT_BITS = 6 };

// Each value is a guess from the two before it, plus a signed 4-bit number times the block's scale.
typedef struct {
    int32_t before : 12, last : 12; // the two values before the first, >> PACKED_SEED_SHIFT
    uint32_t scale : 5, guess : 3;  // places in the tables below
    uint32_t errors[PACKED_VALUES / 8];
} PackedBlock;

static const int16_t packed_scales[32] = {1,   2,   3,   4,   5,   7,   9,    11,   14,   18,  22,
                                          28,  35,  44,  55,  68,  85,  106,  133,  166,  207, 259,
                                          324, 405, 506, 632, 790, 988, 1235, 1543, 1929, 2411};
// The weights of the last value and the one before, with PACKED_WEIGHT_BITS of fraction.
static const int16_t packed_guesses[8][2] = {{0, 0},    {36, 0},   {61, 0},    {60, -34},
                                             {84, -30}, {98, -52}, {113, -53}, {123, -60}};

// ---- A module: a ScoreHeader, a word for each part in the order of play that says where its codes
// are, a Sample for each sample, the codes, and the samples' plain values. The score is what a
// library did on each tick of the module, so it has no effects left to interpret.

typedef struct {
    uint32_t parts, loop_part; // the last is followed by this one
} ScoreHeader;

enum {
    // Below SCORE_WAIT, a code is a voice's number plus any of these, whose bytes follow in this
    // order. With none of them, the voice stops.
    SCORE_NOTE = 0x08,   // 2 bytes: starts this sample
    SCORE_PLACE = 0x10,  // 3 bytes: moves to this value of it
    SCORE_STEP = 0x20,   // 2 bytes: the step, >> SCORE_STEP_SHIFT
    SCORE_VOLUME = 0x40, // 1 byte: up to SCORE_FULL, which is the sample's own volume

    SCORE_WAIT = 0x80, // + ticks - 1
    SCORE_TEMPO =
        0xfe,  // 3 bytes: a tick's length in mixed samples, with SCORE_TIME_BITS of fraction
    SCORE_END, // of the part

    SCORE_LONGEST_WAIT = 64,
    SCORE_STEP_SHIFT = 1,
    SCORE_FULL = 64,
    SCORE_TIME_BITS = 12,
    SCORE_READ_BYTES = 32, // the codes are padded to a multiple of this
};
