// What a game's unit tests share: TEST, a way to play the rules, and a screen to read. A file of
// tests needs no main().
#pragma once

#include "engine/game.h"
#include "model/machine.h"
#include "support/test.h"

// Whether the command line said --long.
extern bool rig_long_run;

// Starts a new game in `state`, which the calls below then play.
void rig_start(const Game *game, void *state, uint32_t seed);

// Plays that many frames with exactly these buttons held.
void rig_hold(Buttons buttons, int frames);
void rig_hold_both(Buttons pad1, Buttons pad2, int frames);

// Lets the automatic player play one frame.
void rig_autoplay(void);

// Each lets a player of support/players.h play, up to that many frames, until the game is over or
// has been through its ending.
void rig_play_expert(int frames);
void rig_play_human(int frames);

// Clears stages until that `round.level` begins, in a game that has stages.
void rig_skip_to(int level);

// Whether the last frame cued this sound.
bool rig_heard(const Tune *effect);

// Plays seeded games of random input on both pads, some mixed with automatic play, and some
// begun on a later stage: a
// million frames in a long run. It draws now and then, and calls `check` after every frame.
void rig_soak(const Game *game, void *state, void (*check)(void));

// Draws the game on a console that has just been switched on, and presents the frame.
void rig_draw(void);

// The picture that the console is showing, each pixel as 0xRGB.
typedef uint16_t Screen[VIDEO_HEIGHT][VIDEO_WIDTH];
const Screen *rig_screen(void);

// How many pixels of a part of that picture have a colour, and a hash of the part.
int rig_count(int x, int y, int width, int height, uint16_t rgb);
uint32_t rig_hash(int x, int y, int width, int height);
