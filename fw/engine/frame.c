#include "engine/frame.h"

#include RVCADE_ASSETS
#include "engine/players.h"
#include "engine/saves.h"
#include "engine/scene.h"
#include "engine/scene_parts.h"
#include "engine/sound.h"
#include "hal/input.h"
#include "hal/library.h"
#include "hal/panel.h"
#include "hal/stack.h"
#include "hal/video.h"

// So that a program which saves nothing holds none of that code.
#pragma weak saves_finish
#pragma weak saves_poll

static Controls controls;
static bool started, leaving;

void console_start(const Assets *assets) {
    sound_reset();
    panel_clear();
    video_reset();
    load_assets(&engine_assets);
    if (assets) {
        load_assets(assets);
    }
    started = true;
}

// A game from the library has had the frame of its Select + Start, in which to save.
static void return_to_launcher(void) {
    if (saves_finish) {
        saves_finish();
    }
    library_restart(reg_read(SYSTEM_BOOT) & SYSTEM_BOOT_BLOCK);
}

const Input *frame_begin(void) {
    Buttons down[PLAYERS];
    REQUIRE(started, "call console_start first");
    if (leaving) {
        return_to_launcher();
    }
    video_begin_frame();
    input_read(down);
    controls_advance(&controls, down);
    return controls.players;
}

void frame_present(void) {
    if (art_before_present) {
        art_before_present();
    }
    video_present();
    // The picture has begun, so these take none of the next blanking.
    stack_check();
    const Buttons held = controls.players[0].held | controls.players[1].held;
    leaving = !(~held & (BUTTON_SELECT | BUTTON_START)) && library_started_this();
    sound_tick();
    if (saves_poll) {
        saves_poll();
    }
}
