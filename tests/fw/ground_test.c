// The ground in perspective, what stands on it, a turned layer, and a horizon.
#include <rvcade_kit.h>

#include "fw/effects.h"

static const GroundCamera USUAL = {
    {PIXELS(160), PIXELS(700)}, DEGREES(-80), PIXELS(40), 150, 0, 0, 0};

// Follows the ray through the middle of a texel down to the ground.
static bool is_seen(const GroundCamera *camera, int x, int y, uint16_t rgb) {
    const double lens = camera->lens ? camera->lens : 320, angle = radians(camera->angle);
    const double along = real(camera->height) / (y + 0.5 - camera->horizon);
    const double ahead = along * lens, aside = along * ((x | 1) - 320);
    if (y < camera->horizon || y < camera->top || (camera->bottom && y >= camera->bottom)) {
        return rgb == BACKDROP;
    }
    return (ahead + along * 320 > 5700 && rgb == BACKDROP) || // too far to be drawn
           picture_has(rgb, real(camera->at.x) + ahead * cos(angle) - aside * sin(angle),
                       real(camera->at.y) + ahead * sin(angle) + aside * cos(angle),
                       0.12 + abs(x - 320) / 1000.0);
}

TEST(each_texel_of_the_ground_is_where_its_ray_lands) {
    start(&mode7_assets);
    take_map(&mode7_track, false);
    for (int i = 0; i < (rig_long_run ? 200 : 8); i++) {
        const GroundCamera camera = {{between(0, PIXELS(1024)), between(0, PIXELS(1024))},
                                     between(-WHOLE_TURN, WHOLE_TURN),
                                     between(PIXELS(1), i % 4 ? PIXELS(80) : PIXELS(1024)),
                                     between(-300, 300),
                                     .lens = i % 2 ? between(64, 1000) : 0};
        draw_ground(&mode7_track, &camera);
        show();
        assert_each_pixel(is_seen(&camera, x, y, rgb));
    }
}

TEST(two_cameras_split_the_screen_and_nothing_shows_before_the_swap) {
    GroundCamera upper = USUAL, lower = USUAL;
    upper.horizon = 80, upper.bottom = 237;
    lower.horizon = 200, lower.top = 243, lower.angle = DEGREES(20);
    start(&mode7_assets);
    take_map(&mode7_track, false);
    for (int frame = 0; frame < 3; frame++) {
        draw_ground(&mode7_track, &USUAL);
        show();
    }
    const uint32_t before = screen_hash();
    draw_ground(&mode7_track, &upper);
    draw_ground(&mode7_track, &lower);
    assert_int_equal(screen_hash(), before);
    show();
    assert_each_pixel(is_seen(y < 240 ? &upper : &lower, x, y, rgb));
}

TEST(a_coarse_ground_shows_each_second_line_twice) {
    static Screen fine;
    start(&mode7_assets);
    draw_ground(&mode7_track, &USUAL);
    show();
    memcpy(fine, rig_screen(), sizeof fine);
    draw_coarse_ground(&mode7_track, &USUAL, 24);
    show();
    assert_each_pixel(rgb == fine[y < USUAL.horizon + 24 ? y : y & ~1][x]);
}

TEST(a_point_is_seen_where_the_ground_shows_it) {
    for (int i = 0; i < 500; i++) {
        const Vector at = {between(0, PIXELS(1024)), between(0, PIXELS(1024))};
        const double east = real(at.x - USUAL.at.x), south = real(at.y - USUAL.at.y);
        const double angle = radians(USUAL.angle), ahead = east * cos(angle) + south * sin(angle);
        GroundView view;
        assert_int_equal(ground_view(&USUAL, at, PIXELS(i % 64), &view), ahead > 10);
        if (ahead > 60) {
            const double scale = 320 / ahead;
            assert_true(fabs(real(view.scale) / scale - 1) < 0.001);
            assert_true(fabs(view.x - 320 - (south * cos(angle) - east * sin(angle)) * scale) < 2);
            assert_true(fabs(view.y - 150 - (40 - i % 64) * scale) < 0.6);
        }
    }
}

static const GroundCamera EAST = {{0, 0}, 0, PIXELS(40), 150, 0, 0, 0};

TEST(scenery_stands_on_its_point_and_the_nearer_is_in_front) {
    const Scenery things[] = {{&mode7_kart, .at = {PIXELS(160), 0}},
                              {&mode7_tree, .at = {PIXELS(-100), 0}},
                              {NULL, .at = {PIXELS(100), 0}},
                              {&mode7_tree, .at = {PIXELS(640), PIXELS(20)}, .scale = PIXELS(2)}};
    start(&mode7_assets);
    draw_sprite(&mode7_tree, 0, 330 - 20, 170 - 56, 0);
    draw_turned(&mode7_kart, 0, 320, 230 - 36, 0, PIXELS(2), 0);
    show();
    const uint32_t by_hand = screen_hash();
    draw_scenery(&EAST, things, COUNT_OF(things));
    show();
    assert_int_equal(screen_hash(), by_hand);
}

TEST(scenery_is_cut_at_its_cameras_band) {
    static Screen uncut;
    start(&mode7_assets);
    for (int i = 0; i < 6; i++) {
        const Scenery tree = {&mode7_tree, .at = {PIXELS(i % 2 ? 50 : 170), 0}};
        GroundCamera band = EAST;
        band.top = between(125, 150), band.bottom = between(175, 215);
        draw_scenery(&EAST, &tree, 1);
        show();
        memcpy(uncut, rig_screen(), sizeof uncut);
        draw_scenery(&band, &tree, 1);
        show();
        // A texel of two lines that the edge cuts is left out.
        assert_each_pixel(y < band.top || y >= band.bottom ? rgb == BACKDROP
                          : y == band.top || y == band.bottom - 1
                              ? rgb == BACKDROP || rgb == uncut[y][x]
                              : rgb == uncut[y][x]);
    }
}

static void assert_lines_have_room(int slots) {
    for (unsigned y = 0; y < VIDEO_HEIGHT; y++) {
        assert_between(video_model_slots(machine_video(), y), 500, VIDEO_SLOTS - slots);
    }
}

TEST(a_forest_loses_its_farthest_trees_and_overflows_no_line) {
    static Scenery trees[400];
    for (int i = 0; i < COUNT_OF(trees); i++) {
        trees[i] = (Scenery){&mode7_tree, .at = {between(PIXELS(120), PIXELS(900)),
                                                 between(PIXELS(-400), PIXELS(400))}};
    }
    trees[200] = (Scenery){&mode7_kart, .at = {PIXELS(100), 0}, .style = FLASH};
    start(&mode7_assets);
    draw_ground(&mode7_track, &EAST);
    draw_scenery(&EAST, trees, COUNT_OF(trees));
    show();
    assert_int_equal((*rig_screen())[250][320], 0xfff);
    assert_lines_have_room(64);

    for (int i = 0; i < COUNT_OF(trees); i++) { // so far that the most are drawn
        trees[i] = (Scenery){&mode7_tree, .at = {PIXELS(2000 + i), PIXELS(i * 7 % 1000)}};
    }
    for (int top = 0; top < VIDEO_HEIGHT; top += 240) {
        const GroundCamera half = {{0, 0}, 0, PIXELS(40), top + 80, top, top + 240, 0};
        draw_ground(&mode7_track, &half);
        draw_scenery(&half, trees, COUNT_OF(trees));
    }
    show();
    assert_lines_have_room(60);
}

TEST(scenery_within_so_many_slots_takes_no_more_of_any_line_and_uses_most_of_them) {
    static Scenery things[60];
    start(&mode7_assets);
    for (int slots = 150; slots < 500; slots += 25) {
        for (int i = 0; i < COUNT_OF(things); i++) {
            things[i] = (Scenery){
                i % 2 ? &mode7_tree : &mode7_kart,
                .at = {between(PIXELS(70), PIXELS(900)), between(PIXELS(-200), PIXELS(200))},
                .scale = PIXELS(0.6)};
        }
        draw_scenery_within(&EAST, things, COUNT_OF(things), slots);
        show();
        int most = 0;
        for (unsigned y = 0; y < VIDEO_HEIGHT; y++) {
            most = max(most, (int)video_model_slots(machine_video(), y));
        }
        assert_between(most, slots / 2, slots);
    }
}

TEST(low_scenery_nearby_does_not_crowd_out_what_is_far) {
    const Scenery things[] = {{&mode7_kart, .at = {PIXELS(60), 0}, .scale = PIXELS(0.3)},
                              {&mode7_kart, .at = {PIXELS(320), 0}, .style = FLASH}};
    start(&mode7_assets);
    draw_scenery_within(&EAST, things, COUNT_OF(things), 90);
    show();
    assert_int_equal((*rig_screen())[175][320], 0xfff);
}

TEST(coarse_scenery_takes_half_the_slots_and_stands_in_the_same_place) {
    Scenery kart = {&mode7_kart, .at = {PIXELS(210), 0}, .style = FLASH};
    int slots[2], pixels[2];
    start(&mode7_assets);
    for (int i = 0; i < 2; i++) {
        kart.is_coarse = i;
        draw_scenery(&EAST, &kart, 1);
        show();
        slots[i] = (int)video_model_slots(machine_video(), 195);
        pixels[i] = rig_count(280, 180, 40, 32, 0xfff);
    }
    assert_between(slots[1], 8, slots[0] / 2 + 4);
    assert_between(pixels[1], pixels[0] * 9 / 10, pixels[0] * 11 / 10);
}

TEST(a_turned_layer_has_its_point_where_it_is_put_for_one_frame) {
    start(&mode7_assets);
    take_map(&mode7_track, false);
    for (int i = 0; i < (rig_long_run ? 100 : 4); i++) {
        const Vector point = {between(0, PIXELS(1024)), between(0, PIXELS(1024))};
        const int at_x = between(0, 640), at_y = between(0, 480), angle = between(0, WHOLE_TURN);
        const Fixed scale = i ? between(PIXELS(0.3), PIXELS(5)) : FIXED_ONE / 8;
        const double c = cos(radians(angle)) / real(scale), s = sin(radians(angle)) / real(scale);
        draw_map(&mode7_track, 33, 44);
        draw_layer_turned(BACK_LAYER, point, at_x, at_y, angle, scale);
        show();
        assert_each_pixel(
            picture_has(rgb, real(point.x) + ((x | 1) - at_x) * c + (y + 0.5 - at_y) * s,
                        real(point.y) - ((x | 1) - at_x) * s + (y + 0.5 - at_y) * c, 0.45));
    }
    show();
    assert_each_pixel(rgb == picture_at(x + 33, y + 44));
}

TEST(a_bitmap_that_repeats_does_so_in_each_band) {
    static Screen left_half;
    start(&mode7_assets);
    draw_bitmap(&mode7_horizon, 0, 0);
    draw_bitmap_band(&mode7_horizon, -512, 100, 100, 200);
    show();
    memcpy(left_half, rig_screen(), sizeof left_half);
    draw_bitmap_band(&mode7_horizon, 1024 * 5 + 301, -10, INT32_MIN, 50);
    draw_bitmap_band(&mode7_horizon, -1024 * 3 - 901, 420, 430, INT32_MAX);
    show();
    const Screen *screen = rig_screen();
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            const int across = (x + (y < 50 ? 1024 - 301 : 901)) % 1024;
            const int down = y < 50 ? y + 10 : y - 420;
            assert_int_equal(
                (*screen)[y][x],
                y >= 50 && y < 430 ? BACKDROP : left_half[down + across / 512 * 100][across % 512]);
        }
    }
}

TEST(a_wrong_camera_or_layer_is_named) {
    static const int16_t wave[VIDEO_HEIGHT];
    const Scenery giant = {&mode7_tree, .at = {PIXELS(100), 0}, .scale = -1};
    start(&mode7_assets);
    assert_stops(draw_layer_turned(BACK_LAYER, USUAL.at, 0, 0, 0, FIXED_ONE),
                 "call draw_map first");
    assert_stops(draw_ground(NULL, &USUAL), "the map is NULL");
    assert_stops(draw_ground(&mode7_track, &(GroundCamera){0}), "height is a Fixed above 0");
    assert_stops(draw_ground(&mode7_track, &(GroundCamera){.height = 1, .lens = 3}), "lens is 3");
    assert_stops(draw_scenery(&EAST, &giant, 1), "a scale is a Fixed");
    draw_ground(&mode7_track, &USUAL);
    assert_stops(draw_layer_turned(BACK_LAYER, USUAL.at, 0, 0, 0, 2), "scale is a Fixed");
    const Map other = mode7_track;
    assert_stops(draw_ground(&other, &USUAL), "this frame has another ground");
    assert_stops(draw_wave(BACK_LAYER, wave), "layer 0 has two of");
}
