#include "support/players.h"

#include <stdlib.h>
#include <string.h>

#include "engine/kit/stages.h"
#include "engine/motion.h"

enum { DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT };
enum { ACTIONS = BUTTON_A | BUTTON_B };

bool is_played_out(const Game *game, const Round *round) {
    return round->over || (game->stages && lap_of(round, game->stages) > 0);
}

// ---- Copies of a game in play.

typedef struct {
    Input input[PLAYERS];
    _Alignas(max_align_t) Round round; // and the rest of the state
} Copy;

static size_t copy_size(const Game *game) {
    return (sizeof(Copy) + game->state_size) / _Alignof(Copy) * _Alignof(Copy);
}

static Copy *copy_at(const Game *game, Copy *copies, long place) {
    return (Copy *)((char *)copies + place * copy_size(game));
}

static void play(const Game *game, Copy *copy, Buttons buttons) {
    input_advance(&copy->input[0], buttons);
    game_update(game, &copy->round, copy->input);
}

// ---- The expert.

enum { STRIDE = 15, FORESIGHT = SECONDS(4) / STRIDE, MOST_TRIES = 600, CLEAR_BY = 10 };

// Plays a frame, and returns whether that cost no life.
static bool survives(const Game *game, Copy *copy, Buttons buttons) {
    const int lives = copy->round.lives;
    play(game, copy, buttons);
    return copy->round.lives >= lives && (!copy->round.over || copy->round.won);
}

// Keeps the first few of `played`, plays random buttons for a while, and then follows `autoplay`.
// Half of all detours leave A and B to that. Returns whether it lasts so many frames.
static bool try_detour(const Game *game, Copy *copy, Random *random, Buttons *played, int frames) {
    const int begin = random_below(random, STRIDE),
              end = begin + random_between(random, 4, frames + STRIDE);
    const Buttons taken = DIRECTIONS | (random_one_in(random, 2) ? ACTIONS : 0);
    Buttons buttons = 0;
    for (int frame = 0, change = begin; frame < frames; frame++) {
        if (frame == change) {
            change += random_between(random, 4, 40);
            buttons = (Buttons)random_next(random) & taken;
        }
        if (frame >= begin) {
            const Buttons usual = game->autoplay(&copy->round);
            played[frame] = frame < end ? buttons | (usual & ~taken) : usual;
        }
        if (!survives(game, copy, played[frame])) {
            return false;
        }
    }
    return true;
}

long expert_plan(const Game *game, const void *state, Buttons *plan, long most) {
    const size_t size = copy_size(game);
    Copy *now = calloc(FORESIGHT + 2, size), *trial = copy_at(game, now, 1);
    Copy *past = copy_at(game, now, 2); // at the start of each of the last strides
    memcpy(&now->round, state, game->state_size);
    Random random = random_from(1);
    long frame = 0, planned = 0, settled = 0; // the plan is fixed before stride `settled`
    while (frame < most && !is_played_out(game, &now->round)) {
        const long stride = frame / STRIDE;
        if (frame % STRIDE == 0) {
            memcpy(copy_at(game, past, stride % FORESIGHT), now, size);
            settled = stride - settled < FORESIGHT ? settled : stride - FORESIGHT + 1;
        }
        plan[frame] = frame < planned ? plan[frame] : game->autoplay(&now->round);
        if (survives(game, now, plan[frame++])) {
            continue;
        }
        bool is_found = false;
        for (int tries = 0; tries < MOST_TRIES && settled <= stride && !is_found; tries++) {
            const long from =
                stride - random_below(&random, min(2 + tries / 8, (int)(stride - settled) + 1));
            const Copy *then = copy_at(game, past, from % FORESIGHT);
            const long end = frame + CLEAR_BY < most ? frame + CLEAR_BY : most;
            Buttons played[FORESIGHT * STRIDE + CLEAR_BY] = {0};
            memcpy(played, plan + from * STRIDE, frame - from * STRIDE);
            is_found = try_detour(game, memcpy(trial, then, size), &random, played,
                                  (int)(end - from * STRIDE));
            if (is_found) {
                memcpy(now, then, size);
                frame = from * STRIDE, planned = end;
                memcpy(plan + frame, played, end - frame);
            }
        }
        settled = is_found ? settled : stride + 1;
    }
    free(now);
    return frame;
}

// ---- The human.

enum { REACTION = MILLISECONDS(250), GLANCE = 5, LAPSE_EVERY = SECONDS(2) };
enum { SIGHTS = REACTION / GLANCE + 1 };

struct Human {
    const Game *game;
    Random random;
    long frame;
    int lapse; // frames left of it
    Input input;
    Buttons played[REACTION];
    Copy expected; // and after it, the last SIGHTS glances at the game
};

Human *human_new(const Game *game, const void *state, uint32_t seed) {
    Human *human = calloc(1, sizeof *human + (SIGHTS + 1) * copy_size(game));
    human->game = game;
    human->random = random_from(seed);
    memcpy(&human->expected.round, state, game->state_size);
    return human;
}

static void glance(Human *human, const void *state) {
    const Game *game = human->game;
    const long count = human->frame / GLANCE;
    Copy *sight = copy_at(game, &human->expected, 1 + count % SIGHTS);
    sight->input[0] = human->input;
    memcpy(&sight->round, state, game->state_size);
    if (human->frame >= REACTION) {
        sight = copy_at(game, &human->expected, 1 + (count + 1) % SIGHTS);
        memcpy(&human->expected, sight, copy_size(game));
        human->expected.round.random = random_from(random_next(&human->random));
        for (long frame = human->frame - REACTION; frame < human->frame; frame++) {
            play(game, &human->expected, human->played[frame % REACTION]);
        }
    }
}

Buttons human_choose(Human *human, const void *state) {
    if (human->frame % GLANCE == 0) {
        glance(human, state);
    }
    if (human->lapse) {
        human->lapse--;
    } else if (random_one_in(&human->random, LAPSE_EVERY)) {
        human->lapse = random_between(&human->random, 2, REACTION);
    }
    const Buttons buttons =
        human->lapse ? human->input.held : human->game->autoplay(&human->expected.round);
    input_advance(&human->input, buttons);
    play(human->game, &human->expected, buttons);
    return human->played[human->frame++ % REACTION] = buttons;
}
