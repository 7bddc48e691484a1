// The video RTL against its model, in one mode, from a random state and on RAMs that return junk
// when a read meets a write.
//
//   rtl_test [SCENES [SEED [NAME]]]  runs the tests, or those that NAME matches, such as 'hide*'
//   rtl_test bench                   measures how many sprite pixels and texels a line can hold
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rig.h"
#include "rtl.h"
#include "scenes.h"
#include "support/test.h"

enum { CLOCKS_PER_MICROSECOND = SYSTEM_CLOCK_HZ / 1000000 };

static int scenes = 16, seed = 1;

static int power_up(void **state) {
    (void)state;
    rig_start(seed, FASTEST_PIXELS);
    return 0;
}

// The offset of a word, among the first so many bytes.
static uint32_t random_offset(uint32_t bytes) {
    return random_below(bytes / 4) * 4;
}

static uint32_t random_register(void) {
    uint32_t near_video = random_offset(PALETTE_BASE - REG_BASE);
    return REG_BASE + (random_below(2) ? near_video : random_offset(REG_WINDOW_BYTES));
}

// Anything, in the whole window, that must leave the current picture alone.
static void write_buffered_register(void) {
    uint32_t address = random_register(), value = random_word();
    bool colour = address >= PALETTE_BASE && address < SPRITE_BASE;
    uint32_t video =
        address >= VIDEO_BASE && address < PALETTE_BASE ? VIDEO_BASE + address % 64 : 0;
    reg_write(colour || video == VIDEO_COMMAND || video == VIDEO_LEND ? VIDEO_STATUS : address,
              value);
    rig_idle(random_below(64));
}

static void write_unseen_vram(void) {
    rig_store(CROWD_VRAM_BYTES + random_offset(VRAM_BYTES - CROWD_VRAM_BYTES), random_word());
}

// How many of the crowd's sprites, from the first on, the monitor shows whole.
static unsigned crowd_on_monitor(unsigned width) {
    for (unsigned i = 0; i < SPRITE_COUNT; i++) {
        for (unsigned row = 0; row < width; row++) {
            if (rig.monitor.picture[CROWD_TOP + row][CROWD_LEFT + i + row] != crowd_colour(i, row))
                return i;
        }
    }
    return SPRITE_COUNT;
}

static bool overflowed(void) {
    return reg_read(VIDEO_STATUS) & VIDEO_STATUS_OVERFLOW;
}

static void show_random_scenes(int count) {
    for (int i = 0; i < count; i++) {
        rig_shift_phase();
        reg_write(VIDEO_LEND, random_word());
        scene_random(rig.model.vram_bytes);
        rig_show(write_buffered_register);
    }
    reg_write(VIDEO_LEND, 0);
}

static void reset_leaves_the_beam_at_the_end_of_the_last_visible_row(void **state) {
    (void)state;
    enum { LATENCY = 16 }; // in pixels: the synchroniser and the scan-out's pipeline
    const MonitorAxis across = rig.monitor.timing.across, down = rig.monitor.timing.down;
    unsigned porch = down.front * (across.visible + across.front + across.sync + across.back);
    assert_in_range(rig.pixels_to_vsync, porch, porch + LATENCY);
}

static void random_scenes_match_the_model_at_any_clock_phase(void **state) {
    (void)state;
    show_random_scenes(scenes);
}

static void a_line_holds_512_sprites_over_two_layers_while_vram_is_written(void **state) {
    (void)state;
    scene_crowd(16);
    rig_show(write_unseen_vram);
    assert_int_equal(crowd_on_monitor(16), SPRITE_COUNT);
    assert_false(overflowed());
}

// The last strip of the slowest possible line lands on the first pixels to be shown.
static void the_slowest_line_is_whole_before_its_first_pixel(void **state) {
    (void)state;
    scene_crowd(16);
    for (unsigned i = SPRITE_COUNT - 2; i < SPRITE_COUNT; i++) {
        reg_write(SPRITE_PLACE + i * SPRITE_STRIDE,
                  TO_FIELD(SPRITE_PLACE_X, -8) | TO_FIELD(SPRITE_PLACE_Y, CROWD_TOP));
        reg_write(SPRITE_LOOK + i * SPRITE_STRIDE, TO_FIELD(SPRITE_LOOK_PALETTE, i) |
                                                       TO_FIELD(SPRITE_LOOK_PATTERN, i % 8) |
                                                       SPRITE_LOOK_ZOOM);
    }
    rig_show(NULL);
    assert_false(overflowed());
}

static void a_line_holds_1024_texels_of_affine_sprites_over_two_layers(void **state) {
    (void)state;
    scene_affine_crowd(8, 128);
    rig_show(write_unseen_vram);
    assert_int_equal(crowd_on_monitor(8), 128);
    assert_false(overflowed());
    scene_affine_crowd(64, 17);
    rig_show(NULL);
    assert_int_equal(crowd_on_monitor(64), 16);
    assert_true(overflowed());
}

// The layers' tables are whatever the crowd has there.
static void each_affine_layer_takes_480_slots(void **state) {
    (void)state;
    for (unsigned layers = 1; layers <= 2; layers++) {
        scene_crowd(16);
        for (unsigned i = 0; i < layers; i++)
            reg_write(VIDEO_LAYER + i * VIDEO_LAYER_STRIDE,
                      rig.model.written.layers[i].shape |
                          TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_AFFINE));
        rig_show(NULL);
        assert_int_equal(crowd_on_monitor(16), (1024 - layers * 480) / 2);
    }
}

static void one_slot_too_many_drops_the_last_sprite_and_sets_overflow(void **state) {
    (void)state;
    scene_crowd(16);
    uint32_t look = rig.model.lists[!rig.model.shown_list][0].look;
    reg_write(SPRITE_LOOK, (look & ~SPRITE_LOOK_WIDTH) | TO_FIELD(SPRITE_LOOK_WIDTH, 2));
    rig_show(NULL);
    assert_int_equal(crowd_on_monitor(16), SPRITE_COUNT - 1);
    assert_true(overflowed());

    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
    rig_compare_picture(NULL);
    assert_false(overflowed());
}

static void an_overflow_behind_the_front_layer_leaves_that_layer_whole(void **state) {
    (void)state;
    scene_crowd(24);
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, SPRITE_COUNT) |
                                 TO_FIELD(VIDEO_SPRITES_SPLIT, SPRITE_COUNT - 12));
    rig_show(NULL);
    assert_true(overflowed());
}

static void an_overflow_on_the_last_line_is_not_held_against_the_next_picture(void **state) {
    (void)state;
    int last_line = VIDEO_HEIGHT - 1 + (rig.monitor.top < 0 ? rig.monitor.top / 2 : 0);
    scene_crowd(24);
    for (unsigned i = 0; i < SPRITE_COUNT; i++)
        reg_write(SPRITE_PLACE + i * SPRITE_STRIDE, TO_FIELD(SPRITE_PLACE_Y, last_line));
    rig_show(NULL);
    assert_true(overflowed());
    scene_crowd(8);
    rig_show(NULL);
    assert_false(overflowed());
}

static void write_and_ask_for_a_swap(void) {
    write_buffered_register();
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
}

static void a_late_swap_waits_for_the_next_picture(void **state) {
    (void)state;
    show_random_scenes(1);
    rig_compare_picture(write_and_ask_for_a_swap);
    assert_true(reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING);
    rig_compare_picture(NULL);
    assert_false(reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING);
}

static void a_swap_in_the_last_promised_clock_of_blanking_is_on_the_next_picture(void **state) {
    (void)state;
    scene_random(rig.model.vram_bytes);
    rig_upload();
    rig_idle(rig.frame_clock + VIDEO_BLANK_CLOCKS - rig.clocks);
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    rig_compare_picture(NULL);
}

static void lines_left_counts_down_and_never_promises_too_much(void **state) {
    (void)state;
    const uint32_t most[MONITOR_MODES] = {44, 52, 14};
    uint32_t status = reg_read(VIDEO_STATUS), left = FROM_FIELD(VIDEO_STATUS_LINES_LEFT, status);
    assert_int_equal(left, most[RTL_MODE]);

    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    uint64_t promised = 0;
    while ((status = reg_read(VIDEO_STATUS)) & VIDEO_STATUS_PENDING) {
        uint32_t now = FROM_FIELD(VIDEO_STATUS_LINES_LEFT, status);
        assert_true(now == left || now == left - 1);
        left = now;
        if (rig.clocks + (uint64_t)left * VIDEO_LINE_CLOCKS > promised)
            promised = rig.clocks + (uint64_t)left * VIDEO_LINE_CLOCKS;
        assert_true(rig.clocks < rig.frame_clock + 3 * (uint64_t)VIDEO_BLANK_CLOCKS);
    }
    assert_int_equal(left, 0);
    assert_true(promised <= rig.clocks);
    print_message("blanking lasts %d clocks\n", (int)(rig.clocks - rig.frame_clock));
    for (int line = 0; line < 100; line++) {
        assert_int_equal(reg_read(VIDEO_STATUS) & VIDEO_STATUS_LINES_LEFT, 0);
        rig_idle(VIDEO_LINE_CLOCKS);
    }
    rig_skip_picture();
}

static void the_pads_are_read_once_a_picture_just_before_blanking(void **state) {
    (void)state;
    unsigned before = rig.pad_reads;
    rig_skip_picture();
    assert_int_equal(rig.pad_reads, before + 1);
    assert_in_range((rig.frame_clock - rig.pads_clock) / CLOCKS_PER_MICROSECOND, 245, 325);
}

static void only_status_can_be_read_and_reading_changes_nothing(void **state) {
    (void)state;
    scene_random(rig.model.vram_bytes);
    for (uint32_t address = REG_BASE; address < REG_BASE + REG_WINDOW_BYTES; address += 4) {
        assert_int_equal(reg_read(address) & ~VIDEO_STATUS_LINES_LEFT,
                         video_model_read(&rig.model, address) & ~VIDEO_STATUS_LINES_LEFT);
    }
    rig_show(NULL);
}

static void hide_blacks_out_the_rest_of_the_picture_until_a_swap(void **state) {
    (void)state;
    scene_crowd(8);
    rig_show(NULL);
    const Monitor *m = &rig.monitor;
    const int line = CROWD_TOP + 8;
    while (m->y != m->top + (line << m->doubling) - 1 || m->x < m->timing.across.visible)
        rig_idle(1);
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
    rig_skip_picture();
    assert_int_equal(crowd_on_monitor(8), SPRITE_COUNT);
    assert_int_equal(m->picture[line][0], 0);
    rig_compare_picture(NULL);
    show_random_scenes(1);
}

// The monitor objects to any change in the syncs, and to any colour in blanking.
static void random_writes_everywhere_never_disturb_the_syncs(void **state) {
    (void)state;
    rig.doubles_may_differ = true;
    for (int i = 0; i < VIDEO_LINE_CLOCKS * VIDEO_HEIGHT; i++) {
        uint32_t address = random_register(), value = random_word();
        reg_write(address, random_below(4096) ? value & ~VIDEO_COMMAND_HIDE : value);
        address = random_offset(VRAM_BYTES);
        rig_store(address, random_word());
    }
    rig_skip_picture();

    // The model has not swapped when the RTL did, so give them both a picture with no overflow.
    reg_write(VIDEO_SPRITES, 0);
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    rig_skip_picture();
    rig.doubles_may_differ = false;
    show_random_scenes(1);
}

static void a_reset_in_mid_picture_hides_it_and_clears_the_registers(void **state) {
    (void)state;
    scene_crowd(24);
    rig_show(NULL);
    rig_idle(VIDEO_LINE_CLOCKS * VIDEO_HEIGHT / 2 + random_below(VIDEO_LINE_CLOCKS * 32));
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);

    // The memories keep what they held.
    static VideoModel before;
    before = rig.model;
    rig_reset();
    memcpy(rig.model.vram, before.vram, sizeof before.vram);
    memcpy(rig.model.palette, before.palette, sizeof before.palette);
    rig_show(NULL);
    reg_write(VIDEO_LAYER, VIDEO_LAYER_ENABLE);
    reg_write(VIDEO_LAYER + VIDEO_LAYER_STRIDE, VIDEO_LAYER_ENABLE | VIDEO_LAYER_ZOOM);
    rig_show(NULL);
}

static void the_slowest_pixel_clock_gives_the_same_pictures(void **state) {
    (void)state;
    rig_start(seed + 1, SLOWEST_PIXELS);
    show_random_scenes(1 + scenes / 8);
}

static int bench(void) {
    unsigned most = 0, most_texels = 0;
    rig_start(seed, FASTEST_PIXELS);
    for (unsigned width = 8; width <= 64; width += 8) {
        scene_crowd(width);
        rig_show(write_unseen_vram);
        unsigned pixels = crowd_on_monitor(width) * width;
        most = pixels > most ? pixels : most;

        scene_affine_crowd(width, SPRITE_COUNT / SPRITE_AFFINE_ENTRIES);
        rig_show(write_unseen_vram);
        unsigned texels = crowd_on_monitor(width) * width;
        most_texels = texels > most_texels ? texels : most_texels;
    }
    printf("sprite_pixels_per_line %u\naffine_texels_per_line %u\n", most, most_texels);
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "bench"))
        return bench();
    if (argc > 1)
        scenes = (int)strtol(argv[1], NULL, 0);
    if (argc > 2)
        seed = (int)strtol(argv[2], NULL, 0);

    if (argc > 3)
        cmocka_set_test_filter(argv[3]);

    // They share one machine, and each begins and ends at the start of a blanking.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_leaves_the_beam_at_the_end_of_the_last_visible_row),
        cmocka_unit_test(random_scenes_match_the_model_at_any_clock_phase),
        cmocka_unit_test(a_line_holds_512_sprites_over_two_layers_while_vram_is_written),
        cmocka_unit_test(the_slowest_line_is_whole_before_its_first_pixel),
        cmocka_unit_test(a_line_holds_1024_texels_of_affine_sprites_over_two_layers),
        cmocka_unit_test(each_affine_layer_takes_480_slots),
        cmocka_unit_test(one_slot_too_many_drops_the_last_sprite_and_sets_overflow),
        cmocka_unit_test(an_overflow_behind_the_front_layer_leaves_that_layer_whole),
        cmocka_unit_test(an_overflow_on_the_last_line_is_not_held_against_the_next_picture),
        cmocka_unit_test(a_late_swap_waits_for_the_next_picture),
        cmocka_unit_test(a_swap_in_the_last_promised_clock_of_blanking_is_on_the_next_picture),
        cmocka_unit_test(lines_left_counts_down_and_never_promises_too_much),
        cmocka_unit_test(the_pads_are_read_once_a_picture_just_before_blanking),
        cmocka_unit_test(only_status_can_be_read_and_reading_changes_nothing),
        cmocka_unit_test(hide_blacks_out_the_rest_of_the_picture_until_a_swap),
        cmocka_unit_test(random_writes_everywhere_never_disturb_the_syncs),
        cmocka_unit_test(a_reset_in_mid_picture_hides_it_and_clears_the_registers),
        cmocka_unit_test(the_slowest_pixel_clock_gives_the_same_pictures),
    };
    return cmocka_run_group_tests(tests, power_up, NULL);
}
