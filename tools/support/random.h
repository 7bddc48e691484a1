// Seeded random numbers for tests: the same on every computer, and on the console.
#pragma once

#include <stdint.h>

// One step of xorshift, for a test that keeps its own state, which must not be zero.
static inline uint32_t next_random(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

// Weak, so that all the files of a program share one sequence.
__attribute__((weak)) uint32_t random_state = 0x2545f491;

static inline void random_seed(uint32_t seed) {
    random_state = seed * 2654435761u | 1;
}

static inline uint32_t random_word(void) {
    return next_random(&random_state);
}

static inline uint32_t random_below(uint32_t limit) {
    return (uint32_t)((uint64_t)random_word() * limit >> 32);
}
