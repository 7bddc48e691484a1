// Tests that no place in Road Hog is safe for ever, and that nothing unseen kills.
#pragma once

#include "crossing_rig.h"

TEST(the_lines_between_the_lanes_are_not_safe) {
    for (int y = 10 * ROW_HEIGHT + 16; y < 12 * ROW_HEIGHT + 16; y++) {
        start(0);
        put_hog(320, y);
        assert_true(hold_until_hit(0, SECONDS(12)) < SECONDS(12));
    }
}

TEST(at_a_wall_it_is_hit_only_by_what_can_be_seen_and_a_sign_comes_first) {
    enum { ROW = 12, MOUTH = VIDEO_WIDTH - BAR_WIDTH };
    start(0);
    wait_until_due(ROW);
    game.field.flow = (game.field.flow | (16 * USUAL_PACE - 1)) + 1; // when the sign is lit
    rig_draw();
    assert_int_equal(rig_count(MOUTH, ROW * ROW_HEIGHT, BAR_WIDTH, ROW_HEIGHT, SIGN_YELLOW), 0);
    put_hog(FIELD_RIGHT, middle_of(ROW));
    rig_draw();
    assert_true(rig_count(MOUTH, ROW * ROW_HEIGHT, BAR_WIDTH, ROW_HEIGHT, SIGN_YELLOW) > 50);
    assert_between(hold_until_hit(0, SECONDS(3)), MILLISECONDS(750), SECONDS(2));
    assert_true(row_covers(&game.field, row_number(ROW), MOUTH - 5, 0));
}

TEST(when_the_bonus_runs_low_the_music_changes_and_then_an_owl_carries_it_off) {
    start(0);
    rig_hold(0, SECONDS(14));
    assert_ptr_equal(game.round.music, &crossing_lanes);
    rig_hold(0, SECONDS(6));
    assert_ptr_equal(game.round.music, &crossing_chase);
    assert_true(rig_heard(&crossing_hoot));
    assert_between(hold_until_hit(0, SECONDS(9)), SECONDS(3), SECONDS(5));
    assert_int_equal(hog->doing, CARRIED_OFF);
    rig_hold(0, 30);
    rig_draw();
    assert_int_equal(count_at_hog(SPINES), 0);
    assert_true(rig_count(280, whole(game.owl.y) - 24, 80, 64, SPINES) > 300);
    rig_hold(0, DEATH_TIME);
    assert_true(!game.owl_clock && game.round.music == &crossing_lanes);
}

TEST(left_alone_on_any_stage_the_game_ends) {
    for (int level = 0; level < STAGES; level++) {
        start(level);
        rig_hold(0, SECONDS(120));
        assert_true(game.round.over && !game.round.won);
    }
}
