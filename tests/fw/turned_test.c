// Angles, and sprites at any angle and size.
#include <rvcade_kit.h>

#include "fw/effects.h"

TEST(an_angles_vector_is_its_cosine_and_sine) {
    for (Angle angle = -WHOLE_TURN; angle <= WHOLE_TURN; angle += 3) {
        const Vector way = angle_vector(angle, FIXED_ONE);
        assert_true(fabs(way.x - FIXED_ONE * cos(radians(angle))) < 1);
        assert_true(fabs(way.y - FIXED_ONE * sin(radians(angle))) < 1);
    }
    assert_int_equal(angle_vector(DEGREES(90), PIXELS(100)).y, PIXELS(100));
    assert_int_equal(angle_vector(DEGREES(180), PIXELS(100)).x, PIXELS(-100));
}

TEST(a_vectors_angle_is_its_arctangent) {
    for (int i = 0; i < 20000; i++) {
        const Vector way = {(Fixed)random_next(&dice) >> i % 31,
                            (Fixed)random_next(&dice) >> i % 29};
        assert_true(fabs(vector_angle(way) - atan2(way.y, way.x) * 32768 / M_PI) < 2.5);
    }
    assert_int_equal(vector_angle((Vector){0, 0}), 0);
    assert_int_equal(vector_angle((Vector){INT32_MIN, 0}), DEGREES(180));
}

typedef struct {
    int x, y;
    double angle, scale_x, scale_y; // to the picture's own pixels
} Pose;

// The hardware's steps are in 256ths, so their error grows with the texels from the middle.
static bool is_posed(const Pose *pose, int x, int y, uint16_t rgb) {
    const int texel = fmin(pose->scale_x, pose->scale_y) >= 2 ? 2 : 1;
    const double across = (floor((double)(x - pose->x) / texel) + 0.5) * texel;
    const double down = (floor((double)(y - pose->y) / texel) + 0.5) * texel;
    const double u = (across * cos(pose->angle) + down * sin(pose->angle)) / pose->scale_x;
    const double v = (down * cos(pose->angle) - across * sin(pose->angle)) / pose->scale_y;
    const double slack = (fabs(across) + fabs(down)) / texel / 500;
    return slack > 0.5 ||
           picture_has(rgb, u + picture.width / 2.0, v + picture.height / 2.0, slack);
}

static const Sheet *const SHEETS[] = {&dino_logo, &dino_ghost, &dino_egg, &dino_heart, &dino_head};

TEST(a_turned_sprite_is_its_picture_turned_about_its_middle) {
    start(&dino_assets);
    assert_true(dino_logo.pieces_per_frame > 1);
    for (int i = 0; i < (rig_long_run ? 600 : 20); i++) {
        const Sheet *sheet = SHEETS[i % COUNT_OF(SHEETS)];
        const Style style = (between(0, 1) ? FLIP_X : 0) | (between(0, 1) ? FLIP_Y : 0) |
                            (i % 7 ? RECOLOUR(between(0, sheet->recolourings)) : FLASH);
        const int frame = between(0, sheet->frames - 1), angle = between(-WHOLE_TURN, WHOLE_TURN);
        const Fixed scale = between(PIXELS(0.09), sheet == &dino_logo ? PIXELS(2.2) : PIXELS(9)) >>
                                (i % 3 ? 0 : 2) |
                            PIXELS(0.125);
        const Pose pose = {between(-20, 660), between(-20, 500), radians(angle),
                           real(scale) * sheet->zoom, real(scale) * sheet->zoom};
        take_sprite(sheet, frame, style);
        draw_turned(sheet, frame, pose.x, pose.y, angle, scale, style);
        show();
        assert_each_pixel(is_posed(&pose, x, y, rgb));
    }
}

TEST(a_stretched_sprite_has_a_scale_each_way) {
    start(&dino_assets);
    for (int i = 0; i < (rig_long_run ? 200 : 6); i++) {
        const Sheet *sheet = SHEETS[i % COUNT_OF(SHEETS)];
        const Fixed across = between(PIXELS(0.1), PIXELS(3)),
                    down = between(PIXELS(0.1), PIXELS(6));
        const Pose pose = {between(0, 640), between(0, 480), 0, real(across) * sheet->zoom,
                           real(down) * sheet->zoom};
        take_sprite(sheet, 0, FLIP_X);
        draw_stretched(sheet, 0, pose.x, pose.y, across, down, FLIP_X);
        show();
        assert_each_pixel(is_posed(&pose, x, y, rgb));
    }
}

TEST(unturned_and_unscaled_it_is_the_plain_sprite_and_costs_its_width) {
    start(&dino_assets);
    for (int i = 0; i < COUNT_OF(SHEETS); i++) {
        const Sheet *sheet = SHEETS[i];
        draw_sprite(sheet, 0, 200 - sheet->width / 2, 100 - sheet->height / 2, 0);
        show();
        const uint32_t plain = screen_hash();
        const unsigned slots = video_model_slots(machine_video(), 100);
        draw_turned(sheet, 0, 200, 100, 0, FIXED_ONE, 0);
        show();
        assert_int_equal(screen_hash(), plain);
        assert_between(video_model_slots(machine_video(), 100), 1, 8 * slots / sheet->zoom + 8);
    }
}

TEST(the_smallest_and_the_largest_show_no_copies_and_fit_a_line) {
    start(&dino_assets);
    take_sprite(&dino_logo, 0, 0);
    for (int i = 0; i < 4; i++) {
        const Fixed scale = i % 2 ? PIXELS(32) : FIXED_ONE / 24 + 1;
        const Pose pose = {320, 240, radians(DEGREES(45 * i)), 2 * real(scale), 2 * real(scale)};
        draw_turned(&dino_logo, 0, pose.x, pose.y, DEGREES(45 * i), scale, 0);
        show();
        assert_each_pixel(is_posed(&pose, x, y, rgb));
        assert_false(video_model_overflows(machine_video(), 240));
    }
}

TEST(what_is_too_small_or_off_the_screen_takes_no_entries) {
    start(&dino_assets);
    draw_turned(&dino_ghost, 0, 100, 100, 0, 0, 0);
    draw_turned(&dino_ghost, 0, -20, 100, 0, FIXED_ONE, 0);
    draw_turned(&dino_ghost, 0, INT32_MAX, INT32_MIN, 0, PIXELS(32), 0);
    assert_int_equal(video_free_sprite, SPRITE_BASE);
}

TEST(one_that_the_list_has_no_room_for_is_left_out_whole) {
    start(&dino_assets);
    for (int frame = 0; frame < 3; frame++) { // the first two leave sprites in both lists
        for (int i = 0; i < SPRITE_COUNT - (frame == 2 ? 2 : 0); i++) {
            draw_sprite(&dino_heart, 0, frame == 2 ? -100 : 300, 300, 0);
        }
        draw_turned(&dino_ghost, 0, 100, 100, 0, FIXED_ONE, 0);
        show();
    }
    assert_each_pixel(rgb == BACKDROP);
}

TEST(a_wrong_scale_frame_or_style_is_named) {
    start(&dino_assets);
    assert_stops(draw_turned(&dino_egg, 0, 0, 0, 0, -1, 0),
                 "scale is a Fixed from 0 to PIXELS(32)");
    assert_stops(draw_stretched(&dino_egg, 0, 0, 0, 1, PIXELS(33), 0), "scale is a Fixed");
    assert_stops(draw_turned(&dino_egg, 1, 0, 0, 0, 1, 0), "has no frame 1");
    assert_stops(draw_turned(&dino_egg, 0, 0, 0, 0, 1, RECOLOUR(9)), "no recolouring 9");
}
