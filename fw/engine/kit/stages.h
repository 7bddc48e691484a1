// A GAME in stages: each one's name, a pause and a fade when it is cleared, and after the last an
// ending, from which the game goes round again.
#pragma once

#include "engine/game.h"

typedef struct Stages {
    const char *const *names; // the last is the finale
    uint8_t count;
    int16_t name_y;     // the top of a stage's name, and of the ending's words
    const char *ending; // lines of up to 36 letters
    const Tune *ending_music;
} Stages;

// What `round.act` is.
typedef enum {
    STAGE_PLAYS,
    STAGE_CLEARED, // the game holds its rules, and may celebrate
    STAGE_ENDING,  // the game draws what lies behind the words, in a fresh scene
    STAGE_BEGINS,  // for one frame, on a black screen: the game sets up the stage and its music
} StageAct;

// Which stage it is, and how often the ending has been seen. Both count from 0.
static inline int stage_of(const Round *round, const Stages *stages) {
    return round->level % stages->count;
}

static inline int lap_of(const Round *round, const Stages *stages) {
    return round->level / stages->count;
}

// Call it first in each update. The game's own start sets up the first stage.
StageAct stages_update(Round *round, const Stages *stages);

// Wins the stage that is being played.
void stage_clear(Round *round);

// Call it last in each draw.
void stages_draw(const Round *round, const Stages *stages);
