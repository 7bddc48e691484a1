// The branch predictor of hw/cpu/cpu_predictor.sv. Its guess is made while two instructions are
// still ahead in the pipeline, so what it learns from one takes a few clocks to count.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PREDICTOR_USUALLY = 2, PREDICTOR_ALWAYS = 3 };
enum { PREDICTOR_ENTRIES = 64, PREDICTOR_TAGS = 64, PREDICTOR_MOST_UPDATES = 4 };

typedef struct {
    uint32_t target;
    uint16_t tag, confidence; // that it jumps, from 0 to 3
} Guess;

typedef struct {
    Guess table[PREDICTOR_ENTRIES];
    struct PredictorUpdate {
        uint64_t finished; // the instruction that it comes from
        unsigned index;
        Guess guess;
    } updates[PREDICTOR_MOST_UPDATES]; // on their way to the table, oldest first
    unsigned update_count;
} Predictor;

static inline unsigned predictor_index(uint32_t pc) {
    return pc / 4 % PREDICTOR_ENTRIES;
}

static inline uint16_t predictor_tag(uint32_t pc) {
    return pc / 4 / PREDICTOR_ENTRIES % PREDICTOR_TAGS;
}

static inline bool predictor_knows(const Predictor *predictor, uint32_t pc) {
    return predictor->table[predictor_index(pc)].tag == predictor_tag(pc);
}

// Whether it expects this jump, and has nothing to learn from it.
static inline bool predictor_is_sure(const Predictor *predictor, uint32_t pc, uint32_t target) {
    const Guess *guess = &predictor->table[predictor_index(pc)];
    return guess->target == target && predictor_knows(predictor, pc) &&
           guess->confidence == PREDICTOR_ALWAYS && !predictor->update_count;
}

// Lands the updates that a guess can see, if it is made as an instruction finishes at this clock.
static inline void predictor_catch_up(Predictor *predictor, uint64_t clock) {
    while (predictor->update_count && predictor->updates[0].finished + 1 < clock) {
        predictor->table[predictor->updates[0].index] = predictor->updates[0].guess;
        predictor->update_count--;
        for (unsigned i = 0; i < predictor->update_count; i++) {
            predictor->updates[i] = predictor->updates[i + 1];
        }
    }
}

// Learns from an instruction that jumped, or that the table knows. Returns where it was guessed to
// go next.
static inline uint32_t predictor_learn(Predictor *predictor, uint64_t finished, uint32_t pc,
                                       bool jumped, uint32_t target) {
    const unsigned index = predictor_index(pc);
    const bool known = predictor_knows(predictor, pc);
    const Guess old = predictor->table[index];
    Guess learnt = {.target = target, .tag = predictor_tag(pc), .confidence = PREDICTOR_USUALLY};
    if (known) {
        learnt.confidence = jumped ? old.confidence + (old.confidence < PREDICTOR_ALWAYS)
                                   : old.confidence - (old.confidence > 0);
    }

    // Most updates change nothing, and need not be made.
    Guess latest = old;
    for (unsigned i = 0; i < predictor->update_count; i++) {
        latest = predictor->updates[i].index == index ? predictor->updates[i].guess : latest;
    }
    if (latest.target != learnt.target || latest.tag != learnt.tag ||
        latest.confidence != learnt.confidence) {
        predictor->updates[predictor->update_count++] =
            (struct PredictorUpdate){finished, index, learnt};
    }
    return known && old.confidence >= PREDICTOR_USUALLY ? old.target : pc + 4;
}
