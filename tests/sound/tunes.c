// Compiles tunes for the tests, catching the compiler's failures.
#include "sound/tunes.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sound/tune.h"
#include "engine/sound.h"
#include "hal/reg.h"
#include "model/audio.h"
#include "model/machine.h"

// LeakSanitizer's, whose header clang-tidy does not find.
void __lsan_disable(void);
void __lsan_enable(void);

static Compiled compiled;
static jmp_buf failed;

static void keep(void *context, const char *name, const uint8_t *bytes, size_t size) {
    (void)context;
    if (compiled.count == MOST_TUNES)
        return;
    int index = compiled.count++;
    compiled.tunes[index].bytes = memcpy(allocate(size, 1), bytes, size);
    compiled.sizes[index] = size;
    snprintf(compiled.names[index], sizeof *compiled.names, "%s", name ? name : "");
}

static void catch_failure(const char *line) {
    snprintf(compiled.error, sizeof compiled.error, "%s", line);
    longjmp(failed, 1);
}

const Compiled *compile_bytes(const void *bytes, size_t size) {
    for (int i = 0; i < compiled.count; i++)
        free((void *)compiled.tunes[i].bytes);
    compiled = (Compiled){0};

    // A failure ends the real program, so it frees nothing.
    __lsan_disable();
    fail_hook = catch_failure;
    if (!setjmp(failed)) {
        Text text = text_from("t.tune", bytes, size);
        tune_compile_text(&text, keep, NULL);
        text_close(&text);
    }
    fail_hook = NULL;
    __lsan_enable();
    return &compiled;
}

const Compiled *compile(const char *text) {
    return compile_bytes(text, strlen(text));
}

void play_all(const Compiled *result) {
    enum { FRAMES = 30 * 60 };
    sound_reset();
    for (const Tune *tune = result->tunes; tune < result->tunes + result->count; tune++) {
        sound_music(tune);
        for (int frame = 0; frame < FRAMES && sound_playing(tune); frame++)
            sound_tick();
    }
}

double voice_hertz(unsigned voice) {
    uint32_t pitch = machine_written(AUDIO_PITCH + voice * AUDIO_STRIDE);
    return FROM_FIELD(AUDIO_PITCH_STEP, pitch) * AUDIO_SAMPLE_HZ / (1 << AUDIO_PHASE_BITS);
}

unsigned voice_volume(unsigned voice) {
    return FROM_FIELD(AUDIO_TONE_VOLUME, machine_written(AUDIO_TONE + voice * AUDIO_STRIDE));
}
