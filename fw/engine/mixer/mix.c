// Sends the sums to the queue through a limiter. That sees one block ahead, so it has turned the
// gain down smoothly by the time that a peak arrives, and never cuts one off.
#include "engine/mixer/mix.h"

#include "hal/reg.h"

enum {
    SUM_SHIFT = 11, // from a sum to a sample
    GAIN_BITS = 14,
    GAIN_ONE = 1 << GAIN_BITS,
    HOLD_BLOCKS = 40, // before the gain rises again: longer than a wave of the lowest bass
    BLOCK_SHIFT = 5,
};
_Static_assert(MIX_BLOCK == 1 << BLOCK_SHIFT, "a ramp's slope is found by a shift");

// A block that is complete but not yet sent, those being mixed, and one for fades to run into.
static int32_t sums[MIX_BLOCK + MIX_MOST + MIX_BLOCK];
static int32_t waiting_fade;
static int gain = GAIN_ONE, hold;
static bool has_sent_zero = true;

int32_t *mix_sums(void) {
    return sums + MIX_BLOCK;
}

void mix_fade(int32_t *sum, int32_t height) {
    const int32_t slope = height / MIX_BLOCK;
    height = slope * MIX_BLOCK;
    for (; height; height -= slope) {
        *sum++ += height;
    }
}

void mix_fade_next(int32_t height) {
    waiting_fade += height;
}

void mix_fade_waiting(int32_t *sum) {
    mix_fade(sum, waiting_fade);
    waiting_fade = 0;
}

// The most gain that keeps a block under the ceiling, or plenty if it is under already.
static int gain_for(const int32_t *block, int ceiling) {
    int32_t high = ceiling << SUM_SHIFT, low = -high;
#pragma GCC unroll 8
    for (int i = 0; i < MIX_BLOCK; i++) {
        if (__builtin_expect(block[i] > high || block[i] < low, false)) {
            high = block[i] < 0 ? -block[i] : block[i];
            low = -high;
        }
    }
    return high == ceiling << SUM_SHIFT ? 2 * GAIN_ONE
                                        : (ceiling << GAIN_BITS) / ((high >> SUM_SHIFT) + 1);
}

// Sends a block and clears it, while the gain moves to `goal` or just below.
static void send_block(int32_t *block, int goal) {
    const int slope = (goal - gain) >> BLOCK_SHIFT;
    int now = gain;
#pragma GCC unroll 4
    for (int i = 0; i < MIX_BLOCK; i++) {
        const int sample = block[i] >> SUM_SHIFT;
        block[i] = 0;
        now += slope;
        reg_write(SAMPLES_QUEUE, (uint32_t)(sample * now >> GAIN_BITS));
    }
    gain = now;
}

void mix_send(unsigned count, int ceiling) {
    has_sent_zero = !sums[count - 1];
    for (int32_t *block = sums; block != sums + count; block += MIX_BLOCK) {
        // The hold also keeps the gain down through the block that asked for it.
        int goal = gain_for(block + MIX_BLOCK, ceiling);
        if (goal < gain + 2 * MIX_BLOCK) {
            hold = HOLD_BLOCKS;
            goal = goal < gain ? goal : gain;
        } else if (hold) {
            hold--;
            goal = gain;
        } else {
            goal = gain < GAIN_ONE ? gain + MIX_BLOCK : gain;
        }
        send_block(block, goal);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 2 * MIX_BLOCK; i++) {
        sums[i] = sums[count + i];
        sums[count + i] = 0;
    }
}

bool mix_is_spent(void) {
    bool is_spent = has_sent_zero && !waiting_fade;
    for (int i = 0; is_spent && i < 2 * MIX_BLOCK; i++) {
        is_spent = !sums[i];
    }
    if (is_spent) {
        gain = GAIN_ONE;
    }
    return is_spent;
}
