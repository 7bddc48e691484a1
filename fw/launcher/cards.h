// The launcher's list: the games in this program, and then those that the flash keeps.
#pragma once

#include "engine/flow.h"
#include "hal/library.h"

// One more than are on the screen, so that the next can be loaded unseen.
enum { CARDS_SHOWN = 5, CARDS_LOADED = CARDS_SHOWN + 1 };

typedef struct {
    const char *title, *help;
    Score best;
    uint32_t icon; // a sprite's look, or 0
    bool can_start;
    char kept_title[sizeof((CartHeader *)0)->title], kept_help[sizeof((CartHeader *)0)->help];
} Card;

typedef struct {
    int built_in, count;
    uint8_t blocks[LIBRARY_BLOCKS]; // of the kept games
    Card loaded[CARDS_LOADED];
} Cards;

void cards_find(Cards *cards);

// The place in the list of the game that is kept in that block, or 0.
int cards_place_of(const Cards *cards, unsigned block);

// Loads a game's card, in place of the one that is CARDS_LOADED from it. Unless that is part of a
// load, the other must be out of sight.
void cards_load(Cards *cards, int place, bool in_a_load);

static inline const Card *card_at(const Cards *cards, int place) {
    return &cards->loaded[place % CARDS_LOADED];
}

// Returns only when a game in this program is left.
void cards_play(const Cards *cards, int place);
