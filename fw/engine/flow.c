#include "engine/flow.h"

#include <string.h>

#include "engine/saves.h"

enum { LEAVE = BUTTON_SELECT | BUTTON_START };

void flow_enter(Flow *flow, Phase phase) {
    flow->phase = phase;
    flow->clock = 0;
}

void flow_restart(Flow *flow, Phase phase, void (*restore)(const Game *game)) {
    const Game *game = flow->game;
    saves_read_only = phase != FLOW_PLAY;
    game_clear(game, game->state, flow->timing);
    if (restore) {
        restore(game);
    }
    game->start(game->state);
    flow->restarted = true;
    flow->effect = phase == FLOW_PLAY ? &engine_start : NULL;
    flow_enter(flow, phase);
}

void flow_play(Flow *flow, const Input input[PLAYERS], Buttons pressed) {
    const Round *round = flow->game->state;
    if (pressed & BUTTON_START && !game_is_joined(flow->game, round, input)) {
        flow->effect = &engine_pause;
        flow_enter(flow, FLOW_PAUSE);
        return;
    }
    game_update(flow->game, flow->game->state, input);
    if (round->over) {
        flow->effect = round->won ? &engine_record : &engine_game_over;
        flow_enter(flow, FLOW_OVER);
    }
}

void flow_start(Flow *flow, const Game *game) {
    memset(flow, 0, sizeof *flow);
    flow->game = game;
    game->flow->start(flow);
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
    if (!flow->must_leave) {
        flow->game->flow->update(flow, input, pressed);
    } else if (flow->game->flow->leave) {
        flow->game->flow->leave(flow);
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
    case FLOW_OVER:
        return flow->game->state->won ? flow->game->state->music : NULL;
    default:
        return NULL;
    }
}
