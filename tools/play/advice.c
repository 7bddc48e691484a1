// The warnings of `make play`.
#include "play/advice.h"

#include <inttypes.h>
#include <stdio.h>

#include "hal/reg.h"

static struct Said {
    bool crowded_line, full_list, slow, null, unseen;
} said;

void advise_on_sprites(const VideoModel *video, long frame) {
    // The driver's count is one too many if it has left sprites out.
    const unsigned count = FROM_FIELD(VIDEO_SPRITES_COUNT, video->shown.sprites);
    const unsigned listed = video_model_sprites(video);
    for (unsigned y = 0; y < VIDEO_HEIGHT && !said.crowded_line; y++) {
        said.crowded_line = video_model_overflows(video, y);
        if (said.crowded_line) {
            fprintf(stderr,
                    "frame %ld: line %u is over the sprite budget, so only the first %u of %u "
                    "sprites are drawn there; put fewer or narrower sprites on it\n",
                    frame, y, video->sprites_kept[y], listed);
        }
    }
    if (count > listed && !said.full_list) {
        said.full_list = true;
        fprintf(stderr,
                "frame %ld: there are more than %d sprites, so the later ones are left out; draw "
                "fewer, and remember that each letter is one\n",
                frame, SPRITE_COUNT);
    }
}

void advise_on_speed(long frame, uint64_t cycles, uint64_t picture_cycles) {
    if (!said.slow) {
        said.slow = true;
        fprintf(stderr,
                "frame %ld: it took %" PRIu64 " cycles, and a picture lasts %" PRIu64
                ", so the game falls below 60 Hz, as it will on a board; PROFILE=1 shows where\n",
                frame, cycles, picture_cycles);
    }
}

void advise_on_null(const char *function, uint32_t pc, uint32_t address) {
    if (!said.null) {
        said.null = true;
        fprintf(
            stderr,
            "warning: %s, at 0x%08x, reads through a null pointer (address %u) and gets the boot "
            "ROM; CHECKED=1 finds the line\n",
            function, pc, address);
    }
}

void advise_on_window(void) {
    if (!said.unseen) {
        said.unseen = true;
        fputs("the program is drawing, with no window; SHOW=1 opens one, and FRAMES=n stops it\n",
              stderr);
    }
}

void advice_forget(void) {
    said = (struct Said){0};
}
