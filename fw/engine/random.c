// A Weyl sequence through an integer hash: every seed is good, and the period is 2^32.
#include "engine/random.h"

#include "hal/mistake.h"

#define GOLDEN_RATIO 0x9e3779b9u

uint32_t random_next(Random *random) {
    uint32_t bits = random->state += GOLDEN_RATIO;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return bits ^ bits >> 16;
}

Random random_from(uint32_t seed) {
    Random random = {seed};
    return (Random){random_next(&random)};
}

static uint32_t below(Random *random, uint32_t count) {
    return (uint32_t)((uint64_t)random_next(random) * count >> 32);
}

int random_below(Random *random, int count) {
    REQUIRE(count > 0, "random_below needs a count above 0");
    return (int)below(random, (uint32_t)count);
}

int random_between(Random *random, int low, int high) {
    REQUIRE(low <= high, "random_between needs its low end first");
    const uint32_t count = (uint32_t)high - (uint32_t)low + 1; // 0 for every int
    return (int)((uint32_t)low + (count ? below(random, count) : random_next(random)));
}

bool random_one_in(Random *random, int count) {
    return below(random, count > 0 ? (uint32_t)count : 1) == 0;
}
