// The flow round a game: title, demo, play, pause, game over, initials and best scores.
// Like a game, it is a state, an update that touches no hardware, and a draw.
#pragma once

#include "engine/game.h"
#include "engine/scores.h"
#include "engine/text.h"

enum { INITIALS = 3 };

typedef enum {
    FLOW_TITLE,
    FLOW_DEMO,
    FLOW_PLAY,
    FLOW_PAUSE,
    FLOW_OVER,
    FLOW_INITIALS,
    FLOW_SCORES
} Phase;

typedef struct {
    const Game *game;
    Phase phase;
    unsigned clock;  // frames in this phase
    uint32_t timing; // a hash of every frame's buttons: the seed of the next game
    Input demo[PLAYERS];
    Score best[SCORES_KEPT];
    int place;    // of the last game in `best`, or SCORES_KEPT
    int cursor;   // the initial being chosen
    bool unsaved; // the console could not save `best`

    // What the last update asks of the console.
    const Tune *effect;
    bool restarted, must_save, must_leave;
} Flow;

// Starts at the title. The caller fills in `best`.
void flow_start(Flow *flow, const Game *game);

void flow_update(Flow *flow, const Input input[PLAYERS]);

// Lets the demo's player choose its next buttons, which can take longer than blanking lasts.
void flow_think(Flow *flow);

void flow_draw(const Flow *flow);

// A line in the middle of the screen, in small letters if it is too long for a panel.
void flow_caption(int y, const char *text, TextStyle ink);

// The music that belongs to this moment, or NULL.
const Tune *flow_music(const Flow *flow);
