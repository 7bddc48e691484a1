#include "model/save_memory.h" // before cmocka makes fail() a macro

#include "support/rig_flow.h"

#include <stdlib.h>
#include <string.h>

#include "engine/frame.h"
#include "engine/kit/stages.h"
#include "engine/motion.h"
#include "engine/saves.h"
#include "engine/scene.h"
#include "hal/mistake.h"
#include "support/players.h"

enum { SHORT_SOAK = 20000, LONG_SOAK = 1000000, DRAW_EVERY = 16 };

static struct {
    const Game *game;
    Round *round;
    Input input[PLAYERS];
    Flow flow; // without a game, unless the rig was switched on
} rig;

void rig_start(const Game *game, void *state, uint32_t seed) {
    memset(&rig, 0, sizeof rig);
    rig.game = game;
    rig.round = state;
    game_start(game, state, seed);
}

void *rig_switch_on(const Game *game) {
    saves_finish();
    saves_reset();
    memset(&rig, 0, sizeof rig);
    rig.game = game;
    rig.round = game->state;
    flow_start(&rig.flow, game);
    game->flow->load(&rig.flow);
    return game->state;
}

Phase rig_phase(void) {
    return rig.flow.game ? rig.flow.phase : rig.round->over ? FLOW_OVER : FLOW_PLAY;
}

void rig_hold(Buttons buttons, int frames) {
    rig_hold_both(buttons, 0, frames);
}

void rig_hold_both(Buttons pad1, Buttons pad2, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        input_advance(&rig.input[0], pad1);
        input_advance(&rig.input[1], pad2);
        if (rig.flow.game) {
            flow_update(&rig.flow, rig.input);
            rig.game->flow->store(&rig.flow);
            flow_think(&rig.flow);
        } else {
            game_update(rig.game, rig.round, rig.input);
        }
    }
}

void rig_choose(Buttons buttons) {
    rig_hold(0, 1);
    rig_hold(buttons, 1);
    rig_hold(0, SECONDS(1));
}

void rig_autoplay(void) {
    REQUIRE(rig.game->autoplay, "rig_autoplay: an ADVENTURE has no automatic player");
    rig_hold(rig.game->autoplay(rig.round), 1);
}

void rig_play_expert(int frames) {
    Buttons *plan = calloc(frames, sizeof *plan);
    const long planned = expert_plan(rig.game, rig.round, plan, frames);
    rig.input[0] = (Input){0};
    for (long frame = 0; frame < planned; frame++) {
        rig_hold(plan[frame], 1);
    }
    free(plan);
}

void rig_play_human(int frames) {
    Human *human =
        human_new(rig.game, rig.round, rig.round->frame + random_next(&rig.round->random));
    for (; frames > 0 && !is_played_out(rig.game, rig.round); frames--) {
        rig_hold(human_choose(human, rig.round), 1);
    }
    free(human);
}

void rig_skip_to(int level) {
    REQUIRE(rig.game->stages, "rig_skip_to: give GAME() its .stages");
    while (rig.round->level < level && !rig.round->over) {
        stage_clear(rig.round);
        rig_hold(0, 1);
    }
}

bool rig_heard(const Tune *effect) {
    for (int i = 0; i < rig.round->cue_count; i++) {
        if (rig.round->cues[i] == effect) {
            return true;
        }
    }
    return false;
}

static void present(void) {
    frame_begin();
    if (rig.flow.game) {
        flow_draw(&rig.flow);
    } else {
        rig.game->draw(rig.round);
    }
    frame_present();
}

void rig_draw(void) {
    static SaveMemory kept;
    kept = *machine_saves();
    machine_reset();
    *machine_saves() = kept;
    console_start(rig.game->assets);
    present();
}

void rig_soak(const Game *game, void *state, void (*check)(void)) {
    const long frames = rig_long_run ? LONG_SOAK : SHORT_SOAK;
    Random random = random_from(1);
    Buttons buttons = 0, second = 0;
    int skill = 0; // in every four stretches of input, how many the automatic player takes
    bool automatic = false;
    for (long frame = 0; frame < frames; frame++) {
        if (frame == 0 || rig.round->over) {
            rig_start(game, state, random_next(&random));
            if (game->stages) {
                rig_skip_to(random_below(&random, 2 * game->stages->count));
            }
            rig_draw();
            skill = random_one_in(&random, 4) ? 3 : 0;
        }
        if (random_one_in(&random, 12)) {
            buttons = (Buttons)random_next(&random);
            second =
                (Buttons)random_next(&random) & (random_one_in(&random, 50) ? ~0 : ~BUTTON_START);
            automatic = random_below(&random, 4) < skill && game->autoplay;
        }
        const Round before = *rig.round;
        rig_hold_both(automatic ? game->autoplay(state) : buttons, second, 1);
        assert_in_range(rig.round->score, 0, round_top_score(rig.round));
        check();
        if (rig.round->scene != before.scene) {
            forget_map();
        }
        if (frame % DRAW_EVERY == 0) {
            present();
        }
    }
}

const Screen *rig_screen(void) {
    static Screen screen;
    machine_draw(screen);
    return (const Screen *)&screen;
}

int rig_count(int x, int y, int width, int height, uint16_t rgb) {
    const Screen *screen = rig_screen();
    int count = 0;
    for (int i = 0; i < width * height; i++) {
        count += (*screen)[y + i / width][x + i % width] == rgb;
    }
    return count;
}

uint32_t rig_hash(int x, int y, int width, int height) {
    const Screen *screen = rig_screen();
    uint32_t hash = 0;
    for (int i = 0; i < width * height; i++) {
        hash = (hash ^ (*screen)[y + i / width][x + i % width]) * 16777619u + 1;
    }
    return hash;
}
