// Fades, blending, bitmaps and the effects by line.
#include <rvcade_kit.h>

#include "assets/dino.h"
#include "assets/glass.h"
#include "fw/effects.h"

static Screen plain;

static void show_plain(void) {
    show();
    memcpy(plain, rig_screen(), sizeof plain);
}

static int level(uint16_t rgb, int shift) {
    return rgb >> shift & 0xf;
}

// Whether each of red, green and blue is within `slack` of a point between two colours.
static bool is_between(uint16_t rgb, uint16_t from, uint16_t to, double along, double slack) {
    for (int shift = 0; shift < 12; shift += 4) {
        const double exact = level(from, shift) + (level(to, shift) - level(from, shift)) * along;
        if (fabs(level(rgb, shift) - exact) > slack + 1e-9) {
            return false;
        }
    }
    return true;
}

static uint16_t blended(uint16_t upper, uint16_t lower, Style blend) {
    unsigned rgb = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        const int sum = level(upper, shift) + level(lower, shift);
        rgb |= (unsigned)(blend == ADDITIVE ? min(sum, 15) : sum / 2) << shift;
    }
    return (uint16_t)rgb;
}

TEST(a_fade_takes_every_pixel_toward_its_colour_for_one_frame) {
    start(&sunset_assets);
    draw_map(&sunset_bay, 0, 0);
    show_plain();
    for (int amount = -9; amount < 40; amount += 14) {
        draw_fade(0xe28, amount);
        show();
        assert_each_pixel(is_between(rgb, plain[y][x], 0xe28, clamp(amount, 0, 16) / 16.0, 0.5));
    }
    show();
    assert_memory_equal(rig_screen(), plain, sizeof plain);
}

TEST(a_colour_between_two_is_the_nearest) {
    for (int i = 0; i < 5000; i++) {
        const int from = between(0, 0xfff), to = between(0, 0xfff), steps = between(1, 2000);
        const int step = between(-5, steps + 5);
        assert_true(is_between(colour_between(from, to, step, steps), from, to,
                               (double)clamp(step, 0, steps) / steps, 0.5));
    }
}

TEST(translucent_and_additive_sprites_and_layers_blend_with_what_is_behind) {
    static Screen rays;
    start(&glass_assets);
    take_sprite(&glass_glow, 0, 0);
    draw_bitmap(&glass_rays, 0, 0);
    show();
    memcpy(rays, rig_screen(), sizeof rays);
    draw_bitmap(&glass_reef, 0, 0);
    show_plain();
    for (int i = 0; i < 2; i++) {
        const Style blend = i ? ADDITIVE : TRANSLUCENT;
        draw_bitmap(&glass_reef, 0, 0);
        draw_bitmap(&glass_rays, 0, 0);
        draw_blend(FRONT_LAYER, blend);
        draw_sprite(&glass_glow, 0, 0, 400, blend);
        draw_turned(&glass_glow, 0, 116, 416, 0, FIXED_ONE, blend);
        show();
        const Screen *screen = rig_screen();
        for (int y = 0; y < VIDEO_HEIGHT; y++) {
            for (int x = 0; x < VIDEO_WIDTH; x++) {
                const uint16_t glow = picture_at(x < 100 ? x : x - 100, y - 400);
                const uint16_t upper = glow == BACKDROP ? rays[y][x] : glow;
                assert_int_equal((*screen)[y][x], upper == BACKDROP
                                                      ? plain[y][x]
                                                      : blended(upper, plain[y][x], blend));
            }
        }
    }
    assert_stops(draw_blend(BACK_LAYER, FLIP_X), "give TRANSLUCENT, ADDITIVE or 0");
}

TEST(a_bitmap_loads_once_moves_without_tearing_and_takes_changes_of_colour) {
    start(&glass_assets);
    draw_bitmap(&glass_reef, 0, 0);
    assert_true(machine_video()->hidden);
    show_plain();
    const uint16_t sand = plain[470][320];
    draw_bitmap(&glass_reef, 50, -33);
    draw_colour(sand, 0xf0f);
    assert_memory_equal(rig_screen(), plain, sizeof plain);
    show();
    assert_each_pixel(rgb == (y >= 447                   ? BACKDROP
                              : plain[y + 33][x] == sand ? 0xf0f
                                                         : plain[y + 33][x]));
    show();
    assert_each_pixel(rgb == BACKDROP);
    load_assets(&glass_assets);
    draw_bitmap(&glass_reef, 0, 0);
    show();
    assert_memory_equal(rig_screen(), plain, sizeof plain);
}

static void show_with_other_art(void) {
    for (int frame = 0; frame < 10; frame++) {
        draw_bitmap(&glass_reef, 0, 0);
        draw_map(&sunset_bay, 0, 0);
        load_assets(&sunset_assets);
        show();
    }
}

TEST(two_bitmaps_on_a_layer_and_two_sets_in_each_frame_are_named) {
    const Bitmap other = glass_reef;
    start(&glass_assets);
    draw_bitmap(&glass_reef, 0, 0);
    assert_stops(draw_bitmap(&other, 0, 0), "`bitmap front` in art.txt");
    show();
    assert_stops(show_with_other_art(), "put what is shown together in one `set`");
}

TEST(a_narrow_bitmap_moves_between_the_edges_and_repeats_downward) {
    Bitmap narrow = glass_rays; // whose rows are then taken as a margin and a quarter of the screen
    narrow.margin = 480, narrow.width = 160, narrow.repeats_y = true;
    start(&glass_assets);
    draw_bitmap(&glass_rays, 0, 0);
    show_plain();
    for (int left = 301; left < 1000; left += 600) {
        draw_bitmap(&narrow, left, 1000);
        show();
        const int stop = min(left, 480);
        assert_each_pixel(x >= stop + 160 || rgb == plain[(y + 440) % 480][x - stop + 480]);
    }
}

TEST(lines_have_their_own_backdrops_and_the_others_this_frames) {
    static uint16_t lines[VIDEO_HEIGHT];
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        lines[y] = (uint16_t)(y * 7);
    }
    start(NULL);
    draw_backdrops(lines);
    show_plain();
    assert_each_pixel(rgb == y * 7);
    draw_backdrop(0x123);
    draw_gradient(-100, 201, 0x0f3, 0xf08);
    draw_gradient(400, 900, 0xfff, 0x000);
    draw_gradient(300, 300, 0xfff, 0x000);
    assert_memory_equal(rig_screen(), plain, sizeof plain);
    show();
    assert_each_pixel(y <= 200  ? is_between(rgb, 0x0f3, 0xf08, (y + 100) / 300.0, 0.9)
                      : y < 400 ? rgb == BACKDROP
                                : is_between(rgb, 0xfff, 0x000, (y - 400) / 499.0, 0.9));
    show();
    assert_each_pixel(rgb == BACKDROP);
    assert_stops(draw_gradient(INT32_MIN, INT32_MAX, 0, 0), "more than 4096 high");
}

TEST(fog_fades_its_band_and_gives_way_to_a_fade) {
    start(&sunset_assets);
    draw_map(&sunset_bay, 0, 0);
    show_plain();
    draw_fog(100, 301, 0xccf, 0, FADE_FULL);
    show();
    assert_each_pixel(y < 100 || y > 300
                          ? rgb == plain[y][x]
                          : is_between(rgb, plain[y][x], 0xccf, (y - 100) / 200.0, 1.4));
    draw_fade(0x100, FADE_FULL);
    draw_fog(100, 301, 0xccf, 0, FADE_FULL);
    show();
    assert_each_pixel(rgb == 0x100);
}

static uint16_t negative(uint16_t rgb) {
    return rgb ^ 0xfff;
}

static uint16_t only_red(uint16_t rgb) {
    return rgb & 0xf00;
}

TEST(a_band_has_the_second_colours_which_change_with_the_swap) {
    start(&sunset_assets);
    draw_map(&sunset_bay, 0, 0);
    show_plain();
    assert_stops(draw_second_band(0, 1), "call draw_second_colours first");
    for (int i = 0; i < 2; i++) {
        uint16_t (*change)(uint16_t) = i ? negative : only_red;
        const uint32_t before = screen_hash();
        draw_second_colours(change);
        draw_second_band(200, 1000);
        assert_int_equal(screen_hash(), before);
        show();
        assert_each_pixel(rgb ==
                          (y < 200 || plain[y][x] == BACKDROP ? plain[y][x] : change(plain[y][x])));
    }
}

TEST(each_line_of_a_layer_scrolls_both_ways_or_is_hidden) {
    static LineShift lines[VIDEO_HEIGHT];
    start(&sunset_assets);
    take_map(&sunset_bay, false);
    for (int frame = 0; frame < 2; frame++) {
        for (int y = 0; y < VIDEO_HEIGHT; y++) {
            lines[y] = (LineShift){between(-700, 700), y % 9 ? between(-500, 500) : LINE_HIDDEN};
        }
        draw_map(&sunset_bay, 10, 0);
        video_layer(FRONT_LAYER, 0);
        const uint32_t before = screen_hash();
        draw_shifts(BACK_LAYER, lines);
        assert_int_equal(screen_hash(), before);
        show();
        assert_each_pixel(rgb == picture_at(x + 10 + lines[y].x, y + lines[y].y));
    }
}

TEST(a_map_that_is_not_whole_and_art_that_leaves_no_room_are_named) {
    static const LineShift lines[VIDEO_HEIGHT];
    start(&dino_assets);
    draw_map(&dino_room, 0, 0);
    assert_stops(draw_shifts(BACK_LAYER, lines), "draw_shifts: give the map `whole` in art.txt");
    assert_stops(canvas_start(), "but the art reaches");
}

TEST(a_kept_sky_is_drawn_twice_and_shows_until_its_key_changes_or_another_is_drawn) {
    uint32_t pictures[2] = {0};
    int drawn = 0;
    start(&dino_assets);
    for (int frame = 0; frame < 12; frame++) {
        const int key = frame < 5 ? 1 : 2;
        if (frame == 9) {
            draw_gradient(0, 480, 0x000, 0x00f);
            show();
            continue;
        }
        if (!keep_sky(key)) {
            draw_gradient(0, 200, 0x123, key == 1 ? 0xf00 : 0x0f0);
            draw_fog(100, 300, 0xfff, 12, 0);
            drawn++;
        }
        show();
        pictures[key - 1] = frame % 5 || frame == 10 ? pictures[key - 1] : screen_hash();
        assert_int_equal(screen_hash(), pictures[key - 1]);
    }
    assert_int_not_equal(pictures[0], pictures[1]);
    assert_int_equal(drawn, 5);
    assert_stops(keep_sky(0), "not with 0");
}
