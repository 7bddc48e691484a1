// Shades the backdrop in 16 bands, by changing its colour from the timer's interrupt.
#include "hal/interrupt.h"
#include "hal/timer.h"
#include "hal/video.h"

enum { BANDS = 16, BAND_MICROSECONDS = 900 };

static uint32_t band, next_band;

static void shade(void) {
    reg_write(PALETTE_COLOUR, 0x111 * band);
    if (++band < BANDS) {
        next_band += BAND_MICROSECONDS;
        interrupt_at(next_band, shade);
    }
}

int main(void) {
    video_reset();
    reg_write(PALETTE_COLOUR, 0);
    for (;;) {
        video_begin_frame();
        video_present();
        band = 0;
        next_band = timer_now();
        shade();
    }
}
