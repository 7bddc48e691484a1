// What the predictor learns, and when.
#include "model/emulator/predictor.h"

enum { CONFIDENCE = 3, TARGET = (1 << PREDICTOR_TAG_LSB) - 4 };

void predictor_land_oldest(Predictor *predictor) {
    predictor->table[predictor->updates[0].index] = predictor->updates[0].entry;
    predictor->update_count--;
    for (unsigned i = 0; i < predictor->update_count; i++) {
        predictor->updates[i] = predictor->updates[i + 1];
    }
}

// Most updates change nothing, and need not be made.
static void update(Predictor *predictor, uint64_t finished, uint32_t index, uint32_t entry) {
    uint32_t latest = predictor->table[index];
    for (unsigned i = 0; i < predictor->update_count; i++) {
        latest = predictor->updates[i].index == index ? predictor->updates[i].entry : latest;
    }
    if (entry != latest) {
        predictor->updates[predictor->update_count++] =
            (struct PredictorUpdate){finished, index, entry};
    }
}

uint32_t predictor_learn(Predictor *predictor, uint64_t finished, uint32_t pc, bool jumped,
                         uint32_t target) {
    // The guess was made a clock before the last instruction but one finished.
    while (predictor->update_count && predictor->updates[0].finished + 1 < predictor->finished[1]) {
        predictor_land_oldest(predictor);
    }
    predictor->finished[1] = predictor->finished[0];
    predictor->finished[0] = finished;

    const uint32_t index = predictor_index(pc), tag = predictor_tag(pc);
    const uint32_t old = predictor->table[index], confidence = old & CONFIDENCE;
    if ((old ^ tag) >> PREDICTOR_TAG_LSB) {
        if (jumped) {
            update(predictor, finished, index, tag | target | PREDICTOR_USUALLY);
        }
        return pc + 4;
    }
    const uint32_t learnt =
        jumped ? confidence + (confidence < PREDICTOR_ALWAYS) : confidence - (confidence > 0);
    update(predictor, finished, index, tag | target | learnt);
    return confidence >= PREDICTOR_USUALLY ? old & TARGET : pc + 4;
}
