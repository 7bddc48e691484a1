// What each reef adds to the rules. Places are squares of that reef.
#pragma once

#include "maze_rig.h"

TEST(the_puffer_chews_slowly_through_ice_which_is_food) {
    swim_on_level(ICE_SHELF, AT(4, 2), RIGHT);
    rig_hold(0, 5);
    assert_int_equal(puffer->along, 5 * ICE_SPEED);
    rig_hold(0, SECONDS(2));
    assert_true(reef->ground[AT(9, 2)] == SLUSH && maze.round.score == 7 * FOOD_POINTS);
    rig_hold(BUTTON_LEFT, 1);
    assert_between(pace_of(puffer), 10 * PUFFER_SPEED, 10 * PUFFER_TOP_SPEED);
}

TEST(a_ghost_cannot_pass_ice_until_it_has_been_eaten) {
    swim_on_level(ICE_SHELF, AT(10, 2), UP);
    assert_int_equal(shark_leaves(AT(4, 2), UP, HUNTING), LEFT);
    reef->ground[AT(5, 2)] = SLUSH;
    assert_int_equal(shark_leaves(AT(4, 2), UP, HUNTING), RIGHT);
}

TEST(a_whirlpool_takes_the_puffer_to_the_other_side_once_and_it_swims_on) {
    swim_on_level(WRECK, AT(6, 5), RIGHT);
    while (!rig_heard(&maze_whirl)) {
        assert_int_equal(puffer->square, AT(6, 5));
        rig_hold(0, 1);
    }
    assert_int_equal(puffer->square, AT(32, 5));
    rig_hold(0, SECONDS(2));
    assert_int_equal(puffer->square, AT(35, 5));
}

TEST(a_whirlpool_does_not_take_a_ghost) {
    swim_on_level(WRECK, AT(38, 23), DOWN);
    put_ghost(SHARK, AT(6, 5), RIGHT, HUNTING);
    rig_hold(0, 24);
    assert_true(shark->body.square == AT(6, 5) && shark->body.heading == LEFT);
}

enum { OPEN_AT_FIRST = AT(4, 8), SHUT_AT_FIRST = AT(35, 8) };

TEST(a_shut_gate_stops_the_puffer) {
    swim_on_level(TEMPLE, SHUT_AT_FIRST - 2, RIGHT);
    rig_hold(0, SECONDS(1));
    assert_true(puffer->square == SHUT_AT_FIRST - 1 && !puffer->along);
}

TEST(a_gate_slams_behind_the_puffer_in_a_ghosts_face_and_the_shut_ones_open) {
    swim_on_level(TEMPLE, OPEN_AT_FIRST - 1, RIGHT);
    put_ghost(SHARK, OPEN_AT_FIRST - 2, RIGHT, HUNTING);
    rig_draw();
    const uint32_t open = picture_of(OPEN_AT_FIRST), shut = picture_of(SHUT_AT_FIRST);
    for (int frame = 0; frame < SECONDS(1) && !rig_heard(&maze_slam); frame++) {
        rig_hold(0, 1);
    }
    assert_true(maze.round.shake && admits_puffer(reef, SHUT_AT_FIRST));
    rig_hold(0, 1);
    assert_int_equal(shark->body.heading, LEFT);
    rig_hold(0, 20);
    assert_true(shark->body.square < OPEN_AT_FIRST - 1);
    rig_draw();
    assert_true(picture_of(OPEN_AT_FIRST) != open && picture_of(SHUT_AT_FIRST) != shut);
}

TEST(a_current_hurries_what_goes_with_it_and_holds_back_what_does_not) {
    for (Direction way = RIGHT; way <= LEFT; way += 2) {
        const int eighths = way == RIGHT ? 12 : 5;
        swim_on_level(GYRE, AT(12, 2), way);
        const Fixed speed = by_level(&maze, PUFFER_SPEED, PUFFER_TOP_SPEED);
        assert_int_equal(pace_of(puffer), 10 * (speed * eighths / 8));
        put_ghost(SHARK, AT(28, 2), way, HUNTING);
        assert_int_equal(pace_of(&shark->body), 10 * (maze.ghost_speed * eighths / 8));
    }
}

TEST(the_outer_current_goes_round_clockwise) {
    start_level(GYRE, 1);
    const int sides[DIRECTIONS] = {AT(1, 9), AT(30, 2), AT(38, 9), AT(30, 23)};
    for (Direction way = 0; way < DIRECTIONS; way++) {
        assert_int_equal(reef->ground[sides[way]] % FOOD, CURRENT + way);
    }
}

enum { BLACK = 0x000, EYE_YELLOW = 0xff6, CRAB_RED = 0xf44 };

TEST(the_trench_is_dark_but_for_the_puffers_lamp_and_is_lit_by_a_pearl) {
    enum { NEAR = AT(2, 2), FAR_ROCK = AT(31, 4) };
    swim_on_level(TRENCH, AT(1, 2), UP);
    reef->ground[NEAR] = WATER;
    rig_draw();
    watch(0, 20);
    assert_int_equal(pixels_on(NEAR, BLACK), 0);
    assert_between(pixels_on(FAR_ROCK, BLACK), SQUARE * SQUARE / 2, SQUARE * SQUARE);
    eat(PEARL);
    watch(0, 20);
    assert_int_equal(pixels_on(FAR_ROCK, BLACK), 0);
}

TEST(a_ghost_in_the_dark_shows_its_eyes_from_afar_and_all_of_itself_when_near) {
    swim_on_level(TRENCH, AT(1, 2), UP);
    for (int column = 4; column <= 9; column += 5) {
        put_ghost(CRAB, AT(column, 2), LEFT, HUNTING);
        rig_draw();
        assert_int_equal(pixels_on(AT(column, 2), CRAB_RED) > 0, column == 4);
        assert_int_equal(pixels_on(AT(column, 2), EYE_YELLOW) > 10, column == 9);
    }
}

enum { A_VENT = AT(5, 5) };

// The next frame is that many before the vent erupts.
static void set_fuse(int frames) {
    while (vent_fuse(A_VENT, maze.tide + 1) != frames) {
        maze.tide++;
    }
}

TEST(a_vent_scalds_the_puffer_only_while_it_erupts) {
    for (int fuse = 1 - ERUPTION_TIME; fuse < SECONDS(1); fuse += ERUPTION_TIME / 2 - 1) {
        swim_on_level(VENTS, A_VENT, DOWN);
        set_fuse(fuse);
        rig_hold(0, 1);
        assert_int_equal(maze.round.lives, LIVES - (fuse <= 0));
    }
}

TEST(a_vent_sparks_for_a_second_before_it_erupts) {
    const int fuses[3] = {SECONDS(2), SECONDS(1), 0};
    int flame[3];
    swim_on_level(VENTS, AT(38, 2), UP);
    for (int i = 0; i < 3; i++) {
        set_fuse(fuses[i]);
        rig_hold(0, 1);
        rig_draw();
        flame[i] = pixels_on(A_VENT, 0xff6) + pixels_on(A_VENT, 0xf92);
    }
    assert_true(flame[1] > flame[0] + 10 && flame[2] > flame[1] + 30);
}

TEST(a_vent_boils_a_ghost_to_bones_for_no_points) {
    swim_on_level(VENTS, AT(38, 2), UP);
    set_fuse(1);
    put_ghost(SHARK, A_VENT, RIGHT, HUNTING);
    rig_hold(0, 1);
    const int score = maze.round.score;
    assert_int_equal(shark->state, HUNTING);
    rig_hold(0, 1);
    assert_true(shark->state == BONES && maze.round.score == score);
}
