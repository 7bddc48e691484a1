// Plays samples of 4.5 bits.
#include "engine/mixer/sample_run.h"
#include "engine/mixer/sampled_format.h"
#include "hal/cart.h"

enum { MOST_BLOCKS = RUN_MOST_VALUES / PACKED_VALUES + 1, WORD_ERRORS = 8 };

// Unpacks a block as far as `end`, to the next whole word of it. The stores are volatile, as the
// compiler would take longer to join them in pairs.
static void unpack_block(const PackedBlock *block, volatile int16_t *value, const int16_t *end) {
    const int scale = packed_scales[block->scale];
    const int last_weight = packed_guesses[block->guess][0];
    const int before_weight = packed_guesses[block->guess][1];
    int before = block->before * (1 << PACKED_SEED_SHIFT);
    int last = block->last * (1 << PACKED_SEED_SHIFT);
    for (const uint32_t *word = block->errors; value < end; word++, value += WORD_ERRORS) {
        const uint32_t errors = *word;
#pragma GCC unroll 8
        for (int i = 0; i < WORD_ERRORS; i++) {
            const int error = scale * ((int32_t)(errors << (28 - 4 * i)) >> 28);
            const int guess = before * before_weight + last * last_weight;
            before = last;
            last = (guess >> PACKED_WEIGHT_BITS) + error;
            value[i] = (int16_t)last;
        }
    }
}

void sample_packed(SampleRun *run) {
    static PackedBlock blocks[MOST_BLOCKS];
    static int16_t values[MOST_BLOCKS * PACKED_VALUES];
    const unsigned early = run->place % PACKED_VALUES, wanted = early + run->values;
    const unsigned count = (wanted + PACKED_VALUES - 1) / PACKED_VALUES;
    cart_read(blocks, run->data + run->place / PACKED_VALUES * sizeof *blocks,
              count * sizeof *blocks);
    for (unsigned i = 0; i < count; i++) {
        int16_t *first = values + i * PACKED_VALUES;
        unpack_block(&blocks[i], first, i + 1 < count ? first + PACKED_VALUES : values + wanted);
    }
    run_mix(run, values + early, true);
}
