// Random numbers that live in a game's state, so that the same seed replays the same game.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t state;
} Random;

// Any seed will do, and seeds that are close give unrelated sequences.
Random random_from(uint32_t seed);

// 32 random bits.
uint32_t random_next(Random *random);

// From 0 up to, but not including, `count`.
int random_below(Random *random, int count);

// From `low` to `high`, both included.
int random_between(Random *random, int low, int high);

// True once in `count` times: always, for 1 or less.
bool random_one_in(Random *random, int count);
