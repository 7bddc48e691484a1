// autoplay GAME FRAMES: prints an input script that starts the game, lets the expert play until
// that frame or through the ending, and then lets go of the pad. Comments say when each stage
// begins, and last, when the game ends, and how.
#include <stdlib.h>

#include "autoplay/find.h"
#include "engine/flow.h"
#include "engine/players.h"
#include "frontend/script.h"
#include "model/machine.h"
#include "support/players.h"

enum { START_FRAME = 12, MOST_IDLE_FRAMES = 100000 };

int main(int argc, char **argv) {
    if (argc != 3) {
        fail("usage: autoplay GAME FRAMES");
    }
    const Game *game = find_game(argv[1]);
    const long frames = strtol(argv[2], NULL, 10);
    Controls controls = {0};
    Flow flow;
    machine_reset(); // a game may read its saves as it starts
    flow_start(&flow, game);

    Buttons last = 0, *plan = allocate(frames + 1, sizeof *plan);
    long frame = 0;
    for (; flow.phase != FLOW_OVER && frame < frames + MOST_IDLE_FRAMES; frame++) {
        if (frame == START_FRAME + 1 && frame < frames) {
            expert_plan(game, game->state, plan + frame, frames - frame);
        }
        const Buttons down = frame == START_FRAME ? BUTTON_START : frame < frames ? plan[frame] : 0;
        const int level = game->state->level;
        if (down != last) {
            script_write_step(stdout, (ScriptStep){frame, last = down});
        }
        controls_advance(&controls, (Buttons[PLAYERS]){down});
        flow_update(&flow, controls.players);
        if (game->state->level > level) {
            printf("# level %d at frame %ld%s\n", level + 2, frame,
                   is_played_out(game, game->state) ? ", after the ending" : "");
        }
    }
    free(plan);
    printf("# %s at frame %ld with score %d on level %d\n",
           flow.phase == FLOW_OVER ? "over" : "alive", frame - 1, game->state->score,
           game->state->level + 1);
    return 0;
}
