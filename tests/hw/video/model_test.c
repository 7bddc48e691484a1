// The video specification against small pictures worked out from the manual, and the fast path
// against the specification. Palette entry n has colour n, so a pixel reads as 0xPC: its palette
// and its colour.
#include <string.h>

#include "hal/reg.h"
#include "model/video.h"
#include "scenes.h"
#include "support/test.h"

enum { BACK = 0, FRONT = VIDEO_LAYER_STRIDE, MAP = 4, MAP_BYTE = MAP * 1024 };
enum { RAMP = 1, SOLID = 8 }; // patterns
enum { RANDOM_SCENES = 60 };

#define SIZE(across, down)                                                                         \
    (TO_FIELD(SPRITE_LOOK_WIDTH, (across) / 8 - 1) | TO_FIELD(SPRITE_LOOK_HEIGHT, (down) / 8 - 1))
#define PALETTE(n) TO_FIELD(SPRITE_LOOK_PALETTE, n)

static VideoModel model;
static uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH];
static unsigned listed;

static void put(uint32_t address, uint32_t value) {
    video_model_write(&model, address, value);
}

static void put_half(unsigned address, uint16_t value) {
    memcpy(&model.vram[address], &value, sizeof value);
}

// RAMP has colours 1 to 8 along its top row and nothing else; SOLID + n is all colour n + 1.
static int set_up(void **state) {
    (void)state;
    video_model_reset(&model);
    listed = 0;
    for (unsigned i = 0; i < PALETTE_COUNT * PALETTE_COLOURS; i++)
        put(PALETTE_COLOUR + 4 * i, i);
    memcpy(&model.vram[(size_t)RAMP * VIDEO_PATTERN_BYTES], "\x21\x43\x65\x87", 4);
    for (size_t n = 0; n < 15; n++)
        memset(&model.vram[(SOLID + n) * VIDEO_PATTERN_BYTES], (int)(n + 1) * 0x11,
               VIDEO_PATTERN_BYTES);
    return 0;
}

static void sprite(int x, int y, uint32_t look) {
    put(SPRITE_PLACE + listed * SPRITE_STRIDE,
        TO_FIELD(SPRITE_PLACE_X, x) | TO_FIELD(SPRITE_PLACE_Y, y));
    put(SPRITE_LOOK + listed * SPRITE_STRIDE, look);
    put(VIDEO_SPRITES, ++listed);
}

static void layer(unsigned which, uint32_t shape, unsigned x, unsigned y) {
    put(VIDEO_LAYER + which, VIDEO_LAYER_ENABLE | TO_FIELD(VIDEO_LAYER_MAP, MAP) | shape);
    put(VIDEO_SCROLL + which, TO_FIELD(VIDEO_SCROLL_X, x) | TO_FIELD(VIDEO_SCROLL_Y, y));
}

// For scenes.c.
void reg_write(uint32_t address, uint32_t value) {
    put(address, value);
}

uint8_t *vram(void) {
    return model.vram;
}

// From the foot up, since no line may depend on the one drawn before it.
static void expect_the_same_from_the_fast_path(void) {
    for (int y = VIDEO_HEIGHT - 1; y >= 0; y--) {
        uint16_t line[VIDEO_WIDTH];
        video_model_draw_line(&model, y, line);
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            if (line[x] != rgb[y][x])
                fail_msg("pixel (%d, %d) is %03x, not %03x", x, y, line[x], rgb[y][x]);
        }
    }
}

static void next_picture(void) {
    video_model_end_blanking(&model);
    video_spec_draw(&model, rgb);
    expect_the_same_from_the_fast_path();
    video_model_begin_blanking(&model);
}

static void show(void) {
    put(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    next_picture();
    listed = 0;
}

static uint32_t status(uint32_t mask) {
    return video_model_read(&model, VIDEO_STATUS) & mask;
}

// The colours from (x, y) rightwards, a hexadecimal digit each.
static void expect_row(int x, int y, const char *colours) {
    char found[VIDEO_WIDTH + 1] = "";
    for (size_t i = 0; colours[i]; i++)
        found[i] = "0123456789abcdef"[rgb[y][x + i] % PALETTE_COLOURS];
    assert_string_equal(found, colours);
}

TEST(the_picture_is_black_from_reset_or_hide_until_a_swap) {
    put(PALETTE_COLOUR, 0xfffffabc);
    next_picture();
    assert_int_equal(rgb[0][0], 0);
    show();
    assert_int_equal(rgb[479][639], 0xabc);
    put(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
    next_picture();
    assert_int_equal(rgb[479][639], 0);
}

TEST(a_sprite_flips_and_zooms_within_its_own_box) {
    sprite(3, 10, RAMP | PALETTE(5));
    sprite(3, 20, RAMP | SPRITE_LOOK_FLIP_X);
    sprite(3, 30, RAMP | SPRITE_LOOK_FLIP_Y);
    sprite(3, 40, RAMP | SPRITE_LOOK_ZOOM | SPRITE_LOOK_FLIP_X | SPRITE_LOOK_FLIP_Y);
    show();
    assert_int_equal(rgb[10][4], 0x52);
    expect_row(2, 10, "0123456780");
    expect_row(2, 20, "0876543210");
    expect_row(2, 30, "0000000000");
    expect_row(2, 37, "0123456780");
    expect_row(2, 53, "000000000000000000");
    expect_row(2, 54, "088776655443322110");
    expect_row(2, 55, "088776655443322110");
    expect_row(2, 56, "000000000000000000");
}

TEST(a_large_sprite_takes_its_patterns_down_each_column) {
    sprite(0, 0, SOLID | SIZE(16, 24));
    sprite(0, 30, SOLID | SIZE(16, 24) | SPRITE_LOOK_FLIP_X | SPRITE_LOOK_FLIP_Y);
    show();
    expect_row(0, 0, "11111111444444440");
    expect_row(0, 23, "33333333666666660");
    expect_row(0, 24, "00000000000000000");
    expect_row(0, 30, "66666666333333330");
}

TEST(sprites_clip_at_all_four_edges_and_never_wrap) {
    sprite(-5, 5, RAMP);
    sprite(637, 5, RAMP);
    sprite(100, -7, RAMP | SPRITE_LOOK_FLIP_Y);
    sprite(100, 479, SOLID);
    sprite(1023, 100, SOLID | SIZE(64, 8) | SPRITE_LOOK_ZOOM);
    sprite(100, 1023, SOLID | SIZE(8, 64) | SPRITE_LOOK_ZOOM);
    sprite(-1024, -1024, SOLID);
    show();
    expect_row(0, 5, "6780");
    expect_row(636, 5, "0123");
    expect_row(99, 0, "0123456780");
    expect_row(99, 479, "0111111110");
    unsigned lit = 0;
    for (int i = 0; i < VIDEO_WIDTH * VIDEO_HEIGHT; i++)
        lit += rgb[i / VIDEO_WIDTH][i % VIDEO_WIDTH] != 0;
    assert_int_equal(lit, 3 + 3 + 8 + 8);
}

TEST(the_order_is_back_layer_low_sprites_front_layer_high_sprites) {
    put_half(MAP_BYTE, SOLID);
    layer(BACK, 0, 0, 0);
    sprite(1, 0, SOLID + 1);
    sprite(2, 0, SOLID + 2);
    layer(FRONT, 0, 256 - 3, 0);
    sprite(4, 0, SOLID + 3);
    sprite(5, 0, SOLID + 4);
    sprite(0, 0, PALETTE(9)); // all colour 0
    put(VIDEO_SPRITES, listed | TO_FIELD(VIDEO_SPRITES_SPLIT, 2));
    show();
    expect_row(0, 0, "12314555555550");
    assert_int_equal(rgb[0][0], 0x01);
}

TEST(a_map_scrolls_and_repeats_at_its_own_size) {
    put_half(MAP_BYTE + 2 * (31 * 64 + 63), RAMP | PALETTE(3) | VIDEO_TILE_FLIP_X);
    layer(BACK, TO_FIELD(VIDEO_LAYER_WIDTH, 1) | TO_FIELD(VIDEO_LAYER_HEIGHT, 1), 506, 246);
    show();
    assert_int_equal(rgb[2][0], 0x36);
    expect_row(0, 2, "6543210");
    expect_row(509, 258, "0876543210");
    expect_row(254, 2, "00000000");
    expect_row(0, 130, "00000000");
}

TEST(a_big_zoomed_tile_flips_as_a_whole_and_scrolls_by_screen_pixels) {
    put_half(MAP_BYTE, SOLID | VIDEO_TILE_FLIP_X);
    put_half(MAP_BYTE + 2 * 32, SOLID | VIDEO_TILE_FLIP_Y);
    layer(FRONT, VIDEO_LAYER_BIG | VIDEO_LAYER_ZOOM, 13, 1);
    show();
    expect_row(0, 14, "3331111111111111111");
    expect_row(0, 15, "4442222222222222222");
    expect_row(0, 31, "2224444444444444444");
}

TEST(wave_adds_each_lines_signed_value_to_the_scroll) {
    put_half(MAP_BYTE, SOLID);
    put_half(8 * 1024 + 2, 3);
    put_half(8 * 1024 + 4, (uint16_t)-4);
    layer(BACK, VIDEO_LAYER_WAVE | TO_FIELD(VIDEO_LAYER_LINES, 8), 1, 0);
    show();
    expect_row(0, 0, "111111100000");
    expect_row(0, 1, "111100000000");
    expect_row(0, 2, "000111111110");
}

TEST(addresses_wrap_at_the_end_of_video_ram) {
    sprite(0, 0, 512 + RAMP);
    show();
    expect_row(0, 0, "00000000");
    model.vram_bytes = 16384;
    next_picture();
    expect_row(0, 0, "12345678");
}

// 63 sprites of 16 slots and 9 that are elsewhere leave 7 slots on lines 0 to 15.
static void show_nearly_full_line_and(uint32_t look) {
    for (int i = 0; i < 63; i++)
        sprite(-200, 0, SIZE(64, 8) | SPRITE_LOOK_ZOOM);
    for (int i = 0; i < 9; i++)
        sprite(0, 100, SIZE(64, 8));
    sprite(0, 15, look);
    sprite(60, 15, (SOLID + 1) | SIZE(8, 8));
    show();
}

TEST(the_first_sprite_past_the_budget_is_dropped_with_all_after_it) {
    show_nearly_full_line_and(SOLID | SIZE(48, 8));
    assert_true(rgb[15][0] && rgb[15][60]);
    assert_false(status(VIDEO_STATUS_OVERFLOW));

    show_nearly_full_line_and(SOLID | SIZE(56, 8));
    assert_true(rgb[15][0] && !rgb[15][60] && rgb[16][60]);
    assert_true(status(VIDEO_STATUS_OVERFLOW));

    show_nearly_full_line_and(SOLID | SIZE(64, 8));
    assert_true(!rgb[15][0] && !rgb[15][60] && rgb[16][0]);

    put(VIDEO_SPRITES, 0);
    show();
    assert_false(status(VIDEO_STATUS_OVERFLOW));
}

TEST(sprites_and_registers_wait_for_the_swap_but_colours_do_not) {
    put_half(MAP_BYTE + 2, RAMP);
    sprite(0, 0, SOLID);
    show();
    sprite(0, 0, SOLID + 2);
    layer(BACK, 0, 0, 0);
    put(PALETTE_COLOUR + 4, 0xf);
    next_picture();
    expect_row(0, 0, "ffffffff000");
    show();
    expect_row(0, 0, "33333333f23");
}

TEST(status_follows_the_commands_and_the_blanking) {
    assert_int_equal(status(~0u), 0);
    put(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    video_model_begin_blanking(&model);
    assert_int_equal(status(~0u), 0x2c03);
    put(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
    assert_int_equal(status(~0u), 0x2c01);
    assert_true(video_model_end_blanking(&model));
    assert_int_equal(status(~0u), 0);
    video_model_begin_blanking(&model);
    assert_false(video_model_end_blanking(&model));
}

TEST(the_fast_path_draws_random_scenes_as_specified) {
    random_seed(1);
    for (int i = 0; i < RANDOM_SCENES; i++) {
        model.vram_bytes = i % 4 ? VIDEO_MODEL_VRAM_BYTES : VIDEO_MODEL_VRAM_BYTES / 2;
        scene_random();
        show();
    }
}

int main(void) {
    return run_listed_tests("video model", set_up, NULL);
}
