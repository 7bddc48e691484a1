// What holds in a soak of any of the arcade's games, none of which has a penalty.
#pragma once

#include "support/rig.h"

// Call it after every frame. A new game may begin on any stage, so its count of frames tells it.
static inline void assert_score_never_falls(const Round *round) {
    static Round before;
    assert_true(before.over || round->frame != before.frame + 1 || round->score >= before.score);
    before = *round;
}
