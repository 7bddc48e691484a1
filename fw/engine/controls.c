#include "engine/controls.h"

#include "engine/players.h"

static Buttons cancel(Buttons down, Buttons opposites) {
    return (down & opposites) == opposites ? down & ~opposites : down;
}

void input_advance(Input *input, Buttons down) {
    down = cancel(cancel(down, BUTTON_LEFT | BUTTON_RIGHT), BUTTON_UP | BUTTON_DOWN);
    input->pressed = down & ~input->held;
    input->released = input->held & ~down;
    input->held = down;
}

void controls_advance(Controls *controls, const Buttons down[PLAYERS]) {
    for (int player = 0; player < PLAYERS; player++) {
        uint8_t *calm = &controls->calm_frames[player];
        if (*calm == CALM_FRAMES) {
            input_advance(&controls->players[player], down[player]);
        } else {
            *calm = down[player] & (BUTTON_A | BUTTON_START) ? 0 : *calm + 1;
        }
    }
}
