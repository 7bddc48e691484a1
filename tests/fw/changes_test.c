// What a frame may change without hiding the display, and what happens beyond that.
#include "assets/dino.h"
#include "hal/mistake.h"
#include "hal/video.h"
#include "hal/video_queue.h"
#include "rvcade.h"
#include "stops.h"
#include "support/rig.h"

enum { COLUMNS = 40, CELLS = 1200, COLOURS = PALETTE_COUNT * PALETTE_COLOURS };

static uint32_t picture(void) {
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}

static void show(void) {
    frame_present();
    frame_begin();
}

static void show_the_room(void) {
    machine_reset();
    console_start(&dino_assets);
    frame_begin();
    draw_map(&dino_room, 0, 0);
    show();
}

// A tile that the room does not use: an egg's patterns, in a palette of the caller's choice.
static uint16_t strange_tile(int palette) {
    return (uint16_t)(TO_FIELD(VIDEO_TILE_PATTERN, dino_egg.pieces->look) |
                      TO_FIELD(VIDEO_TILE_PALETTE, palette));
}

static void paint(int layer, int cells, int palette) {
    for (int i = 0; i < cells; i++) {
        draw_tile(layer, i % COLUMNS, i / COLUMNS, strange_tile(palette));
    }
}

static int cells_painted(int layer, int palette) {
    const uint32_t shape = dino_room.layers[layer].shape;
    const uint16_t *map = (const uint16_t *)(vram() + FROM_FIELD(VIDEO_LAYER_MAP, shape) * 1024);
    int count = 0;
    for (int i = 0; i < CELLS; i++) {
        const int cell = i / COLUMNS * (32 << FROM_FIELD(VIDEO_LAYER_WIDTH, shape)) + i % COLUMNS;
        count += map[cell] == strange_tile(palette);
    }
    return count;
}

// The picture stays as it is until the frame is presented, and then changes.
static void assert_changes_only_when_presented(uint32_t before) {
    assert_int_equal(picture(), before);
    show();
    assert_int_not_equal(picture(), before);
}

// It comes first, while that is still so.
TEST(a_frame_before_console_start_is_stopped) {
    machine_reset();
    assert_stops(frame_begin(), "call console_start first");
}

TEST(no_number_of_cells_up_to_1200_hides_the_display) {
    const int counts[] = {128, 129, 600, CELLS};
    show_the_room();
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const uint32_t before = picture();
        paint(FRONT_LAYER, counts[i], i);
        assert_changes_only_when_presented(before);
        assert_int_equal(cells_painted(FRONT_LAYER, i), counts[i]);
    }
}

TEST(a_fade_of_every_colour_does_not_hide_the_display) {
    show_the_room();
    for (int step = 1; step < 4; step++) {
        const uint32_t before = picture();
        for (int i = 0; i < dino_assets.palettes * PALETTE_COLOURS; i++) {
            draw_colour(dino_assets.colours[i], dino_assets.colours[i] >> step & 0x777);
        }
        assert_changes_only_when_presented(before);
    }
}

TEST(colours_may_change_any_number_of_times_and_the_others_are_left_alone) {
    show_the_room();
    const uint32_t before = picture();
    for (unsigned i = 0; i < 40 * COLOURS; i += 2) {
        video_set_colour(i % COLOURS, (uint16_t)(i / 4));
    }
    reg_write(PALETTE_COLOUR + 4 * 16 * 15 + 4 * 15, 0x123);
    uint16_t palette[COLOURS];
    memcpy(palette, machine_video()->palette, sizeof palette);
    assert_changes_only_when_presented(before);
    for (int i = 0; i < COLOURS; i++) {
        assert_int_equal(machine_video()->palette[i], i % 2 ? palette[i] : (39 * COLOURS + i) / 4);
    }
}

TEST(drawing_a_cell_again_or_as_it_is_does_not_count_and_the_last_drawing_wins) {
    show_the_room();
    paint(BACK_LAYER, CELLS, 1);
    show();
    const uint32_t before = picture();
    paint(BACK_LAYER, 1, 2);
    paint(BACK_LAYER, CELLS, 1);
    for (int palette = 2; palette < 7; palette++) {
        paint(FRONT_LAYER, CELLS, palette);
        paint(BACK_LAYER, CELLS, 1);
    }
    assert_changes_only_when_presented(before);
    assert_int_equal(cells_painted(FRONT_LAYER, 6), CELLS);
    assert_int_equal(cells_painted(BACK_LAYER, 1), CELLS);
}

// The queue is cleared of needless changes a part of video RAM at a time.
TEST(the_last_change_wins_when_needless_ones_lie_in_another_part_of_video_ram) {
    enum { LOW = 0, HIGH = 30000 };
    for (int needless = 1; needless <= 4; needless++) {
        show_the_room();
        const uint16_t *halfwords = (const uint16_t *)vram();
        for (int i = 0; i < needless; i++) {
            video_set_vram(LOW, halfwords[LOW / 2]);
        }
        const int last = video_queue_room - needless;
        for (int value = 1; value <= last; value++) {
            video_set_vram(HIGH, (uint16_t)value);
        }
        show();
        assert_int_equal(halfwords[HIGH / 2], last);
    }
}

static void repaint_both_layers(int palette) {
    paint(BACK_LAYER, CELLS, palette);
    paint(FRONT_LAYER, CELLS, palette);
}

TEST(more_cells_than_that_are_loaded_as_a_map_is_and_all_arrive) {
    show_the_room();
    for (int palette = 0; palette < 10; palette++) {
        repaint_both_layers(palette);
        assert_int_equal(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0x000),
                         VIDEO_WIDTH * VIDEO_HEIGHT);
        for (int frame = 0; frame < 10; frame++) {
            show();
        }
        assert_int_equal(cells_painted(BACK_LAYER, palette) + cells_painted(FRONT_LAYER, palette),
                         2 * CELLS);
    }
}

static void strobe(void) {
    for (int frame = 0; frame < 10; frame++) {
        repaint_both_layers(frame);
        show();
        show();
    }
}

TEST(a_program_that_would_strobe_is_stopped) {
    show_the_room();
    assert_stops(strobe(), "more than 1200 map cells");
}

TEST(a_change_reaches_the_last_bank_of_video_ram) {
    show_the_room();
    video_set_vram(98302, 0x1234);
    show();
    assert_int_equal(((const uint16_t *)vram())[98302 / 2], 0x1234);
}

TEST(a_colour_may_be_part_of_a_load) {
    show_the_room();
    draw_colour(dino_assets.colours[1], 0x00f);
    load_colour(dino_assets.colours[1], 0xf0f);
    assert_true(machine_video()->hidden);
    show();
    assert_int_equal(machine_video()->palette[dino_assets.first_palette * PALETTE_COLOURS + 1],
                     0xf0f);
}

TEST(a_layer_a_colour_or_an_address_that_does_not_exist_is_named) {
    static const int16_t lines[VIDEO_HEIGHT];
    show_the_room();
    assert_stops(draw_scroll(2, 0, 0), "layer 2 is not BACK_LAYER or FRONT_LAYER");
    assert_stops(draw_tile(-1, 0, 0, 0), "layer -1 is not");
    assert_stops(draw_wave(3, lines), "layer 3 is not");
    assert_stops(video_wave(4, lines), "layer 4 is not");
    assert_stops(video_layer(5, 0), "layer 5 is not");
    assert_stops(video_scroll(6, 0, 0), "layer 6 is not");
    assert_stops(video_set_colour(256, 0), "colour 256 is not 0 to 255");
    assert_stops(video_load_colour(300, 0), "colour 300 is not");
    assert_stops(video_set_vram(7, 0), "address 7 is odd");
    assert_stops(video_set_vram(98304, 0), "past the last, 98302");
}

static void assert_unchanged(void) {
    assert_int_equal(machine_video()->palette[0], dino_room.backdrop);
}

TEST(a_repeated_picture_has_none_of_the_next_frames_changes) {
    for (uint32_t length = 66000; length < 74000; length += 200) {
        show_the_room();
        machine_on_repeat(assert_unchanged);
        draw_backdrop(0x123);
        video_set_colour(COLOURS - 1, 0x123);
        for (const uint32_t began = cpu_clocks(); cpu_clocks() - began < length;) {
            reg_read(TIMER_TIME); // only this takes time on the host
        }
        show();
        assert_int_equal(machine_video()->palette[0], 0x123);
    }
}

TEST(a_frame_may_draw_any_number_of_cells_that_change_nothing) {
    show_the_room();
    paint(BACK_LAYER, CELLS, 1);
    show();
    const uint32_t before = picture();
    for (int again = 0; again < CELLS; again += 16) {
        paint(BACK_LAYER, CELLS, 1);
        paint(BACK_LAYER, again, 1);
        assert_false(machine_video()->hidden);
        show();
    }
    assert_int_equal(picture(), before);
}
