// An eight-channel module, with recorded effects over it. The sounds are files in roms/tracker/.
#include <rvcade.h>

enum { METERS = 8, LAMPS = 14, MOST_REVS = 2400 };

static void draw_meter(int x, int level) {
    for (int i = 0; i < LAMPS; i++) {
        const int colour = i < LAMPS - 6 ? 1 : i < LAMPS - 2 ? 2 : 3;
        draw_sprite(&tracker_lamp, level > i * i ? colour : 0, x, 310 - 16 * i, 0);
    }
}

int main(void) {
    static const int scale[] = {-1200, -900, -500, -200, 0, 300}; // in cents
    int levels[METERS] = {0}, revs = 0, strokes = 0;
    bool paused = false;
    console_start(&tracker_assets);
    sound_music(&tracker_song);
    for (;;) {
        const Input *input = frame_begin();
        if (input->pressed & BUTTON_START) {
            sound_pause(paused = !paused);
        }
        if (input->pressed & BUTTON_A) {
            sound_effect_at(&tracker_bell, scale[strokes++ % COUNT_OF(scale)], 70);
        }
        if (input->pressed & BUTTON_B) {
            sound_effect(&tracker_boom);
        }

        revs = clamp(revs + (input->held & BUTTON_UP ? 20 : -30), 0, MOST_REVS);
        sound_pitch(&tracker_motor, revs);
        if (!revs) {
            sound_stop(&tracker_motor);
        } else if (!sound_playing(&tracker_motor)) {
            sound_effect(&tracker_motor);
        }

        for (int i = 0; i < METERS; i++) {
            levels[i] = max(levels[i] * 15 / 16, 10 * sound_meter(i));
            draw_meter(72 + 64 * i, levels[i]);
        }
        draw_text(320, 60, "Night bus", (paused ? INK_DIM : INK_GOLD) | TEXT_CENTRED);
        draw_text(72, 360, "A: bell    Up:    motor\nB: boom    Start: pause", INK_WHITE);
        frame_present();
    }
}
