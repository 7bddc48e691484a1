#include "engine/game.h"

#include <string.h>

#include "engine/motion.h"

void round_score(Round *round, int points) {
    round->score = max(round->score + min(points, round_top_score(round) - round->score), 0);
}

void round_cue(Round *round, const Tune *effect) {
    for (int i = 0; i < round->cue_count; i++) {
        if (round->cues[i] == effect) {
            return;
        }
    }
    if (round->cue_count < MOST_CUES) {
        round->cues[round->cue_count++] = effect;
    }
}

void round_next_level(Round *round) {
    round->level += round->level < UINT8_MAX;
    round->scene++;
}

void game_clear(const Game *game, void *state, uint32_t seed) {
    Round *round = memset(state, 0, game->state_size);
    round->random = random_from(seed);
    round->lives = game->lives;
    round->players = 1;
    round->top_score = game->top_score;
    round->music = game->music;
}

void game_start(const Game *game, void *state, uint32_t seed) {
    game_clear(game, state, seed);
    game->start(state);
}

void game_update(const Game *game, void *state, const Input input[PLAYERS]) {
    Round *round = state;
    round->cue_count = 0;
    round->must_save = false;
    if (round->over) {
        return;
    }
    round->shake -= round->shake > 0;
    if (game_is_joined(game, round, input)) {
        round->players = PLAYERS;
        round_cue(round, &engine_start);
    }
    const Input either[PLAYERS] = {{input[0].held | input[1].held,
                                    input[0].pressed | input[1].pressed,
                                    input[0].released | input[1].released}};
    game->update(state, game->pads == EITHER_PAD ? either : input);
    round->frame++;
    if (round->over) {
        round->shake = 0; // as the scene stays like this
    }
}
