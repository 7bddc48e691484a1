// How the dinosaur of Dino Dusk runs, jumps and falls.
#include "dino_rig.h"

static int jump_height(int frames_held) {
    stand_at(300, LONG_LEDGE_Y);
    int top = feet();
    for (int frame = 0; frame < 90; frame++) {
        rig_hold(frame < frames_held ? BUTTON_A : 0, 1);
        top = min(top, feet());
    }
    return LONG_LEDGE_Y - top;
}

TEST(the_body_shows_standing_walking_rising_and_falling) {
    stand_at(CLEAR_X, FLOOR_Y);
    unsigned poses = 1u << player_pose(player);
    for (int frame = 0; frame < 30; frame++) {
        rig_hold(BUTTON_RIGHT, 1);
        poses |= 1u << player_pose(player);
    }
    assert_int_equal(poses, 0x1f);
    rig_hold(BUTTON_A, 5);
    assert_int_equal(player_pose(player), 5);
    rig_hold(0, 20);
    assert_int_equal(player_pose(player), 6);
}

TEST(it_is_mirrored_with_its_direction) {
    const uint16_t cheek = 0xf9a;
    for (int left = 0; left < 2; left++) {
        stand_at(300, FLOOR_Y);
        rig_hold(left ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        rig_draw();
        assert_int_equal(rig_count(x_of() + 10, feet() - 32, 10, 16, cheek), left ? 4 : 0);
        assert_int_equal(rig_count(x_of(), feet() - 32, 10, 16, cheek), left ? 0 : 4);
    }
}

TEST(characters_animate_only_while_they_move) {
    begin(HOLLOW);
    rig_hold(0, SECONDS(2));
    put_player(17, FLOOR_Y);
    rig_hold(0, 1);
    for (int frame = 0; frame < 30; frame++) {
        rig_hold(BUTTON_LEFT, 1); // into the wall
        assert_int_equal(player_pose(player), 0);
    }
    assert_int_equal(dino.foes[0].steps, 0);
    assert_true(dino.foes[1].steps >= 30);
}

TEST(it_speeds_up_in_a_third_of_a_second_and_turns_and_stops_at_once) {
    stand_at(CLEAR_X, FLOOR_Y);
    rig_hold(BUTTON_RIGHT, 1);
    assert_int_equal(per_second(player->speed.x), 125);
    rig_hold(BUTTON_RIGHT, 15);
    assert_between(per_second(player->speed.x), 170, 195);
    rig_hold(BUTTON_RIGHT, 6);
    assert_int_equal(per_second(player->speed.x), 200);
    rig_hold(BUTTON_LEFT, 1);
    assert_int_equal(per_second(player->speed.x), -125);
    rig_hold(0, 1);
    assert_int_equal(player->speed.x, 0);
}

TEST(in_the_air_it_keeps_its_momentum_and_turns_gradually) {
    stand_at(CLEAR_X, FLOOR_Y);
    rig_hold(BUTTON_RIGHT, 25);
    rig_hold(BUTTON_RIGHT | BUTTON_A, 1);
    rig_hold(0, 8);
    assert_int_equal(per_second(player->speed.x), 200);
    rig_hold(BUTTON_LEFT, 5);
    assert_between(per_second(player->speed.x), 100, 190);
    rig_hold(BUTTON_LEFT, 15);
    assert_true(player->speed.x < 0);
}

TEST(a_tap_jumps_64_pixels_and_a_held_jump_102) {
    assert_between(jump_height(1), 62, 66);
    assert_between(jump_height(6), 62, 66);
    assert_between(jump_height(90), 100, 104);
}

TEST(only_a_held_jump_reaches_the_next_tier) {
    stand_at(300, FLOOR_Y);
    rig_hold(BUTTON_A, 6);
    rig_hold(0, 90);
    assert_int_equal(feet(), FLOOR_Y);
    rig_hold(BUTTON_A, 120); // rises through the platform, and does not jump again
    assert_int_equal(feet(), LOWEST_LEDGE_Y);
    assert_true(player->on_ground);
}

TEST(a_press_just_before_landing_still_jumps) {
    stand_at(CLEAR_X, FLOOR_Y - 2);
    rig_hold(BUTTON_A, 15);
    assert_true(feet() < FLOOR_Y - 40);
}

TEST(a_press_just_after_leaving_a_ledge_still_jumps_but_a_later_one_does_not) {
    for (int late = 2; late <= 6; late += 4) {
        stand_at(420, LOWEST_LEDGE_Y);
        while (player->on_ground) {
            rig_hold(BUTTON_RIGHT, 1);
        }
        rig_hold(0, late);
        rig_hold(BUTTON_A, 1);
        assert_int_equal(player->speed.y < 0, late == 2);
    }
}

TEST(it_falls_off_an_edge_at_up_to_400_pixels_a_second_and_lands) {
    stand_at(420, LOWEST_LEDGE_Y);
    int fastest = 0;
    for (int frame = 0; frame < 60; frame++) {
        rig_hold(BUTTON_RIGHT, 1);
        fastest = max(fastest, per_second(player->speed.y));
    }
    assert_int_equal(fastest, 400);
    assert_int_equal(feet(), FLOOR_Y);
}

TEST(it_lands_only_feet_first) {
    stand_at(300, LOWEST_LEDGE_Y + 1); // its feet are already below the top of the platform
    rig_hold(0, 60);
    assert_int_equal(feet(), FLOOR_Y);
}
