// The finale. Places are squares of the kraken's reef.
#pragma once

#include "maze_rig.h"

enum { LEFT_PEARL = AT(1, 12), RIGHT_PEARL = AT(38, 12), ARM_RED = 0xd25, ARM_BLUE = 0x9df };
enum { BY_THE_LAIR = AT(14, 12) };

// One arm reaches that far toward the puffer, which is in the far corner.
static Ghost *stretch_an_arm(int length) {
    swim_on_level(KRAKEN, AT(1, 23), DOWN);
    shark->rest = 0;
    while (shark->length < length) {
        assert_int_equal(shark->state, HUNTING);
        rig_hold(0, 1);
    }
    return shark;
}

static void put_puffer_on(int square) {
    maze.puffer = (Puffer){{.square = square, .heading = DOWN}, .wish = DOWN};
}

TEST(an_arm_lies_along_the_way_that_its_tip_came_and_all_of_it_kills) {
    stretch_an_arm(10);
    assert_true(has_arm(reef, BY_THE_LAIR) && has_arm(reef, shark->body.square));
    put_puffer_on(BY_THE_LAIR);
    rig_hold(0, 1);
    assert_int_equal(maze.round.lives, LIVES - 1);
    rig_hold(0, CAUGHT_TIME);
    assert_false(has_arm(reef, BY_THE_LAIR));
}

TEST(an_arm_withdraws_at_full_stretch_and_then_reaches_again) {
    stretch_an_arm(1);
    int longest = 0;
    for (int frame = 0; frame < SECONDS(20) && shark->length; frame++) {
        maze.puffer.body.square = shark->length < 20 ? AT(1, 2) : AT(38, 2);
        maze_arms_reach(&maze);
        longest = max(longest, shark->length);
    }
    assert_true(longest == ARM_REACH && shark->length == 0);
    for (int frame = 0; frame < ARM_REST_TIME + 20; frame++) {
        maze_arms_reach(&maze);
    }
    assert_true(shark->length > 0);
}

TEST(an_arm_that_meets_an_arm_withdraws) {
    stretch_an_arm(3);
    reef->trail[swimmer_ahead(&shark->body)] = ARM;
    rig_hold(0, 1);
    assert_int_equal(shark->state, WITHDRAWING);
}

TEST(an_arm_is_seen_wherever_it_lies_and_leaves_nothing_behind) {
    stretch_an_arm(0);
    rig_draw();
    watch(0, SECONDS(1) + 20);
    assert_between(pixels_on(BY_THE_LAIR, ARM_RED), 30, 256);
    shark->state = WITHDRAWING;
    while (shark->state == WITHDRAWING) {
        watch(0, 1);
    }
    assert_int_equal(pixels_on(BY_THE_LAIR, ARM_RED), 0);
}

TEST(a_pearl_turns_the_arms_pale_and_slow_and_one_may_be_bitten) {
    stretch_an_arm(10);
    maze.puff_frames = KRAKEN_PUFF_TIME;
    rig_hold(0, SECONDS(1));
    assert_between(shark->length, 8, 9);
    rig_draw();
    assert_true(pixels_on(BY_THE_LAIR, ARM_BLUE) > 30 && !pixels_on(BY_THE_LAIR, ARM_RED));
    const Fixed speed = maze.ghost_speed;
    put_puffer_on(BY_THE_LAIR);
    rig_hold(0, 1);
    assert_true(maze.bites == 1 && rig_heard(&maze_roar) && maze.round.lives == LIVES);
    assert_true(maze.puff_frames == 0 && maze.ghost_speed > speed && maze.prize == BITE_POINTS);
    watch(0, BITE_TIME);
    assert_true(maze.moment == PLAYING && shark->length == 0);
}

TEST(each_of_the_krakens_pearls_brings_back_the_other_and_pays_nothing) {
    swim_on_level(KRAKEN, LEFT_PEARL, LEFT);
    for (int turn = 0; turn < 4; turn++) {
        const int pearl = turn % 2 ? RIGHT_PEARL : LEFT_PEARL;
        maze.puffer = (Puffer){{.square = pearl, .heading = LEFT}, .wish = LEFT};
        rig_hold(0, 1);
        assert_true(maze.puff_frames == KRAKEN_PUFF_TIME && maze.round.score == 0);
        assert_true(reef->ground[pearl] == OYSTER && reef->ground[mirror_of(pearl)] == PEARL);
    }
}

TEST(the_sixth_bite_wins_and_then_come_the_ending_and_a_harder_lagoon) {
    stretch_an_arm(10);
    maze.bites = KRAKEN_HEALTH - 1;
    maze.puff_frames = KRAKEN_PUFF_TIME;
    put_puffer_on(BY_THE_LAIR);
    rig_draw();
    watch(0, 1);
    assert_true(maze.round.act == STAGE_CLEARED && maze.prize == 6 * BITE_POINTS);
    watch(0, SECONDS(3));
    assert_true(maze.round.act == STAGE_ENDING && maze.round.music == &maze_theme);
    assert_between(rig_count(0, TOP, VIDEO_WIDTH, 200, 0xf92), 500, 5000); // a shoal of puffers
    rig_hold(0, SECONDS(14));
    assert_true(maze.stage == LAGOON && maze.ghost_speed > GHOST_SPEED && !maze.round.over);
}
