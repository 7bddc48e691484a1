// The mixer's share of the CPU, in percent, by the clocks that sound_tick() takes.
#include <rvcade.h>
#include <stdio.h>

#include "assets/tracker.h"
#include "hal/cart.h"
#include "hal/video.h"

enum { VOICES = 8, SETTLING_FRAMES = 4, STRETCH = 2 * FRAMES_PER_SECOND };

// In the worst stretch of two seconds.
static void report(const char *key, int stretches) {
    static const char probe[4] CART_DATA;
    double worst = 0;
    for (int stretch = -1; stretch < stretches; stretch++) {
        uint32_t busy = 0;
        const uint32_t began = cpu_clocks();
        for (int frame = 0; frame < (stretch < 0 ? SETTLING_FRAMES : STRETCH); frame++) {
            frame_begin();
            video_present();
            const uint32_t before = cpu_clocks();
            sound_tick();
            busy += cpu_clocks() - before;
        }
        const double share = 100.0 * busy / (cpu_clocks() - began);
        worst = stretch >= 0 && share > worst ? share : worst;
    }
    const int hundredths = (int)(100 * worst + 0.5);
    printf("mixer_%s%s_percent %d.%02d\n", key, cart_holds(probe) ? "_flash" : "", hundredths / 100,
           hundredths % 100);
    sound_reset();
}

static void play(const Tune *tune, int voices, int cents) {
    while (voices--) {
        sound_effect_at(tune, cents, 100);
    }
}

int main(void) {
    console_start(NULL);
    play(&tones_tone, VOICES, 0);
    report("eight", 1);
    play(&tones_low, VOICES, 0);
    report("eight_11khz", 1);
    play(&tones_tone, VOICES, 1200);
    report("eight_octave_up", 1);
    sound_music(&tones_stream);
    report("stream", 1);
    sound_music(&tones_stream);
    play(&tones_tone, VOICES - 1, 0);
    report("stream_and_seven", 1);
    sound_music(&tracker_song);
    report("module", 8);
    return 0;
}
