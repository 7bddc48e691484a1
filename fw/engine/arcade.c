// The flow round a GAME: title, demo, play, pause, game over, initials and best scores.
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
    REPEAT_AFTER = MILLISECONDS(350),
    REPEAT_EVERY = MILLISECONDS(100),
    GO = BUTTON_A | BUTTON_START,
};

static void restart(Flow *flow, Phase phase) {
    flow_restart(flow, phase, NULL);
    memset(flow->demo, 0, sizeof flow->demo);
    flow->place = SCORES_KEPT;
}

static void start(Flow *flow) {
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
// A game that is given up counts too.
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

static void paused(Flow *flow, Buttons pressed) {
    if (pressed & BUTTON_SELECT) {
        rank(flow);
        restart(flow, FLOW_PLAY);
    } else if (pressed & BUTTON_START) {
        flow->effect = &engine_pause;
        flow_enter(flow, FLOW_PLAY);
    }
}

static void game_over(Flow *flow, Buttons pressed) {
    if (flow->clock < (pressed & GO ? DEAF_TIME : OVER_TIME)) {
        return;
    }
    if (flow->place < SCORES_KEPT) {
        flow->cursor = 0;
        flow->effect = &engine_record;
        flow_enter(flow, FLOW_INITIALS);
    } else {
        restart(flow, FLOW_TITLE);
    }
}

static void choose_initials(Flow *flow, Buttons held, Buttons pressed) {
    char *letter = &flow->best[flow->place].initials[flow->cursor];
    if (pressed) {
        flow->effect = &engine_move;
        flow->clock = 0;
    } else if (held & (BUTTON_UP | BUTTON_DOWN) && flow->clock >= REPEAT_AFTER) {
        pressed = held & (BUTTON_UP | BUTTON_DOWN);
        flow->effect = &engine_move;
        flow->clock = REPEAT_AFTER - REPEAT_EVERY;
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
        flow_enter(flow, FLOW_SCORES);
    }
}

static void update(Flow *flow, const Input input[PLAYERS], Buttons pressed) {
    if (flow->phase == FLOW_PLAY) {
        flow_play(flow, (Input[PLAYERS]){input[flow->swapped], input[!flow->swapped]}, pressed);
        if (flow->phase == FLOW_OVER) {
            rank(flow);
        }
    } else if (flow->phase == FLOW_PAUSE) {
        paused(flow, pressed);
    } else if (flow->phase == FLOW_OVER) {
        game_over(flow, pressed);
    } else if (flow->phase == FLOW_INITIALS) {
        choose_initials(flow, input[0].held | input[1].held, pressed);
    } else {
        flow->swapped = flow->game->pads == SECOND_JOINS && !(input[0].pressed & GO);
        attract(flow, pressed);
    }
}

static void leave(Flow *flow) {
    flow->must_save = flow->phase == FLOW_INITIALS;
    if (flow->phase == FLOW_PLAY || flow->phase == FLOW_PAUSE) {
        rank(flow);
    }
}

static void load(Flow *flow) {
    scores_load(flow->game->id, flow->best);
}

static void store(Flow *flow) {
    if (flow->game->after_frame) {
        const bool moves = flow->phase == FLOW_PLAY || flow->phase == FLOW_DEMO;
        flow->game->after_frame(flow->game->state, moves && !flow->must_leave);
    }
    if (flow->must_save) {
        scores_save(flow->game->id, flow->best);
    }
    const ScoresStatus status = scores_status_of(flow->game->id);
    if (status != SCORES_SAVING) {
        flow->unsaved = status == SCORES_NOT_SAVED;
    }
}

const FlowKind arcade_flow = {start, update, arcade_draw, load, store, leave};
