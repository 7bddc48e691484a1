// Prints its scores and dino's best, each change of the pads and every hundredth frame. Select adds
// the number that the first pad's other buttons make to the scores, and prints how saving that
// went.
#include <stdio.h>

#include "engine/scores.h"
#include "hal/reg.h"
#include "hal/video.h"

static Score table[SCORES_KEPT];

static void add_score(int points) {
    int place = SCORES_KEPT - 1;
    for (; place > 0 && table[place - 1].points < points; place--) {
        table[place] = table[place - 1];
    }
    table[place] = (Score){points, {'A', 'D', 'A'}};
    scores_save("keeper", table);
    while (scores_status() == SCORES_SAVING) {
        video_begin_frame();
        video_present();
        scores_poll();
    }
    puts(scores_status() == SCORES_SAVED ? "saved" : "not saved");
}

int main(void) {
    scores_load("keeper", table);
    printf("scores %d %d %d\n", table[0].points, table[1].points, table[2].points);
    Score others[SCORES_KEPT];
    scores_load("dino", others);
    printf("dino %d\n", others[0].points);
    video_reset();
    for (unsigned frame = 1, before = 0;; frame++) {
        video_begin_frame();
        const unsigned pads = reg_read(INPUT_PADS);
        video_present();
        if (pads != before) {
            printf("pads %04x\n", pads);
        }
        if (pads & ~before & INPUT_BUTTON_SELECT) {
            add_score(pads & INPUT_PADS_ONE & ~INPUT_BUTTON_SELECT);
        }
        if (frame % 100 == 0) {
            printf("frame %u\n", frame);
        }
        before = pads;
    }
}
