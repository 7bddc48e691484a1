// Shows a few frames from the middle of each stage of the game that it is linked with.
#include <rvcade_kit.h>

enum { UNSEEN = 150, SHOWN = 4 };

int main(void) {
    const Game *game = *first_game;
    Round *round = game->state;
    Input input[PLAYERS] = {0};
    console_start(game->assets);
    game_start(game, round, 1);
    for (int level = 0; level < game->stages->count; level++) {
        for (round->lives = game->lives; round->level < level; game_update(game, round, input)) {
            stage_clear(round);
        }
        forget_map();
        for (int frame = 0; frame < UNSEEN + SHOWN; frame++) {
            input_advance(&input[0], frame & 32 ? BUTTON_A | BUTTON_RIGHT : BUTTON_A);
            game_update(game, round, input);
            if (frame >= UNSEEN) {
                frame_begin();
                game->draw(round);
                frame_present();
            }
        }
    }
    return round->over;
}
