// autoplay GAME FRAMES: prints an input script that starts the game, lets its automatic player play
// until that frame, and then lets go of the pad. A last comment says when the game ends, and how.
#include <stdlib.h>
#include <string.h>

#include "common/fail.h"
#include "engine/flow.h"
#include "engine/players.h"
#include "frontend/script.h"

enum { START_FRAME = 12, MOST_IDLE_FRAMES = 100000 };

static const Game *find_game(const char *id) {
    for (const Game *const *game = first_game; game < end_of_games; game++) {
        if (strcmp((*game)->id, id) == 0) {
            return *game;
        }
    }
    fail("there is no game called '%s'", id);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fail("usage: autoplay GAME FRAMES");
    }
    const Game *game = find_game(argv[1]);
    const long frames = strtol(argv[2], NULL, 10);
    Controls controls = {0};
    Flow flow;
    flow_start(&flow, game);

    Buttons last = 0;
    long frame = 0;
    for (; flow.phase != FLOW_OVER && frame < frames + MOST_IDLE_FRAMES; frame++) {
        Buttons down = frame == START_FRAME ? BUTTON_START : 0;
        if (flow.phase == FLOW_PLAY && frame < frames) {
            down = game->autoplay(game->state);
        }
        if (down != last) {
            script_write_step(stdout, (ScriptStep){frame, last = down});
        }
        controls_advance(&controls, (Buttons[PLAYERS]){down});
        flow_update(&flow, controls.players);
    }
    printf("# %s at frame %ld with score %d on level %d\n",
           flow.phase == FLOW_OVER ? "over" : "alive", frame - 1, game->state->score,
           game->state->level + 1);
    return 0;
}
