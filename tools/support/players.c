#include "support/players.h"

#include <stdlib.h>
#include <string.h>

#include "engine/motion.h"
#include "engine/stages.h"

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

enum { STRIDE = 15, FORESIGHT = SECONDS(4) / STRIDE, MOST_TRIES = 600 };

// Random buttons, each held for a while. Half of all detours leave A and B to `autoplay`.
typedef struct {
    long end, change;
    Buttons buttons, taken;
} Detour;

static Buttons follow(Detour *detour, Random *random, long frame, Buttons usual) {
    if (frame >= detour->end) {
        return usual;
    }
    if (frame >= detour->change) {
        detour->change = frame + random_between(random, 4, 40);
        detour->buttons = (Buttons)random_next(random);
    }
    return (detour->buttons & detour->taken) | (usual & ~detour->taken);
}

long expert_plan(const Game *game, const void *state, Buttons *plan, long most) {
    const size_t size = copy_size(game);
    Copy *now = calloc(FORESIGHT + 1, size), *past = copy_at(game, now, 1);
    memcpy(&now->round, state, game->state_size);
    Random random = random_from(1);
    Detour detour = {0};
    long frame = 0, settled = 0, trouble = 0; // the plan is fixed before stride `settled`
    for (int tries = 0; frame < most && !is_played_out(game, &now->round);) {
        const long stride = frame / STRIDE;
        if (frame % STRIDE == 0) {
            memcpy(copy_at(game, past, stride % FORESIGHT), now, size);
            settled = stride - settled < FORESIGHT ? settled : stride - FORESIGHT + 1;
        }
        const int lives = now->round.lives;
        plan[frame] = follow(&detour, &random, frame, game->autoplay(&now->round));
        play(game, now, plan[frame++]);
        if (now->round.lives >= lives && (!now->round.over || now->round.won)) {
            continue;
        }
        if (frame > trouble + SECONDS(1)) {
            trouble = frame, tries = 0;
        }
        if (++tries > MOST_TRIES || settled > stride) {
            settled = stride + 1;
            continue;
        }
        const int back = random_below(&random, min(2 + tries / 8, (int)(stride - settled) + 1));
        memcpy(now, copy_at(game, past, (stride - back) % FORESIGHT), size);
        frame = (stride - back) * STRIDE;
        detour = (Detour){.end = frame + random_between(&random, 4, (back + 2) * STRIDE),
                          .taken = DIRECTIONS | (random_one_in(&random, 2) ? ACTIONS : 0)};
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
