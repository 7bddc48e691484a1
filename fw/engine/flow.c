#include "engine/flow.h"

#include <string.h>

#include "engine/motion.h"

enum {
    TITLE_TIME = SECONDS(6),
    DEMO_TIME = SECONDS(30),
    SCORES_TIME = SECONDS(6),
    OVER_TIME = SECONDS(4),
    INITIALS_TIME = SECONDS(30), // without a press
    DEAF_TIME = SECONDS(1),      // after a game ends, while the player is still hammering A
    GO = BUTTON_A | BUTTON_START,
    LEAVE = BUTTON_SELECT | BUTTON_START,
};

static void enter(Flow *flow, Phase phase) {
    flow->phase = phase;
    flow->clock = 0;
}

static void restart(Flow *flow, Phase phase) {
    saves_read_only = phase != FLOW_PLAY;
    game_start(flow->game, flow->game->state, flow->timing);
    memset(flow->demo, 0, sizeof flow->demo);
    flow->place = SCORES_KEPT;
    flow->restarted = true;
    flow->effect = phase == FLOW_PLAY ? &engine_start : NULL;
    enter(flow, phase);
}

void flow_start(Flow *flow, const Game *game) {
    memset(flow, 0, sizeof *flow);
    flow->game = game;
    restart(flow, FLOW_TITLE);
}

// The title, the demo and the best scores take turns until somebody plays.
static void attract(Flow *flow, Buttons pressed) {
    if (pressed & GO) {
        // After a game, the press that dismisses its score only goes back to the title.
        restart(flow, flow->place < SCORES_KEPT ? FLOW_TITLE : FLOW_PLAY);
    } else if (flow->phase == FLOW_TITLE && flow->clock >= TITLE_TIME) {
        restart(flow, FLOW_DEMO);
    } else if (flow->phase == FLOW_SCORES && flow->clock >= SCORES_TIME) {
        restart(flow, FLOW_TITLE);
    } else if (flow->phase == FLOW_DEMO) {
        game_update(flow->game, flow->game->state, flow->demo);
        if (flow->game->state->over || flow->clock >= DEMO_TIME) {
            restart(flow, flow->best[0].points ? FLOW_SCORES : FLOW_TITLE);
        }
    }
}

// A score is saved as soon as it is made, so that switching off before the initials loses nothing.
static void rank(Flow *flow) {
    const int points = flow->game->state->score;
    for (; flow->place > 0 && flow->best[flow->place - 1].points < points; flow->place--) {
        if (flow->place < SCORES_KEPT) {
            flow->best[flow->place] = flow->best[flow->place - 1];
        }
    }
    if (flow->place < SCORES_KEPT) {
        flow->best[flow->place] = (Score){points, {'A', 'A', 'A'}};
        flow->must_save = true;
    }
}

static void play(Flow *flow, const Input input[PLAYERS], Buttons pressed) {
    if (pressed & BUTTON_START) {
        flow->effect = &engine_pause;
        enter(flow, FLOW_PAUSE);
        return;
    }
    game_update(flow->game, flow->game->state, input);
    if (flow->game->state->over) {
        flow->effect = &engine_game_over;
        rank(flow);
        enter(flow, FLOW_OVER);
    }
}

static void paused(Flow *flow, Buttons pressed) {
    if (pressed & BUTTON_SELECT) {
        restart(flow, FLOW_PLAY);
    } else if (pressed & BUTTON_START) {
        flow->effect = &engine_pause;
        enter(flow, FLOW_PLAY);
    }
}

static void game_over(Flow *flow, Buttons pressed) {
    if (flow->clock < (pressed & GO ? DEAF_TIME : OVER_TIME)) {
        return;
    }
    if (flow->place < SCORES_KEPT) {
        flow->cursor = 0;
        flow->effect = &engine_record;
        enter(flow, FLOW_INITIALS);
    } else {
        restart(flow, FLOW_TITLE);
    }
}

static void choose_initials(Flow *flow, Buttons pressed) {
    char *letter = &flow->best[flow->place].initials[flow->cursor];
    if (pressed) {
        flow->effect = &engine_move;
        flow->clock = 0;
    }
    if (pressed & BUTTON_UP) {
        *letter = (char)(*letter == 'Z' ? 'A' : *letter + 1);
    } else if (pressed & BUTTON_DOWN) {
        *letter = (char)(*letter == 'A' ? 'Z' : *letter - 1);
    } else if (pressed & (BUTTON_LEFT | BUTTON_B)) {
        flow->cursor = max(flow->cursor - 1, 0);
    } else if (pressed & (BUTTON_RIGHT | BUTTON_A) && flow->cursor < INITIALS - 1) {
        flow->cursor++;
    } else if (pressed & GO || flow->clock >= INITIALS_TIME) {
        flow->effect = &engine_confirm;
        flow->must_save = true;
        enter(flow, FLOW_SCORES);
    }
}

void flow_update(Flow *flow, const Input input[PLAYERS]) {
    const Buttons held = input[0].held | input[1].held;
    const Buttons pressed = input[0].pressed | input[1].pressed;
    flow->effect = NULL;
    flow->restarted = flow->must_save = false;
    flow->game->state->cue_count = 0;
    flow->timing = flow->timing * 33 + held + 1;
    flow->clock++;

    flow->must_leave = (held & LEAVE) == LEAVE && pressed & LEAVE;
    if (flow->must_leave) {
        flow->must_save = flow->phase == FLOW_INITIALS;
    } else if (flow->phase == FLOW_PLAY) {
        play(flow, input, pressed);
    } else if (flow->phase == FLOW_PAUSE) {
        paused(flow, pressed);
    } else if (flow->phase == FLOW_OVER) {
        game_over(flow, pressed);
    } else if (flow->phase == FLOW_INITIALS) {
        choose_initials(flow, pressed);
    } else {
        attract(flow, pressed);
    }
}

void flow_think(Flow *flow) {
    if (flow->phase == FLOW_DEMO) {
        input_advance(&flow->demo[0], flow->game->autoplay(flow->game->state));
    }
}

const Tune *flow_music(const Flow *flow) {
    switch (flow->phase) {
    case FLOW_PLAY:
    case FLOW_PAUSE:
        return flow->game->state->music;
    case FLOW_TITLE:
    case FLOW_DEMO:
        return flow->game->music;
    default:
        return NULL;
    }
}
