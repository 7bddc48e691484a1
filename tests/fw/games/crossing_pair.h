// Tests of Road Hog for two.
#pragma once

#include "crossing_rig.h"

TEST(start_on_the_second_pad_brings_in_a_grey_hedgehog_which_that_pad_moves) {
    enum { GREY_SPINES = 0x88a };
    start(0);
    rig_hold_both(0, BUTTON_LEFT, 10);
    assert_int_equal(second->doing, ABSENT);
    join();
    const Vector first_at = hog->at, second_at = second->at;
    rig_hold_both(BUTTON_LEFT, BUTTON_RIGHT, 10);
    assert_true(hog->at.x < first_at.x && second->at.x > second_at.x);
    rig_draw();
    assert_true(rig_count(whole(second->at.x) - 12, START_Y - 12, 24, 24, GREY_SPINES) > 50);
}

TEST(joining_brings_no_life_or_time_and_does_not_call_off_the_owl) {
    start(0);
    rig_hold(0, SECONDS(22));
    join();
    assert_true(game.round.lives == 3 && game.bonus_left == 0 && game.round.score == 0);
    assert_true(hold_until_hit(0, SECONDS(3)) < SECONDS(3));
}

TEST(they_share_trips_score_and_lives_and_one_plays_on_while_the_other_is_out) {
    start(0);
    join();
    second->at = (Vector){PIXELS(250), PIXELS(FIELD_TOP + 1)};
    rig_hold_both(0, BUTTON_UP, 1);
    assert_true(game.trips == 1 && game.round.score > 50 && second->doing == GLAD);
    get_run_over();
    rig_hold(0, HOME_TIME);
    assert_true(game.round.lives == 2 && second->doing == WALKING && hog->doing == TUMBLING);
}

TEST(two_hits_at_once_take_no_more_than_the_last_life) {
    start(0);
    join();
    game.round.lives = 1;
    put_on_a_thing(3);
    second->at = hog->at;
    rig_hold(0, DEATH_TIME);
    assert_true(game.round.lives == 0 && game.round.over);
}

TEST(the_field_never_scrolls_one_of_them_out_of_sight) {
    start(JUNCTION);
    join();
    const int camera = game.field.camera;
    hog->at.y = PIXELS(middle_of(find_row(RAILS, TRAIN) - 7)); // a verge
    rig_hold(0, SECONDS(1));
    assert_between(game.field.camera, camera - 2, camera);
}

TEST(a_burrow_that_fills_lets_the_other_hedgehog_out_of_its_door) {
    start(JAM_WORKS);
    join();
    second->at = (Vector){PIXELS(320), PIXELS(FIELD_TOP + 4)};
    enter_home_at(320);
    rig_hold_both(0, BUTTON_DOWN, 2);
    assert_true(whole(second->at.y) > FIELD_TOP + 6);
}
