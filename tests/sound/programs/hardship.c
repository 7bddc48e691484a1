// Plays a steady tone through all that might break it. With B held it also
// keeps interrupts off for too long, so that the test can see a gap being found.
#include <rvcade.h>
#include <stdio.h>

#include "engine/saves.h"
#include "hal/cart.h"
#include "hal/interrupt.h"
#include "hal/timer.h"
#include "hal/video.h"

enum { TICK_US = 1000, PHASE_FRAMES = 12 };

static const uint8_t art[48 * 1024] CART_DATA = {1};
static uint8_t saved[SAVED_GAME_MOST_BYTES];
static volatile uint32_t next_tick, latest, blankings;

static void tick(void) {
    const uint32_t late = timer_now() - next_tick;
    latest = late > latest ? late : latest;
    interrupt_at(next_tick += TICK_US, tick);
}

static void count_blanking(void) {
    blankings++;
}

static void work_for(uint32_t microseconds) {
    for (int frame = 0; frame < PHASE_FRAMES; frame++) {
        const Input *input = frame_begin();
        const bool were_on = input->held & BUTTON_B && interrupts_hold();
        video_set_colour(1, (uint16_t)frame);
        timer_wait(microseconds + 37 * frame);
        interrupts_release(were_on);
        frame_present();
    }
}

static void load_art(void) {
    static uint8_t piece[4096];
    video_hide();
    for (unsigned at = 0; at < 4 * sizeof art; at += sizeof piece) {
        cart_read(piece, art + at % sizeof art, sizeof piece);
    }
    timer_wait(300000);
}

int main(void) {
    console_start(NULL);
    saves_tidy();
    sound_music(&tones_stream);
    for (int i = 0; i < 7; i++) {
        sound_effect_at(&tones_tone, 0, 8);
    }
    work_for(0);
    next_tick = timer_now() + TICK_US;
    interrupt_at(next_tick, tick);
    interrupt_each_frame(count_blanking);

    work_for(0);
    printf("pictures_on_time %d\n", (int)blankings);
    work_for(12000);
    work_for(35000);
    load_art();
    saved_game_save("hardship", 1, saved, sizeof saved);
    while (saved_game_status("hardship") == SAVE_PENDING) {
        work_for(0);
    }
    saved[0]++;
    saved_game_save("hardship", 1, saved, sizeof saved);
    saves_finish();
    work_for(0);
    printf("saved %d\nlatest_tick_us %d\n", saved_game_status("hardship") == SAVE_DONE,
           (int)latest);
    return 0;
}
