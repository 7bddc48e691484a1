// Alternates between two pictures, in frames of given lengths. It first shows each as a load, which
// no deadline can spoil, for the others to be compared with.
//
// The UART gives it a number a line: a Changes; the cycles to work after each video_present(); the
// cycles that each timer and frame interrupt takes, or 0 for none; each frame's cycles from
// video_begin_frame() to video_present(); and 0.
#include <stdio.h>

#include "engine/effects/canvas.h"
#include "engine/effects/raster.h"
#include "hal/interrupt.h"
#include "hal/timer.h"
#include "hal/video.h"

typedef enum { ONLY_SPRITES = 1, FEW_CHANGES, MOST_CHANGES, EFFECTS } Changes;

enum {
    COLUMNS = 40, // of 16x16 tiles, which fill the screen
    CELLS = 1200,
    COLOURS = 256,
    FEW = 8,
    MAP_ADDRESS = 1024,
    MAP_COLUMNS = 64,
    FIRST_ROW_SHOWN = 3, // in every mode
    MOST_FRAMES = 4096,
    TICK_MICROSECONDS = 1009,
};

// A board with no RAM to lend has no room for a canvas.
#ifdef NO_CANVAS
#define EFFECTS_FIT false
#else
#define EFFECTS_FIT true
#endif

static int16_t waves[2][VIDEO_HEIGHT];
static uint32_t handler_cycles;

static void work_until(uint32_t began, uint32_t cycles) {
    while (cpu_clocks() - began < cycles) {
    }
}

static void handle(void) {
    work_until(cpu_clocks(), handler_cycles);
}

static void tick(void) {
    interrupt_at(timer_now() + TICK_MICROSECONDS, tick);
    handle();
}

static unsigned read_number(void) {
    unsigned number = 0;
    for (int digit; (digit = getchar()) != '\n';) {
        number = 10 * number + (unsigned)(digit - '0');
    }
    return number;
}

static void change(unsigned cells, unsigned colours, unsigned picture) {
    for (unsigned i = 0, row = FIRST_ROW_SHOWN, column = 0; i < cells; i++) {
        video_set_vram(MAP_ADDRESS + 2 * (row * MAP_COLUMNS + column),
                       (uint16_t)TO_FIELD(VIDEO_TILE_PALETTE, i + picture));
        if (++column == COLUMNS) {
            column = 0;
            row = (row + 1) % (CELLS / COLUMNS);
        }
    }
    for (unsigned i = 0; i < colours; i++) {
        video_set_colour(i, (uint16_t)(16 * i + 0x555 * picture + 1));
    }
}

static void load(void) {
    video_reset();
    for (uint32_t *word = (uint32_t *)vram(), i = 0; i < (MAP_ADDRESS + 4096) / 4; i++) {
        word[i] = i < MAP_ADDRESS / 4 ? (i + 1) * 0x9e3779b9 : 0;
    }
    change(CELLS, COLOURS, 0);
    for (int layer = 0; layer < LAYERS; layer++) {
        video_layer(layer, VIDEO_LAYER_ENABLE | VIDEO_LAYER_BIG | TO_FIELD(VIDEO_LAYER_WIDTH, 1) |
                               TO_FIELD(VIDEO_LAYER_HEIGHT, 1) |
                               TO_FIELD(VIDEO_LAYER_MAP, MAP_ADDRESS / 1024));
    }
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        waves[0][y] = (int16_t)(y & 7);
        waves[1][y] = (int16_t)(8 + (y & 3));
    }
}

static uint16_t negative(uint16_t rgb) {
    return rgb ^ 0xfff;
}

// The canvas's pages, a table of lines, a fade and both pages of colours.
static void draw_effects(unsigned picture) {
    canvas_fill_rectangle(0, 0, 40, VIDEO_HEIGHT, 1 + picture);
    draw_canvas(BACK_LAYER);
    video_layer(FRONT_LAYER, 0);
    change(FEW, COLOURS, picture);
    draw_gradient(0, VIDEO_HEIGHT, picture ? 0xf00 : 0x0f0, 0x00f);
    draw_second_colours(negative);
    draw_second_band(0, 100 + 200 * (int)picture);
    draw_fade(0xfff, (int)picture);
}

static void draw(Changes changes, unsigned picture) {
    video_sprite(100 + 100 * (int)picture, 100, 0);
    if (EFFECTS_FIT && changes == EFFECTS) {
        draw_effects(picture);
    } else if (changes != ONLY_SPRITES) {
        change(changes == FEW_CHANGES ? FEW : CELLS, changes == FEW_CHANGES ? FEW : COLOURS,
               picture);
        video_wave(BACK_LAYER, waves[picture]);
        video_wave(FRONT_LAYER, waves[!picture]);
    }
}

int main(void) {
    static uint32_t lengths[MOST_FRAMES];
    const Changes changes = read_number();
    const uint32_t afterwards = read_number();
    handler_cycles = read_number();
    for (uint32_t *length = lengths; (*length = read_number()); length++) {
    }

    load();
    if (EFFECTS_FIT && changes == EFFECTS) {
        canvas_start_small();
    }
    for (unsigned picture = 0; picture < 2; picture++) {
        video_hide();
        draw(changes, picture);
        video_present();
    }
    if (handler_cycles) {
        tick();
        interrupt_each_frame(handle);
    }
    for (unsigned frame = 0; lengths[frame]; frame++) {
        video_begin_frame();
        reg_read(INPUT_PADS); // which tells the simulator that a frame has begun
        const uint32_t began = cpu_clocks(), length = lengths[frame];
        draw(changes, frame % 2);
        work_until(began, length);
        video_present();
        if (afterwards) {
            work_until(cpu_clocks(), afterwards);
        }
    }
    return 0;
}
