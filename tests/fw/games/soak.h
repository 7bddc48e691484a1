// What holds in a soak of any of the arcade's games, none of which has a penalty.
#pragma once

#include "support/rig.h"

// Call it after every frame.
static inline void assert_score_never_falls(const Round *round) {
    static unsigned before;
    assert_true(round->frame <= 1 || round->score >= before);
    before = round->score;
}
