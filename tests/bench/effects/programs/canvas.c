// Prints what the canvas's calls cost, as `key value` lines.
#include <rvcade_kit.h>

#include "../../programs/measure.h"

static uint8_t block[64][64];

static void plot(void) {
    for (int i = 0; i < 1000; i++) {
        canvas_pixel(i & 255, i & 127, CANVAS_RED);
    }
}

// A rectangle whose edges are within words, which is the slow case.
static void measure_fill_rate(void) {
    const int width = CANVAS_WIDTH - 6, height = CANVAS_HEIGHT - 6;
    const uint32_t began = cpu_clocks();
    canvas_fill_rectangle(3, 3, width, height, CANVAS_BLUE);
    const uint32_t cycles = cpu_clocks() - began;
    if (canvas_pixel_at(3, 3) == CANVAS_BLUE &&
        canvas_pixel_at(width + 2, height + 2) == CANVAS_BLUE) {
        printf("canvas_fill_mpixels_per_s %lu\n",
               (unsigned long)(width * height * (SYSTEM_CLOCK_HZ / 1000000) / cycles));
    }
}

int main(void) {
    for (int i = 0; i < 64 * 64; i++) {
        block[i / 64][i % 64] = 1 + i % 15;
    }
    console_start(&spin_assets);
    canvas_start();
    MEASURE("canvas_catch_up", canvas_pixel(0, 0, CANVAS_RED));
    MEASURE("canvas_clear", canvas_clear(CANVAS_NAVY));
    measure_fill_rate();
    MEASURE("canvas_1000_pixels", plot());
    MEASURE("canvas_line", canvas_line(0, 0, 319, 239, CANVAS_RED));
    MEASURE("canvas_circle", canvas_circle(160, 120, 100, CANVAS_RED));
    MEASURE("canvas_fill_circle", canvas_fill_circle(160, 120, 100, CANVAS_RED));
    MEASURE("canvas_blit", canvas_blit(block[0], 3, 3, 64, 64));
    canvas_sprite(&spin_brass, 0, 3, 3, 0); // which matches its colours
    MEASURE("canvas_sprite", canvas_sprite(&spin_brass, 0, 3, 3, 0));
    MEASURE("canvas_32_letters",
            canvas_text(3, 3, "Sphinx-of-black-quartz,judge-me!", CANVAS_WHITE));
    return 0;
}
