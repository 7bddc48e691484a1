// The flow round a game, from its title to its end: a GAME's is in arcade.c, and an ADVENTURE's in
// adventure.c.
// Like a game, it is a state, an update that touches no hardware, and a draw.
#pragma once

#include "engine/game.h"
#include "engine/scores.h"
#include "engine/text.h"

enum { INITIALS = 3, NOTICE_ROW = 26, LOGO_MIDDLE_Y = 140 };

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
    bool swapped; // pad 2 is the first player's
    bool unsaved; // the console could not save

    // What the last update asks of the console.
    const Tune *effect;
    bool restarted, must_save, must_leave;
} Flow;

// A program holds only the kinds that its games have.
typedef struct FlowKind {
    void (*start)(Flow *flow);
    void (*update)(Flow *flow, const Input input[PLAYERS], Buttons pressed); // by either player
    void (*draw)(const Flow *flow); // over the game and the logo
    // These alone reach the saves: once after flow_start(), and after each frame.
    void (*load)(Flow *flow);
    void (*store)(Flow *flow);
    void (*leave)(Flow *flow); // in place of the last update, or NULL
} FlowKind;

// Starts at the title.
void flow_start(Flow *flow, const Game *game);

void flow_update(Flow *flow, const Input input[PLAYERS]);

// Lets the demo's player choose its next buttons, which can take longer than blanking lasts.
void flow_think(Flow *flow);

void flow_draw(const Flow *flow);

// The music that belongs to this moment, or NULL.
const Tune *flow_music(const Flow *flow);

// What the kinds are made of.

void flow_enter(Flow *flow, Phase phase);

// Enters a phase with a new game, whose state `restore` may fill in before the game's own start.
void flow_restart(Flow *flow, Phase phase, void (*restore)(const Game *game));

// A frame of FLOW_PLAY, which may lead to FLOW_PAUSE or FLOW_OVER.
void flow_play(Flow *flow, const Input input[PLAYERS], Buttons pressed);

// A line in the middle of the screen, in small letters if it is too long for a panel.
void flow_caption(int y, const char *text, TextStyle ink);

// A panel with a heading, and room for `rows` more lines. Returns where the first of those goes.
int flow_notice(int top, int width, int rows, const char *heading);

void arcade_draw(const Flow *flow);
