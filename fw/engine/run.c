// Runs a game's flow on the console: the one place where rules meet the hardware.
#include "engine/flow.h"
#include "engine/frame.h"
#include "engine/saves.h"
#include "engine/scene.h"
#include "engine/sound.h"
#include "hal/mistake.h"
#include "hal/panel.h"
#include "hal/video.h"

static void play_sound(const Flow *flow, const Tune **playing) {
    const Tune *music = flow_music(flow);
    if (music != *playing || (flow->restarted && flow->phase == FLOW_PLAY)) {
        sound_music(music);
        *playing = music;
    }
    sound_pause(flow->phase == FLOW_PAUSE);
    if (flow->effect) {
        sound_effect(flow->effect);
    }
    const Round *round = flow->game->state;
    for (int i = 0; i < round->cue_count; i++) {
        sound_effect(round->cues[i]);
    }
}

void game_run(const Game *game) {
    const Round *round = game->state;
    const Tune *playing = NULL;
    Flow flow;
    REQUIRE(game->id && game->title, "GAME needs .id and .title");
    saves_tidy();
    console_start(game->assets);
    flow_start(&flow, game);
    game->flow->load(&flow);

    while (!flow.must_leave) {
        const uint8_t scene = round->scene;
        flow_update(&flow, frame_begin());
        if (flow.restarted || round->scene != scene) {
            forget_map();
        }
        flow_draw(&flow);
        play_sound(&flow, &playing);
        frame_present();

        if (flow.phase == FLOW_TITLE) {
            panel_show(flow.best[0].points, 0);
        } else {
            panel_show(round->score, round->lives);
        }
        game->flow->store(&flow);
        flow_think(&flow);
    }
    saves_read_only = false;
}
