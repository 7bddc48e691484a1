// Prints the best score, and saves one better. It uses every chip that a board has on its pins.
#include <stdio.h>

#include "engine/scores.h"
#include "hal/codec.h"
#include "hal/hardware.h"
#include "hal/video.h"

int main(void) {
    Score table[SCORES_KEPT];
    scores_load("scorer", table);
    printf("best %u\n", table[0].points);
    table[0] = (Score){table[0].points + 1, {'A', 'B', 'C'}};
    scores_save("scorer", table);

    if (hardware_has(FACTS_HAS_CODEC)) {
        codec_start();
    }
    video_reset();
    video_set_colour(0, 0x00f);
    for (;;) {
        video_begin_frame();
        video_present();
        scores_poll();
    }
}
