// Scrolls a map of 1,024 x 1,024 cells from the flash, at 8 pixels a frame both ways, under a
// streamed animation. Prints what a frame's streaming costs, in cycles, and how many pictures were
// missed.
#include <rvcade.h>
#include <stdio.h>

#include "engine/scene_parts.h"
#include "hal/video_swap.h"

enum { FRAMES = 1900, SPEED = 8, PICTURE_CLOCKS = SYSTEM_CLOCK_HZ / 60 };

int main(void) {
    uint32_t most = 0, all = 0, late = 0, last = 0, grid = 0;
    console_start(&world_assets);
    for (int frame = 0; frame <= FRAMES; frame++) {
        frame_begin();
        const uint32_t began = cpu_clocks();
        draw_map(&world_land, frame * SPEED, frame * SPEED);
        draw_sprite(&world_flame, frame / 4 % world_flame.frames, 300, 200, 0);
        art_before_present();
        const uint32_t cycles = cpu_clocks() - began;
        const bool was_black = !video_is_showing();
        video_present();
        if (frame) {
            most = cycles > most ? cycles : most;
            all += cycles;
            late += was_black || cpu_clocks() - last > PICTURE_CLOCKS * 3 / 2;
        }
        last = cpu_clocks();
        grid_cell(&world_land.grid, frame / 2, frame / 2);
        grid += cpu_clocks() - last;
    }
    printf("stream_mean_cycles %lu\nstream_most_cycles %lu\nstream_pictures_missed %lu\n"
           "stream_grid_cell_cycles %lu\n",
           (unsigned long)all / FRAMES, (unsigned long)most, (unsigned long)late,
           (unsigned long)grid / FRAMES);
    return 0;
}
