// Plays samples of 8 bits.
#include "engine/mixer/sample_run.h"
#include "hal/cart.h"

void sample_plain(SampleRun *run) {
    // It is filled from the start of a word, as a copy within RAM is then faster.
    static _Alignas(uint32_t) int8_t values[RUN_MOST_VALUES + sizeof(uint32_t)];
    const unsigned early = run->place % sizeof(uint32_t);
    cart_read(values, run->data + run->place - early, early + run->values);
    run_mix(run, values + early, false);
}
