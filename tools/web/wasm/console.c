// The emulator, with its picture and sound as a browser takes them.
#include <stdio.h>
#include <string.h>

#include "boot/protocol.h"
#include "cart/slot.h"
#include "web/wasm/page.h"

enum {
    COLOURS = 1 << 12,
    MOST_SAMPLES = 2048,                    // more than a picture's worth
    SLICE_CLOCKS = SYSTEM_CLOCK_HZ / 10000, // less than any flash takes to program a page
    // Less than a program needs to read a page back, so it never sees a save that is not yet kept.
    PROGRAMMING_SLICE_CLOCKS = 100,
};

Bundle *bundle;
Emulator console;

static uint16_t picture[VIDEO_HEIGHT][VIDEO_WIDTH];
static uint32_t rgba_of[COLOURS], pixels[VIDEO_HEIGHT][VIDEO_WIDTH];
static float samples[MOST_SAMPLES];
static size_t sample_count;

void *bundle_room(size_t bytes) {
    return bundle = allocate(bytes, 1);
}

Cartridge bundle_cartridge(void) {
    return cartridge_parse("this game", (Bytes){bundle->cartridge, bundle->cartridge_bytes, 0});
}

void console_start(void) {
    const Cartridge cartridge = bundle_cartridge();
    slot_admit(&cartridge, &bundle->board);
    emulator_power_up(&console, bundle->board, bundle->rom, sizeof bundle->rom);
    memcpy(console.ram + IMAGE_BASE, cartridge.image, cartridge.header.image.bytes);
    slot_fit_flash(&console.saves.flash, &bundle->board, &cartridge);
    for (uint32_t rgb = 0; rgb < COLOURS; rgb++) {
        rgba_of[rgb] = (rgb >> 8 | (rgb >> 4 & 15) << 8 | (rgb & 15) << 16 | 15u << 24) * 0x11;
    }
}

double console_sample_hz(void) {
    return AUDIO_SAMPLE_HZ;
}

double console_picture_ms(void) {
    return 1000.0 * emulator_picture_clocks(&console) / SYSTEM_CLOCK_HZ;
}

static void keep_sample(int16_t sample) {
    if (sample_count < MOST_SAMPLES) {
        samples[sample_count++] = (float)sample / -(float)INT16_MIN;
    }
}

static void print(uint8_t byte) {
    putchar(byte);
}

bool console_run(uint32_t pads) {
    static const EmulatorHost host = {.picture = picture, .sample = keep_sample, .serial = print};
    emulator_relatch(&console, pads);
    while (!save_memory_has_changed(&console.saves)) {
        const struct FlashState *flash = &console.saves.flash.state;
        const int slice = flash->busy && !flash->erasing ? PROGRAMMING_SLICE_CLOCKS : SLICE_CLOCKS;
        if (emulator_run(&console, &host, console.now + slice)) {
            fflush(stdout);
            return true;
        }
    }
    return false;
}

const uint32_t *console_pixels(void) {
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            pixels[y][x] = rgba_of[picture[y][x] % COLOURS];
        }
    }
    return pixels[0];
}

size_t console_take_samples(void) {
    const size_t count = sample_count;
    sample_count = 0;
    return count;
}

const float *console_samples(void) {
    return samples;
}
