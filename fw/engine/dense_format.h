// The dense packing of patterns: half the size of LZ4, and 15 times slower to unpack.
//
// It is a count of words in 16 bits, and then yes-or-no answers in a binary range code.
// A word is taken as a row of 8 pixels. It is told by how it differs from the
// row above and from its twin, the word some distance back: in the last frame of a sprite, or the
// last row of a map. Each question learns its own odds as it goes, so a usual answer costs little.
//
// The questions are here once, for both directions. The packer gives each function the truth, and
// writes the answers; the unpacker reads the answers, ignores that argument, and takes the result.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// ---- Odds.

// The chance of a yes, in the top ODDS_BITS, above how often the question has been asked, up to 7.
typedef uint16_t Odds;
enum { ODDS_BITS = 12, ODDS_LSB = 4, ODDS_EVEN = 0x8000, ODDS_SURE = 0xffff, ODDS_ASKED = 7 };
enum { DENSE_LEAST_RANGE = 1 << 24 }; // below this, the coder moves on a byte

// The part of a range that means yes. It is never none of it, or all.
static inline uint32_t odds_share(Odds odds, uint32_t range) {
    return (range >> ODDS_BITS) * (odds >> ODDS_LSB);
}

// The chance moves half way to the first answer, and less to each later one, down to a sixteenth.
static inline Odds odds_after(Odds odds, bool yes) {
    const unsigned to_go = yes ? ODDS_SURE - odds : odds;
    unsigned shift = ODDS_LSB + 4, next = odds;
    if (odds % (1 << ODDS_LSB) < ODDS_ASKED)
        shift = ODDS_LSB + (0x3333221 >> 4 * (next++ % (1 << ODDS_LSB)) & 0xf);
    const unsigned step = to_go >> shift << ODDS_LSB;
    return (Odds)(yes ? next + step : next - step);
}

// ---- The questions.

enum { NIBBLE_BITS = 4, NIBBLES = 1 << NIBBLE_BITS, DENSE_GUESSES = 3, DENSE_LIKENESSES = 7 };
typedef enum { ROW_AS_TWIN, ROW_AS_ABOVE, ROW_OF_PIXELS, ROW_NEW_TWIN, ROW_KINDS } RowKind;

typedef struct {
    Odds new_twin[ROW_KINDS][2], as_twin[ROW_KINDS][4], as_above[ROW_KINDS][4];
    Odds distance_length[NIBBLES], distance_bits[NIBBLES];
    Odds guesses[1 << DENSE_LIKENESSES][DENSE_GUESSES], colour[NIBBLES][NIBBLES];
} DenseOdds;

typedef struct {
    union {
        DenseOdds odds;
        Odds all[sizeof(DenseOdds) / sizeof(Odds)];
    };
    unsigned distance; // to the twin, in words
    RowKind last;
} DenseModel;

// The file that includes this one defines these.
typedef struct DenseCoder DenseCoder;
static bool dense_ask(DenseCoder *coder, Odds *odds, bool truth);

static inline void dense_start(DenseModel *model) {
    for (unsigned i = 0; i < sizeof model->all / sizeof(Odds); i++)
        model->all[i] = ODDS_EVEN;
    model->distance = 1;
    model->last = ROW_AS_TWIN;
}

// Before the first word there are zeros.
static inline uint32_t dense_back(const uint32_t *words, unsigned at, unsigned distance) {
    return distance <= at ? words[at - distance] : 0;
}

// A bit at a time, each with odds that depend on those before it.
static inline unsigned dense_nibble(DenseCoder *coder, Odds tree[NIBBLES], unsigned truth) {
    unsigned node = 1;
    for (; node < NIBBLES; truth <<= 1)
        node = 2 * node + dense_ask(coder, &tree[node], truth & NIBBLES / 2);
    return node - NIBBLES;
}

// How many bits follow its leading 1, and then those.
static inline unsigned dense_distance(DenseCoder *coder, DenseOdds *odds, unsigned truth) {
    unsigned length = 0, distance = 1;
    while (truth >> length > 1)
        length++;
    for (length = dense_nibble(coder, odds->distance_length, length); length--;)
        distance =
            2 * distance + dense_ask(coder, &odds->distance_bits[length], truth >> length & 1);
    return distance;
}

// A pixel is guessed to be as the one above, to its left, or in the twin, with odds that depend on
// which of its neighbours are alike. Failing those, its colour is spelled out.
static inline uint32_t dense_pixels(DenseCoder *coder, DenseOdds *odds, uint32_t above,
                                    uint32_t twins, uint32_t truth) {
    uint32_t row = 0;
    unsigned left = above % NIBBLES, up_left = left;
    for (unsigned lsb = 0; lsb < 32; lsb += NIBBLE_BITS) {
        const unsigned up = above % NIBBLES, twin = twins % NIBBLES, pixel = truth % NIBBLES;
        above /= NIBBLES, twins /= NIBBLES, truth /= NIBBLES;
        Odds *guess = odds->guesses[(left == up) | (twin == up) << 1 | (twin == left) << 2 |
                                    (up_left == up) << 3 | (up_left == left) << 4 |
                                    (above % NIBBLES == up) << 5 | !lsb << 6];
        if (dense_ask(coder, &guess[0], pixel == up))
            left = up;
        else if (left != up && dense_ask(coder, &guess[1], pixel == left))
            ; // it stays
        else if (twin != up && twin != left && dense_ask(coder, &guess[2], pixel == twin))
            left = twin;
        else
            left = dense_nibble(coder, odds->colour[up], pixel);
        up_left = up;
        row |= (uint32_t)left << lsb;
    }
    return row;
}

// Word `at`, given those before it.
static inline uint32_t dense_row(DenseCoder *coder, DenseModel *model, const uint32_t *words,
                                 unsigned at, unsigned true_distance, uint32_t truth) {
    DenseOdds *odds = &model->odds;
    const bool begins_pattern = at % 8 == 0;
    if (dense_ask(coder, &odds->new_twin[model->last][begins_pattern],
                  true_distance != model->distance)) {
        model->distance = dense_distance(coder, odds, true_distance);
        model->last = ROW_NEW_TWIN;
    }
    const uint32_t above = dense_back(words, at, 1), twin = dense_back(words, at, model->distance);
    const unsigned alike =
        (twin == above) << 1 | (twin == dense_back(words, at, model->distance + 1));
    if (dense_ask(coder, &odds->as_twin[model->last][alike], truth == twin)) {
        model->last = ROW_AS_TWIN;
        return twin;
    }
    if (twin != above && dense_ask(coder, &odds->as_above[model->last][alike], truth == above)) {
        model->last = ROW_AS_ABOVE;
        return above;
    }
    model->last = ROW_OF_PIXELS;
    return dense_pixels(coder, odds, above, twin, truth);
}
