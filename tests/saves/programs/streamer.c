// Reads its cartridge in every frame while it saves 2 KiB over and over, until the saves have moved
// to the other area. Prints what that cost, and the slowest first load from a full directory.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "engine/saves.h"
#include "hal/cart.h"
#include "hal/save_areas.h"
#include "hal/video.h"

enum { FRAME_CLOCKS = 840000, STREAM_BYTES = 1024 };

static const uint8_t stream[STREAM_BYTES] CART_DATA = {1, [STREAM_BYTES - 1] = 2};
static uint32_t game[SAVED_GAME_MOST_BYTES / 4];
static unsigned slowest_save, slowest_poll, slowest_load, late_frames;

static void note(unsigned *slowest, uint32_t began) {
    const unsigned taken = cpu_clocks() - began;
    *slowest = taken > *slowest ? taken : *slowest;
}

static void save(const char *id) {
    game[0]++;
    const uint32_t began = cpu_clocks();
    saved_game_save(id, 1, game, sizeof game);
    note(&slowest_save, began);
}

static SaveAreas find_areas(void) {
    SaveAreas areas;
    save_areas_find(&areas);
    return areas;
}

// Spoils all but a few of the free cells, as if they had been used.
static void nearly_fill(void) {
    flash_program(find_areas().current + (SAVE_END_CELL - 20) * sizeof(SaveEntry), "", 1);
    saves_reset();
}

static void play_frame(void) {
    static uint32_t presented;
    uint8_t read[STREAM_BYTES];
    video_begin_frame();
    cart_read(read, stream, sizeof read);
    assert(read[0] == 1 && read[STREAM_BYTES - 1] == 2);
    if (saved_game_status("streamer") == SAVE_DONE)
        save("streamer");
    video_present();
    const uint32_t now = cpu_clocks();
    late_frames += presented && now - presented > FRAME_CLOCKS * 3 / 2;
    presented = now;
    saves_poll();
    note(&slowest_poll, now);
}

int main(void) {
    assert((uintptr_t)stream >= reg_read(FACTS_RAM));
    save("first");
    saves_finish();
    nearly_fill();

    game[0] = 0;
    const uint32_t began = cpu_clocks();
    assert(saved_game_load("streamer", 1, game, sizeof game) == 0);
    const uint32_t opened = cpu_clocks();
    assert(saved_game_load("first", 1, game, sizeof game) == sizeof game && game[0] == 1);
    note(&slowest_load, opened);

    video_reset();
    while (game[0] < 14)
        play_frame();
    saves_finish();
    assert(find_areas().header.generation == 2);
    printf("saving_late_frames %u\nsave_call_cycles %u\nsave_poll_cycles %u\n", late_frames,
           slowest_save, slowest_poll);
    printf("load_cycles %u\nsaves_open_cycles %u\n", slowest_load, (unsigned)(opened - began));
    return 0;
}
