// film GAME STAGE FIRST COUNT STEP PREFIX: the expert plays a stage, counted from 1, on the model
// of the console. Saves COUNT pictures as PREFIXnnn.png, one every STEP frames from the stage's
// frame FIRST.
#include <stdlib.h>

#include "autoplay/find.h"
#include "common/picture.h"
#include "engine/frame.h"
#include "engine/kit/stages.h"
#include "engine/scene.h"
#include "model/machine.h"
#include "support/players.h"

int main(int argc, char **argv) {
    if (argc != 7) {
        fail("usage: film GAME STAGE FIRST COUNT STEP PREFIX");
    }
    const Game *game = find_game(argv[1]);
    const long stage = strtol(argv[2], NULL, 10), first = strtol(argv[3], NULL, 10),
               count = strtol(argv[4], NULL, 10), step = strtol(argv[5], NULL, 10);
    Round *round = game->state;
    Input input[PLAYERS] = {0};
    machine_reset();
    console_start(game->assets);
    game_start(game, round, 1);
    while (game->stages && round->level < stage - 1) {
        stage_clear(round);
        game_update(game, round, input);
    }

    const long frames = first + count * step;
    Buttons *plan = allocate(frames, sizeof *plan);
    expert_plan(game, round, plan, frames);
    for (long frame = 0; frame < frames; frame++) {
        const int scene = round->scene;
        input_advance(&input[0], plan[frame]);
        game_update(game, round, input);
        if (round->scene != scene) {
            forget_map();
        }
        frame_begin();
        game->draw(round);
        frame_present();
        if (frame >= first && (frame - first) % step == 0) {
            static uint16_t screen[VIDEO_HEIGHT][VIDEO_WIDTH];
            machine_draw(screen);
            picture_write(format("%s%03ld.png", argv[6], (frame - first) / step), screen[0],
                          VIDEO_WIDTH, VIDEO_HEIGHT);
        }
    }
    free(plan);
    return EXIT_SUCCESS;
}
