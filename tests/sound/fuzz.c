// fuzz ROUNDS FILE...: compiles the files again and again, each time with a few bytes changed, and
// plays the result. A run may be refused. It may not crash, run away, or leave an offset.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "assets/names.h"
#include "assets/sound/sound_on_host.h"
#include "common/file.h"
#include "engine/sound.h"
#include "sound/studio.h"
#include "support/random.h"

enum { REFUSED = 42, CPU_SECONDS = 120, HEADER_BYTES = 400 };

static void on_refusal(const char *line) {
    _exit(*line ? REFUSED : EXIT_FAILURE);
}

// Half of the changes are to the header, and half are to a value that is at some limit.
static void mutate(Bytes *bytes) {
    static const uint8_t edges[] = {0, 1, 2, 0x10, 0x40, 0x7f, 0x80, 0xff};
    const uint32_t at =
        random_below(random_below(2) ? MIN(bytes->size, HEADER_BYTES) : bytes->size);
    bytes->data[at] = random_below(2) ? edges[random_below(sizeof edges)] : random_word();
    if (random_below(40) == 0)
        bytes->size = at + 1;
}

static bool ends_in_silence(const char *path) {
    static const char *const recordings[] = {"", "loop", "once bits 4", "loop 1ms rate 2000"};
    static const char *const modules[] = {"", "", "once cpu 1", "record rate 4000"};
    const ArtSound sound =
        studio_compile(path, (is_module(path) ? modules : recordings)[random_below(4)]);
    const Tune *tune = sound_on_host(&sound);
    studio_reset(NULL);
    sound_music(tune);
    for (int i = 0; i < 8; i++) {
        sound_pitch(tune, (int)random_below(6000) - 2000);
        sound_volume(tune, (int)random_below(250));
        if (!sound.facts.is_score)
            sound_effect_at(tune, (int)random_below(8000) - 4000, 200);
        studio_play(6);
    }
    sound_reset();
    studio_play(4);
    return *studio_play(1) == 0;
}

int main(int argc, char **argv) {
    if (argc < 3)
        fail("usage: %s ROUNDS FILE...", argv[0]);
    const long rounds = strtol(argv[1], NULL, 10);
    long compiled = 0;
    for (long round = 0; round < rounds; round++) {
        random_seed(round + 1);
        const char *seed = argv[2 + round % (argc - 2)], *path = studio_path(base_name(seed));
        Bytes bytes = file_read(seed);
        for (int count = 1 + (int)random_below(8); count; count--)
            mutate(&bytes);
        file_write(path, bytes.data, bytes.size);
        free(bytes.data);
        if (fork() == 0) {
            setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS});
            fail_hook = on_refusal;
            _exit(!ends_in_silence(path));
        }
        int status = 0;
        if (wait(&status) < 0 || (status && WEXITSTATUS(status) != REFUSED)) {
            fprintf(stderr, "%s: round %ld went wrong on this\n", path, round);
            _exit(EXIT_FAILURE); // which keeps the file
        }
        compiled += !status;
    }
    printf("fuzz: %ld mutated sounds played and %ld were refused\n", compiled, rounds - compiled);
    return 0;
}
