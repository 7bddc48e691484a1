// Never sleeps and never waits: it sorts and divides for ever, behind two layers and 128 sprites.
#include "hal/reg.h"
#include "support/random.h"

enum { NUMBERS = 64, SPRITES = 128 };

static volatile uint32_t result;

static void sort_some(void) {
    uint32_t numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        const uint32_t number = random_word();
        int at = i;
        for (; at > 0 && numbers[at - 1] > number; at--) {
            numbers[at] = numbers[at - 1];
        }
        numbers[at] = number;
    }
    result = numbers[NUMBERS - 1] / (numbers[0] | 1);
}

static void draw(uint32_t frame) {
    for (uint32_t i = 0; i < SPRITES; i++) {
        reg_write(SPRITE_PLACE + i * SPRITE_STRIDE,
                  TO_FIELD(SPRITE_PLACE_X, (37 * i + frame) % 640) |
                      TO_FIELD(SPRITE_PLACE_Y, 11 * i % 480));
        reg_write(SPRITE_LOOK + i * SPRITE_STRIDE,
                  i | TO_FIELD(SPRITE_LOOK_WIDTH, 1) | TO_FIELD(SPRITE_LOOK_HEIGHT, 1));
    }
    for (uint32_t layer = 0; layer < 2; layer++) {
        reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE, VIDEO_LAYER_ENABLE | VIDEO_LAYER_BIG);
        reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE, frame << layer);
    }
    reg_write(VIDEO_SPRITES, SPRITES);
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
}

int main(void) {
    for (unsigned i = 0; i < VRAM_BYTES / 4; i++) {
        ((uint32_t *)vram())[i] = random_word();
        reg_write(PALETTE_COLOUR + 4 * (i % (PALETTE_COUNT * PALETTE_COLOURS)), random_word());
    }
    for (uint32_t frame = 0;; sort_some()) {
        if (!(reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING)) {
            draw(frame++);
        }
    }
}
