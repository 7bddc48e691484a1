// The branch predictor of hw/cpu/cpu_predictor.sv. Its guess is made while two instructions are
// still ahead in the pipeline, so what it learns from one takes a few clocks to count.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PREDICTOR_USUALLY = 2, PREDICTOR_ALWAYS = 3 };
enum { PREDICTOR_ENTRIES = 64, PREDICTOR_MOST_UPDATES = 4 };

enum { PREDICTOR_TAG_LSB = 26 };

// An entry holds a tag, above the target, whose low two bits are the confidence that it jumps.
typedef struct {
    uint32_t table[PREDICTOR_ENTRIES];
    struct PredictorUpdate {
        uint64_t finished; // the instruction that it comes from
        uint32_t index, entry;
    } updates[PREDICTOR_MOST_UPDATES]; // on their way to the table, oldest first
    unsigned update_count;
    uint64_t finished[2]; // while there are any: the last instruction, and the one before
} Predictor;

static inline uint32_t predictor_index(uint32_t pc) {
    return pc / 4 % PREDICTOR_ENTRIES;
}

static inline uint32_t predictor_tag(uint32_t pc) {
    return pc / 4 / PREDICTOR_ENTRIES << PREDICTOR_TAG_LSB;
}

// Whether the guess for this instruction is right, with nothing to be learnt from it.
static inline bool predictor_is_settled(const Predictor *predictor, uint32_t pc, bool jumps,
                                        uint32_t target) {
    const uint32_t rest = predictor->table[predictor_index(pc)] ^ predictor_tag(pc);
    return !predictor->update_count &&
           (jumps ? rest == (target | PREDICTOR_ALWAYS) && !(target >> PREDICTOR_TAG_LSB)
                  : rest >> PREDICTOR_TAG_LSB);
}

// Takes an instruction that finished on this clock, and returns where it was guessed to go next.
uint32_t predictor_learn(Predictor *predictor, uint64_t finished, uint32_t pc, bool jumped,
                         uint32_t target);

void predictor_land_oldest(Predictor *predictor);

// After a redirect, all that has been learnt counts.
static inline void predictor_flush(Predictor *predictor) {
    while (predictor->update_count) {
        predictor_land_oldest(predictor);
    }
}
