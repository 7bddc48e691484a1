// The video specification against small pictures worked out from the manual, and the fast path
// against the specification. Palette entry n has colour n, so a pixel reads as 0xPC: its palette
// and its colour.
#include <string.h>

#include "hal/reg.h"
#include "model/video.h"
#include "scenes.h"
#include "support/test.h"

enum { BACK = 0, FRONT = VIDEO_LAYER_STRIDE, MAP = 4, MAP_BYTE = MAP * 1024 };
enum { TABLE = 12, TABLE_BYTE = TABLE * 1024 };
enum { RAMP = 1, SOLID = 8 }; // patterns
enum { RANDOM_SCENES = 60 };

#define SIZE(across, down)                                                                         \
    (TO_FIELD(SPRITE_LOOK_WIDTH, (across) / 8 - 1) | TO_FIELD(SPRITE_LOOK_HEIGHT, (down) / 8 - 1))
#define KIND(name)                                                                                 \
    (TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_##name) | TO_FIELD(VIDEO_LAYER_LINES, TABLE))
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

static void put_word(unsigned address, uint32_t value) {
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

TEST(lent_banks_follow_the_first_and_the_rest_repeat_it) {
    for (unsigned bank = 1; bank <= FACTS_MOST_LENT; bank++)
        model.vram[bank * FACTS_BANK_BYTES + RAMP * VIDEO_PATTERN_BYTES] = 9 + bank;
    for (int bank = 0; bank < 4; bank++)
        sprite(8 * bank, 0, RAMP | TO_FIELD(SPRITE_LOOK_BANK, bank));
    show();
    const char *rows[] = {"1234567812345678123456781", "12345678a0000000123456781",
                          "12345678a0000000b00000001", "12345678a0000000b00000001"};
    for (unsigned banks = 0; banks < 4; banks++) {
        put(VIDEO_LEND, banks);
        next_picture();
        expect_row(0, 0, rows[banks]);
    }
}

TEST(a_shifted_layer_moves_both_ways_by_line_and_a_clipped_map_does_not_repeat) {
    put_half(MAP_BYTE, RAMP);
    put_word(TABLE_BYTE + 4 * 5, TO_FIELD(VIDEO_SHIFT_X, -2) | TO_FIELD(VIDEO_SHIFT_Y, -5));
    put_word(TABLE_BYTE + 4 * 128, VIDEO_SHIFT_SKIP);
    layer(BACK, KIND(SHIFTED), 0, 0);
    show();
    expect_row(0, 5, "00123456780");
    expect_row(256, 256, "123456780");
    expect_row(0, 128, "000000000");
    layer(BACK, KIND(SHIFTED) | VIDEO_LAYER_CLIP, 0, 0);
    show();
    expect_row(0, 5, "00123456780");
    expect_row(256, 0, "000000000");
    expect_row(0, 256, "000000000");
}

// In pixels.
static uint32_t axis(double start, double step) {
    return TO_FIELD(VIDEO_AXIS_START, (int)(start * 16)) |
           TO_FIELD(VIDEO_AXIS_STEP, (int)(step * 256));
}

TEST(an_affine_layer_crosses_its_map_along_each_lines_own_path) {
    put_half(MAP_BYTE, RAMP);
    put_half(MAP_BYTE + 2 * 32, SOLID + 9);
    const uint32_t lines[][2] = {{axis(-1, 1), axis(0, 0)},
                                 {axis(6.5, -0.5), axis(0, 0)},
                                 {axis(2, 0), axis(-4, 4)},
                                 {axis(0, 1) | VIDEO_AXIS_SKIP, axis(0, 0)}};
    memcpy(&model.vram[TABLE_BYTE], lines, sizeof lines);
    layer(FRONT, KIND(AFFINE), 1, 0);
    show();
    expect_row(0, 0, "112233445566778800");
    expect_row(0, 1, "888877776666");
    expect_row(0, 2, "004400aaaa00");
    expect_row(0, 3, "000000000000");
    assert_int_equal(video_model_slots(&model, 3), 480);
}

TEST(a_bitmap_has_4_or_8_bits_a_pixel_at_three_sizes) {
    put_word(TABLE_BYTE, TO_FIELD(VIDEO_ROW_ADDRESS, 5000) | TO_FIELD(VIDEO_ROW_X, 3));
    memcpy(&model.vram[20000], "\x21\x43\x00\x70\x98", 5);
    const char *rows[] = {"2340007890", "1223344000", "1112222333"};
    for (unsigned zoom = 0; zoom < 3; zoom++) {
        put(VIDEO_LAYER, VIDEO_LAYER_ENABLE | KIND(BITMAP) | TO_FIELD(VIDEO_BITMAP_ZOOM, zoom) |
                             TO_FIELD(VIDEO_BITMAP_PALETTE, 6));
        put(VIDEO_SCROLL, TO_FIELD(VIDEO_SCROLL_X, -2));
        show();
        expect_row(0, 0, rows[zoom]);
        assert_int_equal(rgb[0][0] / PALETTE_COLOURS, 6);
    }
    put(VIDEO_LAYER, VIDEO_LAYER_ENABLE | KIND(BITMAP) | VIDEO_BITMAP_DEEP);
    show();
    assert_memory_equal(rgb[0], ((uint16_t[]){0x43, 0, 0x70, 0x98}), 4 * sizeof **rgb);
}

// In pixels.
static void sprite_axis(double start, double across, double down) {
    put(SPRITE_PLACE + listed * SPRITE_STRIDE, TO_FIELD(SPRITE_STEPS_ACROSS, (int)(across * 256)) |
                                                   TO_FIELD(SPRITE_STEPS_DOWN, (int)(down * 256)));
    put(SPRITE_LOOK + listed * SPRITE_STRIDE, (int)(start * 256));
    put(VIDEO_SPRITES, ++listed);
}

static void affine_sprite(int x, int y, unsigned side, uint32_t look) {
    sprite(x, y, look | SPRITE_LOOK_AFFINE);
    put(SPRITE_PLACE + (listed - 1) * SPRITE_STRIDE,
        TO_FIELD(SPRITE_PLACE_X, x) | TO_FIELD(SPRITE_PLACE_Y, y) |
            TO_FIELD(SPRITE_PLACE_BOX_WIDTH, side / 8 - 1) |
            TO_FIELD(SPRITE_PLACE_BOX_HEIGHT, side / 8 - 1));
}

TEST(an_affine_sprite_scales_and_turns_within_its_box_for_a_slot_a_texel) {
    affine_sprite(0, 0, 16, RAMP); // three times as large, from a texel in
    sprite_axis(-0.25, 0.3359375, 0);
    sprite_axis(0, 0, 0.3359375);
    affine_sprite(0, 100, 8, RAMP | SPRITE_LOOK_ZOOM | SPRITE_LOOK_FLIP_X); // a quarter turn
    sprite_axis(0, 0, 1);
    sprite_axis(2, -1, 0);
    show();
    expect_row(0, 2, "01112223334445550");
    expect_row(0, 3, "00000000000000000");
    expect_row(0, 101, "00008800");
    expect_row(0, 114, "00001100");
    assert_int_equal(video_model_slots(&model, 15), 16 + 3);
    assert_int_equal(video_model_slots(&model, 16), 3 + 3);
    assert_int_equal(video_model_slots(&model, 115), 3 + 8);
}

TEST(the_topmost_translucent_pixel_blends_with_the_topmost_solid_one) {
    const uint16_t colours[] = {0x204, 0xa83, 0x7f2, 0x119};
    for (unsigned i = 0; i < 4; i++)
        put(PALETTE_COLOUR + 4 * i, colours[i]);
    put_half(MAP_BYTE, SOLID + 2);
    layer(BACK, VIDEO_LAYER_ADD, 0, 0);
    sprite(2, 0, SOLID);
    sprite(3, 0, (SOLID + 1) | SPRITE_LOOK_HALF);
    sprite(4, 0, (SOLID + 1) | SPRITE_LOOK_ADD);
    sprite(5, 0, SOLID + 2);
    show();
    assert_memory_equal(&rgb[0][1], ((uint16_t[]){0x31d, 0xa83, 0x8b2, 0xff5, 0x119}),
                        5 * sizeof **rgb);
    assert_int_equal(rgb[0][20], 0x204);
}

TEST(the_screen_fades_and_turns_the_page_of_colours_at_the_swap_and_by_line) {
    put(PALETTE_COLOUR + 4, 0xf80);
    put(PALETTE_COLOUR + 4 * (VIDEO_MODEL_PAGE_COLOURS + 1), 0x00c);
    put_word(TABLE_BYTE, 0x480);
    put_word(TABLE_BYTE + 4, TO_FIELD(VIDEO_SKY_FADE, 31));
    put_word(TABLE_BYTE + 8, VIDEO_SKY_OTHER_PAGE);
    sprite(0, 0, SOLID);
    show();
    put(VIDEO_SCREEN, 0x08f | TO_FIELD(VIDEO_SCREEN_FADE, 4) | VIDEO_SCREEN_PAGE |
                          VIDEO_SCREEN_SKY | TO_FIELD(VIDEO_SCREEN_LINES, TABLE));
    next_picture();
    assert_int_equal(rgb[0][0], 0xf80);
    sprite(0, 0, SOLID);
    show();
    assert_int_equal(rgb[0][0], 0x02d);
    assert_int_equal(rgb[0][8], 0x384);
    assert_int_equal(rgb[1][0], 0x08f);
    assert_int_equal(rgb[2][0], 0xb84);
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
        put(VIDEO_LEND, i % 3);
        scene_random(model.vram_bytes);
        show();
    }
}

int main(void) {
    return run_listed_tests("video model", set_up, NULL);
}
