// The camera, over the examples' level, which is 2,048 x 480.
#include "rvcade_kit.h"
#include "support/rig.h"

enum { HUD = 40, BORDER = 0x113 };

static Camera camera;

static void show(int robot_x, int robot_y) {
    console_start(&story_assets);
    camera_draw_map(&camera, &story_level);
    camera_draw_animation(&camera, &story_robot_walk, 0, robot_x, robot_y, 0);
    camera_draw_border(&camera);
    frame_present();
}

// A part of the level with the robot at (300, 200), drawn without a camera.
static uint32_t plainly(Box part) {
    console_start(&story_assets);
    draw_map(&story_level, part.x, 0);
    draw_animation(&story_robot_walk, 0, 300 - part.x, 200, 0);
    frame_present();
    return rig_hash(0, part.y, part.width, part.height);
}

static void assert_shows(Box on_screen, int map_x, int map_y) {
    const uint32_t expected = plainly((Box){map_x, map_y, on_screen.width, on_screen.height});
    show(300, 200);
    assert_int_equal(rig_hash(on_screen.x, on_screen.y, on_screen.width, on_screen.height),
                     expected);
    assert_int_equal(
        rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, BORDER) -
            rig_count(on_screen.x, on_screen.y, on_screen.width, on_screen.height, BORDER),
        VIDEO_WIDTH * VIDEO_HEIGHT - on_screen.width * on_screen.height);
}

TEST(all_of_the_map_can_be_seen_under_a_hud_and_nothing_beyond_it) {
    camera = camera_for(&story_level, HUD);
    camera_centre(&camera, -500, -500);
    assert_shows(camera.view, 0, 0);
    camera_centre(&camera, 5000, 5000);
    assert_shows(camera.view, 2048 - VIDEO_WIDTH, HUD);
}

TEST(a_view_anywhere_on_the_screen_cuts_off_the_map_and_sprites_alike) {
    camera = camera_for(&story_level, 0);
    camera.view = (Box){101, 53, 200, 100};
    camera_centre(&camera, 210, 160);
    assert_shows(camera.view, 110, 110);
}

TEST(bounds_that_are_smaller_than_the_view_are_shown_in_its_middle) {
    camera = camera_for(&story_level, HUD);
    camera.bounds = (Box){200, 100, 320, 240};
    camera_follow(&camera, 0, 0);
    assert_shows((Box){160, HUD + 100, 320, 240}, 200, 100);
}

TEST(without_bounds_it_goes_anywhere) {
    camera = camera_for(&story_level, 0);
    camera.bounds.width = 0;
    camera_centre(&camera, -1000, -1000);
    assert_true(camera.x == -1320 && camera.y == 0);
}

TEST(it_stays_still_within_its_slack_and_with_lag_it_arrives_from_either_side) {
    camera = camera_for(&story_level, 0);
    camera.slack_x = 30;
    camera_follow(&camera, 350, 0);
    assert_int_equal(camera.x, 0);
    camera_follow(&camera, 360, 0);
    assert_int_equal(camera.x, 10);
    camera.lag = 7;
    camera_follow(&camera, 440, 0);
    assert_int_equal(camera.x, 20);
    for (int side = 1; side >= -1; side -= 2) {
        for (int frame = 0; frame < SECONDS(1); frame++) {
            camera_follow(&camera, 1000 + 100 * side, 0);
        }
        assert_int_equal(camera.x, 680 + 70 * side);
    }
}

TEST(a_shake_moves_map_and_sprites_together_and_dies_away) {
    camera = camera_for(&story_level, HUD);
    camera_shake(&camera, 6, 12);
    camera_shake(&camera, 1, 100);
    camera_follow(&camera, 0, 0);
    assert_shows((Box){6, HUD + 6, VIDEO_WIDTH - 6, VIDEO_HEIGHT - HUD - 6}, 0, 0);
    int rightmost = 0;
    for (int frame = 1; frame < 12; frame++) {
        camera_follow(&camera, 0, 0);
        assert_in_range(abs(camera_x(&camera)), 1, 6 - frame / 2);
        rightmost = max(rightmost, camera_x(&camera));
    }
    assert_int_equal(rightmost, 6);
    camera_follow(&camera, 0, 0);
    assert_shows(camera.view, 0, 0);
}

TEST(it_sees_what_touches_the_view) {
    camera = camera_for(&story_level, HUD);
    camera_centre(&camera, 420, 260);
    assert_true(camera_sees(&camera, &(Box){91, 31, 10, 10}));
    assert_false(camera_sees(&camera, &(Box){90, 31, 10, 10}));
    assert_false(camera_sees(&camera, &(Box){91, 30, 10, 10}));
}
