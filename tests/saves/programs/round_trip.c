// For `make sim SRC= SAVE=`: the first run saves a table and a game, and the next finds them, and
// dino's best score. The first fails if a poll takes too much of a frame.
#include <stdio.h>
#include <string.h>

#include "engine/scores.h"
#include "hal/reg.h"

enum { MOST_POLL_CYCLES = 420000 };

static const Score BEST[SCORES_KEPT] = {{1234567, "ADA"}, {1234, "BOB"}};
static const char GAME[100] = "in the cave";

static int save(void) {
    unsigned slowest = 0;
    scores_save("round trip", BEST);
    saved_game_save("round trip", 1, GAME, sizeof GAME);
    while (scores_status() == SCORES_SAVING) {
        unsigned start = cpu_clocks();
        scores_poll();
        unsigned taken = cpu_clocks() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    const char *outcome = scores_status() == SCORES_SAVED ? "saved" : "not saved";
    printf("%s: a poll took at most %u cycles\n", outcome, slowest);
    return slowest > MOST_POLL_CYCLES;
}

int main(void) {
    Score table[SCORES_KEPT];
    char game[sizeof GAME];
    scores_load("round trip", table);
    if (table[0].points == 0)
        return save();
    if (table[0].points != BEST[0].points || memcmp(table[1].initials, "BOB", 3) != 0 ||
        !saved_game_load("round trip", 1, game, sizeof game) || strcmp(game, GAME) != 0)
        return 1;
    scores_load("dino", table);
    printf("found: dino %d\n", table[0].points);
    return 0;
}
