// Inside the mixer: its inner loops, which are the same for each format of sample.
#pragma once

#include "engine/mixer/sampled.h"

enum { RUN_MOST_VALUES = 448, RUN_WEIGHT_BITS = 7 };

// Some samples of one voice, with no end or loop among them.
struct SampleRun {
    const uint8_t *data;    // the Sample's
    uint32_t place, values; // the first to read, and how many
    uint32_t fraction, step;
    int volume;
    int32_t *sums;
    unsigned count;
    int first, last; // set by the run: its values at each end, in 15 signed bits
};

#define RUN_INLINE static inline __attribute__((always_inline))

// `values` are int16_t if `is_wide`, and otherwise int8_t.
RUN_INLINE int run_value(const void *values, bool is_wide, uint32_t index) {
    return is_wide ? ((const int16_t *)values)[index] : ((const int8_t *)values)[index];
}

// The height, in 15 bits, of the straight line between the values on each side of `at`.
RUN_INLINE int run_between(const void *values, bool is_wide, uint32_t at) {
    const int left = run_value(values, is_wide, at >> 16);
    const int weight = (int)(at >> (16 - RUN_WEIGHT_BITS)) & ((1 << RUN_WEIGHT_BITS) - 1);
    const int rise = (run_value(values, is_wide, (at >> 16) + 1) - left) * weight;
    return is_wide ? left + (rise >> RUN_WEIGHT_BITS) : left * (1 << RUN_WEIGHT_BITS) + rise;
}

// The loops make four samples before they store any, so that no result is waited for.
RUN_INLINE void run_add(int32_t *sums, int32_t a, int32_t b, int32_t c, int32_t d) {
    sums[0] += a;
    sums[1] += b;
    sums[2] += c;
    sums[3] += d;
}

// The compiler would put the long number second, where it takes the CPU a clock more.
RUN_INLINE void run_add_scaled(int32_t *sums, int scale, int a, int b, int c, int d) {
#ifdef __riscv
    __asm__("mul %0, %4, %0; mul %1, %4, %1; mul %2, %4, %2; mul %3, %4, %3"
            : "+&r"(a), "+&r"(b), "+&r"(c), "+&r"(d)
            : "r"(scale));
    run_add(sums, a, b, c, d);
#else
    run_add(sums, scale * a, scale * b, scale * c, scale * d);
#endif
}

RUN_INLINE void run_mix(SampleRun *run, const void *values, bool is_wide) {
    const uint32_t step = run->step;
    const int volume = run->volume;
    uint32_t at = run->fraction;
    int32_t *sum = run->sums, *const fours_end = sum + (run->count & ~3u), *end = sum + run->count;
    run->first = run_between(values, is_wide, at);
    run->last = run_between(values, is_wide, at + step * (run->count - 1));

    if (step == STEP_ONE && at == 0) {
        const int scale = is_wide ? volume : volume << RUN_WEIGHT_BITS;
        for (; sum != fours_end; sum += 4) {
            run_add_scaled(sum, scale, run_value(values, is_wide, 0), run_value(values, is_wide, 1),
                           run_value(values, is_wide, 2), run_value(values, is_wide, 3));
            values = (const uint8_t *)values + 4 * (is_wide ? sizeof(int16_t) : sizeof(int8_t));
        }
    }
    for (; sum != fours_end; sum += 4, at += 4 * step) {
        run_add(sum, run_between(values, is_wide, at) * volume,
                run_between(values, is_wide, at + step) * volume,
                run_between(values, is_wide, at + 2 * step) * volume,
                run_between(values, is_wide, at + 3 * step) * volume);
    }
    for (; sum != end; sum++, at += step) {
        *sum += run_between(values, is_wide, at) * volume;
    }
}
