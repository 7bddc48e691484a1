// For the whole console: shows 512 sprites on a line over two layers, while the CPU stores to video
// RAM as fast as it can, and then a random scene. It exits only if something is wrong.
#include <stdbool.h>

#include "hal/reg.h"
#include "scenes.h"

enum { BURST_WORDS = 64 };

static uint32_t status(uint32_t mask) {
    return reg_read(VIDEO_STATUS) & mask;
}

static void swap(void) {
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    while (status(VIDEO_STATUS_PENDING)) {
    }
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
}

// Returns whether every store arrived.
static bool store_until_blanking(void) {
    volatile uint32_t *unseen = (uint32_t *)(vram() + CROWD_VRAM_BYTES);
    for (uint32_t pass = 1; !status(VIDEO_STATUS_FRAME); pass++) {
#pragma GCC unroll 64
        for (int i = 0; i < BURST_WORDS; i++)
            unseen[i] = pass;
        if (unseen[pass % BURST_WORDS] != pass)
            return false;
    }
    return true;
}

int main(void) {
    random_seed(3);
    scene_crowd(16);
    swap();
    if (!store_until_blanking() || status(VIDEO_STATUS_OVERFLOW))
        return 1;

    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
    scene_random(vram_bytes());
    swap();
    for (;;)
        cpu_sleep();
}
