// The drawing calls and the video driver, judged by the model's picture.
#include "assets/dino.h"
#include "hal/video.h"
#include "rvcade.h"
#include "support/rig.h"

#include <string.h>

enum { PANEL_DARK = 0x113, EGG_BLUE = 0x4af, EGG_GREEN = 0x6d4 };

static Screen before;

static void switch_on(void) {
    machine_reset();
    console_start(&dino_assets);
    frame_begin();
}

static void show(void) {
    frame_present();
    frame_begin();
}

static void show_and_remember(void) {
    show();
    memcpy(before, rig_screen(), sizeof before);
}

static int lit_pixels(void) {
    return VIDEO_WIDTH * VIDEO_HEIGHT - rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0x000);
}

static uint32_t hash_of_text(int x, const char *text, TextStyle style) {
    draw_text(x, 0, text, style);
    show();
    return rig_hash(0, 0, 320, 16);
}

TEST(a_flipped_picture_of_several_sprites_is_its_mirror_image) {
    const int width = dino_logo.width, height = dino_logo.height;
    switch_on();
    draw_sprite(&dino_logo, 0, 0, 0, 0);
    show_and_remember();
    assert_true(dino_logo.pieces_per_frame > 1 && lit_pixels() > 5000);
    draw_sprite(&dino_logo, 0, 0, 0, FLIP_X | FLIP_Y);
    show();
    const Screen *after = rig_screen();
    for (int i = 0; i < width * height; i++) {
        assert_int_equal((*after)[height - 1 - i / width][width - 1 - i % width],
                         before[i / width][i % width]);
    }
}

TEST(each_frame_of_one_sprite_flips_within_its_frame) {
    const Sheet *sheets[] = {&dino_body, &dino_head, &dino_spark, &dino_ghost};
    switch_on();
    for (int i = 0; i < 2 * COUNT_OF(sheets); i++) {
        const Sheet *sheet = sheets[i / 2];
        const int width = sheet->width, height = sheet->height;
        assert_int_equal(sheet->simple_frames, sheet->frames);
        for (int frame = 0; frame < sheet->frames; frame++) {
            draw_sprite(sheet, frame, 0, 0, 0);
            draw_sprite(sheet, frame, 200, 0, i % 2 ? FLIP_Y : FLIP_X);
            show();
            const Screen *screen = rig_screen();
            for (int at = 0; at < width * height; at++) {
                const int x = at % width, y = at / width;
                assert_int_equal((*screen)[y][200 + x], i % 2 ? (*screen)[height - 1 - y][x]
                                                              : (*screen)[y][width - 1 - x]);
            }
        }
    }
}

TEST(recolouring_and_flashing_change_only_the_colours) {
    switch_on();
    draw_sprite(&dino_egg, 0, 0, 0, 0);
    show();
    const int blue = rig_count(0, 0, 16, 20, EGG_BLUE), solid = lit_pixels();
    assert_true(blue > 0);
    draw_sprite(&dino_egg, 0, 0, 0, RECOLOUR(1));
    draw_sprite(&dino_egg, 0, 16, 0, FLASH);
    show();
    assert_int_equal(rig_count(0, 0, 16, 20, EGG_GREEN), blue);
    assert_int_equal(rig_count(16, 0, 16, 20, 0xfff), solid);
}

TEST(a_sprite_far_off_the_screen_does_not_wrap_onto_it) {
    switch_on();
    draw_sprite(&dino_egg, 0, 2048 + 100, 100, 0);
    draw_sprite(&dino_egg, 0, 100, 100 - 2048, FLIP_X);
    show();
    assert_int_equal(lit_pixels(), 0);
}

TEST(the_first_512_sprites_are_drawn_and_none_outlasts_its_frame) {
    switch_on();
    for (int i = 0; i < 600; i++) {
        draw_block(i % 64 * 10, i / 64 * 10, 8, 8, INK_FLAT);
    }
    show();
    assert_int_equal(lit_pixels(), 512 * 64);
    show();
    assert_int_equal(lit_pixels(), 0);
}

TEST(a_block_of_any_size_covers_exactly_its_rectangle) {
    switch_on();
    for (int size = 8; size < 150; size += 13) {
        draw_block(3, 5, size, 157 - size, INK_WHITE);
        show();
        assert_int_equal(rig_count(3, 5, size, 157 - size, PANEL_DARK), size * (157 - size));
        assert_int_equal(lit_pixels(), size * (157 - size));
    }
}

TEST(a_thin_block_covers_exactly_its_rectangle) {
    static const int lengths[] = {0, 1, 2, 3, 7, 8, 15, 16, 17, 99};
    switch_on();
    for (int thickness = 0; thickness < 8; thickness++) {
        int area = 0;
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            draw_block(20 + 20 * i, 20, thickness, lengths[i], INK_WHITE);
            draw_block(20, 200 + 20 * i, lengths[i], thickness, INK_WHITE);
            area += 2 * thickness * lengths[i];
        }
        show();
        assert_int_equal(lit_pixels(), area);
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            assert_int_equal(rig_count(20 + 20 * i, 20, thickness, lengths[i], PANEL_DARK) +
                                 rig_count(20, 200 + 20 * i, lengths[i], thickness, PANEL_DARK),
                             2 * thickness * lengths[i]);
        }
    }
}

TEST(each_line_of_a_text_is_aligned_and_a_letter_of_several_bytes_is_one) {
    switch_on();
    draw_text(100, 0, "CAF?", TEXT_RIGHT);
    draw_text(100, 40, "AB", TEXT_RIGHT);
    show_and_remember();
    draw_text(100, 0, "Caf\xc3\xa9\n\nab\n", TEXT_RIGHT);
    show();
    assert_memory_equal(rig_screen(), before, sizeof before);
}

TEST(text_aligns_folds_case_and_shows_unknown_letters_as_question_marks) {
    switch_on();
    const uint32_t plain = hash_of_text(100, "AZ 9?", 0);
    assert_int_equal(hash_of_text(140, "az 9~", TEXT_CENTRED), plain);
    assert_int_equal(hash_of_text(180, "aZ 9\xe9", TEXT_RIGHT), plain);
    const int large = lit_pixels();
    assert_int_not_equal(hash_of_text(100, "AZ 9?", INK_GOLD), plain);
    hash_of_text(100, "AZ 9?", TEXT_SMALL);
    assert_int_equal(4 * lit_pixels(), large);
}

TEST(numbers_have_their_sign_are_padded_with_zeros_and_are_never_cut_short) {
    const struct {
        int64_t value;
        int digits;
        const char *text;
    } cases[] = {{0, 0, "0"},
                 {42, 4, "0042"},
                 {12345, 2, "12345"},
                 {UINT32_MAX, 0, "4294967295"},
                 {7, 99, "0000000000000000007"},
                 {-1, 1, "-1"},
                 {-42, 4, "-0042"},
                 {INT32_MIN, 0, "-2147483648"},
                 {INT64_MIN, 0, "-9223372036854775808"}};
    switch_on();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const uint32_t expected = hash_of_text(0, cases[i].text, 0);
        draw_number(0, 0, cases[i].value, cases[i].digits, 0);
        show();
        assert_int_equal(rig_hash(0, 0, 320, 16), expected);
    }
}

TEST(sprites_before_the_front_layer_go_behind_it) {
    switch_on();
    draw_map(&dino_room, 0, 0);
    draw_block(300, 464, 16, 16, INK_FLAT);
    draw_front_layer();
    draw_block(316, 464, 16, 16, INK_FLAT);
    show();
    assert_int_equal(rig_count(300, 464, 16, 16, 0xfff), 0);
    assert_int_equal(rig_count(316, 464, 16, 16, 0xfff), 256);
}

TEST(a_map_that_does_not_repeat_stops_at_its_top_and_bottom) {
    switch_on();
    draw_map(&dino_room, 0, 0);
    show_and_remember();
    draw_map(&dino_room, 0, -20);
    draw_scroll(FRONT_LAYER, 0, 20);
    show();
    assert_memory_equal(rig_screen(), before, sizeof before);
}

TEST(changed_tiles_and_colours_wait_for_their_frame_and_a_fresh_map_undoes_the_tiles) {
    switch_on();
    assert_true(draw_map(&dino_room, 0, 0));
    show();
    const uint32_t room = rig_hash(0, 0, 640, 480), floor = rig_hash(320, 448, 16, 16);
    assert_false(draw_map(&dino_room, 0, 0));
    draw_tile(FRONT_LAYER, 20, 28, TO_FIELD(VIDEO_TILE_PATTERN, dino_egg.pieces->look));
    draw_tile(FRONT_LAYER, -1, 99, 0);
    draw_colour(EGG_BLUE, 0xf0f);
    draw_sprite(&dino_egg, 0, 100, 100, 0);
    assert_int_equal(rig_hash(0, 0, 640, 480), room);
    show();
    assert_int_not_equal(rig_hash(320, 448, 16, 16), floor);
    assert_true(rig_count(100, 100, 16, 20, 0xf0f) > 0);

    draw_colour(EGG_BLUE, EGG_BLUE);
    forget_map();
    assert_true(draw_map(&dino_room, 0, 0));
    assert_int_equal(lit_pixels(), 0); // hidden while it loads
    show();
    assert_int_equal(rig_hash(0, 0, 640, 480), room);
}

TEST(a_wave_shifts_each_line_for_one_frame) {
    static int16_t lines[VIDEO_HEIGHT];
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        lines[y] = (int16_t)(y % 7);
    }
    switch_on();
    load_assets(&launcher_assets); // which leaves video RAM for the tables
    draw_map(&launcher_city, 0, 0);
    show_and_remember();
    draw_wave(BACK_LAYER, lines);
    draw_wave(FRONT_LAYER, lines);
    memset(lines, 0x55, sizeof lines); // as befalls a local array
    show();
    const Screen *after = rig_screen();
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        assert_memory_equal((*after)[y], &before[y][y % 7], 600 * sizeof(uint16_t));
    }
    show();
    assert_memory_equal(rig_screen(), before, sizeof before);
}

TEST(particles_fly_fall_and_are_gone_when_their_animation_ends) {
    const Burst burst = {&dino_spark_fade, 100, PIXELS(2), PIXELS(1) / 8};
    Particles particles = {0};
    switch_on();
    particles_burst(&particles, &burst, 1320, 240, 0);
    for (int frame = 1; frame < animation_length(&dino_spark_fade); frame++) {
        particles_update(&particles);
    }
    particles_draw(&particles, 1000, 0);
    show();
    assert_between(rig_count(256, 240, 128, 128, 0xfe7), MOST_PARTICLES - 4, MOST_PARTICLES);
    particles_update(&particles);
    particles_draw(&particles, 1000, 0);
    show();
    assert_int_equal(lit_pixels(), 0);
}

TEST(particles_show_however_far_the_map_has_scrolled) {
    const Burst burst = {&dino_spark_fade, 9, PIXELS(2), 0};
    switch_on();
    for (int scroll = 0; scroll <= 30000; scroll += 10000) {
        Particles particles = {0};
        particles_burst(&particles, &burst, scroll + 100, 100 - scroll, 0);
        particles_update(&particles);
        particles_draw(&particles, scroll, -scroll);
        if (scroll == 0) {
            show_and_remember();
            assert_true(lit_pixels() > 0);
        } else {
            show();
            assert_memory_equal(rig_screen(), before, sizeof before);
        }
    }
}

TEST(a_particle_that_is_too_fast_keeps_its_direction) {
    const Burst burst = {&dino_spark_fade, 1, 0, PIXELS(-20)};
    Particles particles = {0};
    particles_burst(&particles, &burst, 0, 0, 0);
    for (int frame = 0; frame < 4; frame++) {
        const int y = particles.all[0].y;
        particles_update(&particles);
        assert_true(particles.all[0].y < y);
    }
}
