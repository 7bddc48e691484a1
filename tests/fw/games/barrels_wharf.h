// For barrels_test.c: the rules of the first stage, which the others share.
#pragma once

#include "barrels_rig.h"

TEST(the_cat_follows_a_slope_pixel_by_pixel_down_and_up) {
    const Buttons ways[] = {BUTTON_RIGHT, BUTTON_LEFT};
    stand_at(130, 352);
    for (int up = 0; up < 2; up++) {
        for (int frame = 0; frame < 48; frame++) {
            const int before = y_of(cat);
            rig_hold(ways[up], 1);
            assert_int_equal(cat->footing, ON_GIRDER);
            assert_between(y_of(cat) - before, -up, 1 - up);
            assert_int_equal(y_of(cat), 352 + clamp((x_of(cat) - 144) / 4, 0, 16));
        }
        assert_int_equal(y_of(cat), up ? 352 : 368);
    }
}

TEST(it_falls_off_an_end_and_survives_a_short_fall) {
    stand_at(LOWEST_END_X - 4, LOWEST_Y);
    rig_hold(BUTTON_RIGHT, 6);
    assert_int_equal(cat->footing, IN_AIR);
    rig_hold(0, SECONDS(1));
    assert_int_equal(y_of(cat), QUAY_Y);
    assert_int_equal(game.round.lives, FIRST_LIVES);
}

TEST(a_long_fall_costs_a_life) {
    stand_on(CANNERY, 84, 368); // at the end of a belt, 80 pixels above the quay
    rig_hold(BUTTON_LEFT, 10);
    while (cat->footing == IN_AIR) {
        assert_int_equal(game.round.lives, FIRST_LIVES);
        rig_hold(0, 1);
    }
    assert_int_equal(y_of(cat), QUAY_Y);
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
}

TEST(it_climbs_only_where_a_ladder_starts_above_or_below_it) {
    for (int x = SHORT_LADDER_X - 20; x <= SHORT_LADDER_X + 20; x++) {
        const bool at_ladder = x >= SHORT_LADDER_X - 8 && x < SHORT_LADDER_X + 8;
        stand_at(x, QUAY_Y);
        rig_hold(BUTTON_DOWN, 10);
        assert_int_equal(y_of(cat), QUAY_Y);
        rig_hold(BUTTON_UP, SECONDS(2));
        assert_int_equal(y_of(cat), at_ladder ? LOWEST_Y : QUAY_Y);
        assert_int_equal(x_of(cat), at_ladder ? SHORT_LADDER_X : x);

        stand_at(x, LOWEST_Y);
        rig_hold(BUTTON_DOWN, SECONDS(2));
        assert_int_equal(y_of(cat), at_ladder ? QUAY_Y : LOWEST_Y);
        assert_int_equal(cat->footing, ON_GIRDER);
    }
}

TEST(it_cannot_jump_or_step_from_a_ladder_nor_catch_one_in_the_air) {
    stand_at(SHORT_LADDER_X, QUAY_Y);
    rig_hold(BUTTON_UP, 30);
    const Thing before = *cat;
    rig_hold(BUTTON_A | BUTTON_LEFT, 20);
    assert_memory_equal(cat, &before, sizeof before);

    stand_at(SHORT_LADDER_X, QUAY_Y);
    rig_hold(BUTTON_A, 1);
    rig_hold(BUTTON_UP, 20);
    assert_int_equal(cat->footing, IN_AIR);
}

TEST(a_press_just_before_landing_still_jumps) {
    stand_at(300, QUAY_Y);
    rig_hold(BUTTON_A, 1);
    rig_hold(0, 31);
    assert_int_equal(cat->footing, IN_AIR);
    rig_hold(BUTTON_A, 20);
    assert_between(QUAY_Y - y_of(cat), 25, 30);
}

TEST(and_so_does_one_just_after_running_off_an_end) {
    for (int late = 2; late <= 8; late += 6) {
        stand_at(LOWEST_END_X - 1, LOWEST_Y);
        rig_hold(BUTTON_RIGHT, late);
        assert_int_equal(cat->footing, IN_AIR);
        rig_hold(BUTTON_A, 1);
        assert_int_equal(rig_heard(&barrels_jump), late == 2);
    }
}

TEST(movement_follows_the_collision_map_and_not_the_picture) {
    stand_at(300, 368);
    rig_hold(0, 10);
    assert_int_equal(y_of(cat), 368);
    rig_draw();
    const uint32_t girder = rig_hash(200, 368, 32, 8);

    memset(game.cells, 0, sizeof game.cells);
    rig_hold(0, 10);
    assert_true(y_of(cat) > 372);
    rig_draw();
    assert_int_equal(rig_hash(200, 368, 32, 8), girder);
}

TEST(of_four_barrels_two_drop_off_ends_and_turn_at_walls_and_two_take_ladders) {
    int drops[MOST_THINGS] = {0}, turns[MOST_THINGS] = {0}, ladders[MOST_THINGS] = {0};
    int burnt[2] = {0}, most[2] = {0};
    start_level(WHARF, 1);
    for (int frame = 0; frame < SECONDS(50); frame++) {
        const World before = game.world;
        watch();
        most[0] = max(most[0], things_count(&game, BARRELS_BARREL));
        most[1] = max(most[1], things_count(&game, BARRELS_RED_BARREL));
        for (int i = 1; i < MOST_THINGS; i++) {
            const Thing *was = &before.things[i], *now = &game.world.things[i];
            const bool red = was->kind == BARRELS_RED_BARREL;
            if (was->kind && !now->kind) {
                assert_int_equal(drops[i], red ? 0 : 4);
                assert_int_equal(turns[i], red ? 0 : 4);
                assert_int_equal(ladders[i], red ? 4 : 0);
                drops[i] = turns[i] = ladders[i] = 0;
                burnt[red]++;
            } else if (was->kind && was->footing == ON_GIRDER) {
                drops[i] += now->footing == IN_AIR;
                ladders[i] += now->footing == ON_LADDER;
                turns[i] += now->speed != was->speed && abs(x_of(now) - MIDDLE_X) > 290;
            }
        }
    }
    for (int red = 0; red < 2; red++) {
        assert_int_equal(most[red], 2);
        assert_true(burnt[red] >= 2);
    }
}

TEST(a_barrel_vanishes_in_the_drum_and_is_thrown_again_from_the_hand) {
    stand_at(300, QUAY_Y);
    const Thing *barrel = roll_from(100, QUAY_Y, -1);
    hold_until(0, &barrels_burn, SECONDS(1));
    assert_int_equal(barrels_in_play(), 0);
    assert_between(x_of(barrel) - x_of(find(BARRELS_DRUM, 0)), 0, 8);

    game.until_throw = 0;
    assert_int_equal(hold_until(0, &barrels_grunt, SECONDS(1)), WIND_UP_TIME + 1);
    barrel = find(BARRELS_BARREL, 0);
    assert_between(x_of(walrus) - x_of(barrel), HAND_ACROSS, HAND_ACROSS + 2);
    assert_int_equal(y_of(walrus) - y_of(barrel), HAND_UP);
    rig_hold(0, SECONDS(1));
    assert_int_equal(barrel->footing, ON_GIRDER);
    assert_true(x_of(barrel) < x_of(walrus) - 120);
}

TEST(the_burning_drum_is_no_refuge) {
    start_level(WHARF, 1);
    rig_hold(BUTTON_LEFT, SECONDS(1));
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
}

TEST(a_touch_costs_a_life_and_after_a_pause_the_climb_starts_again) {
    stand_at(300, QUAY_Y);
    const Thing *barrel = roll_from(400, QUAY_Y, -1);
    while (is_alive()) {
        rig_hold(0, 1);
    }
    assert_between(x_of(barrel) - 300, 7, 10); // well inside both pictures
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
    assert_true(rig_heard(&barrels_yowl));
    rig_hold(BUTTON_RIGHT, HURT_TIME + RETRY_TIME);
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
    assert_int_equal(x_of(cat), 104);
    assert_int_equal(barrels_in_play(), 0);
    assert_int_equal(barrels_bonus(&game), BONUS_POINTS);
}

TEST(the_walrus_is_not_to_be_touched_and_the_last_life_ends_the_game) {
    stand_at(480, WALRUS_Y);
    game.round.lives = 1;
    rig_hold(BUTTON_RIGHT, SECONDS(1));
    assert_int_equal(game.round.lives, 0);
    assert_false(game.round.over);
    rig_hold(0, HURT_TIME);
    assert_true(game.round.over);
}

TEST(the_fastest_barrel_does_not_pass_through_a_running_cat) {
    for (int x = 400; x < 406; x++) {
        stand_at(300, QUAY_Y);
        game.round.level = HARDEST_LEVEL;
        roll_from(x, QUAY_Y, -1);
        rig_hold(BUTTON_RIGHT, 40);
        assert_int_equal(game.phase, CAT_HURT);
    }
}

TEST(jumping_over_a_barrel_scores_once) {
    stand_at(300, QUAY_Y);
    Thing *barrel = roll_from(335, QUAY_Y, -1);
    for (int jump = 0; jump < 2; jump++) {
        barrel->at.x = PIXELS(335);
        rig_hold(BUTTON_A, 40);
        rig_hold(0, 1);
        assert_int_equal(game.round.score, JUMP_POINTS);
        assert_int_equal(game.round.lives, FIRST_LIVES);
    }
}

TEST(a_barrel_on_another_girder_neither_scores_nor_hurts) {
    const int places[][2] = {{144, 192}, {192, 144}}; // the two closest girders
    for (int i = 0; i < COUNT_OF(places); i++) {
        for (int x = 90; x < 140; x += 5) {
            stand_at(90, places[i][0]);
            roll_from(x, places[i][1], -1);
            rig_hold(BUTTON_A, (x - 80) / 2);
            assert_int_equal(game.round.score, 0);
            assert_int_equal(game.round.lives, FIRST_LIVES);
        }
    }
}

TEST(each_fish_scores_once_and_all_five_give_a_life_up_to_five) {
    for (int lives = MOST_LIVES - 1; lives <= MOST_LIVES; lives++) {
        start_level(WHARF, 1);
        game.round.lives = (uint8_t)lives;
        for (int n = 1; n <= 5; n++) {
            assert_int_equal(game.round.lives, lives);
            cat->at = find(BARRELS_FISH, 0)->at;
            rig_hold(0, 2);
            assert_int_equal(game.round.score, n * FISH_POINTS);
            game.phase = CAT_HURT; // what is eaten stays so for the next life
            game.clock = 0;
            rig_hold(0, HURT_TIME + RETRY_TIME);
        }
        assert_null(find(BARRELS_FISH, 0));
        assert_int_equal(game.round.lives, MOST_LIVES);
    }
}

TEST(reaching_the_top_scores_what_is_left_of_the_bonus_and_starts_the_next_stage) {
    const int waits[] = {10, 60}, bonuses[] = {492, 0}; // the ladder takes 0.8 s
    for (int i = 0; i < COUNT_OF(waits); i++) {
        stand_at(TOP_LADDER_X, WALRUS_Y);
        rig_hold(0, SECONDS(waits[i]));
        hold_until(BUTTON_UP, &engine_clear, SECONDS(1));
        rig_hold(0, CLEARING_TIME + READY_TIME);
        assert_int_equal(game.round.score, bonuses[i]);
        assert_int_equal(game.stage, CANNERY);
        assert_int_equal(things_count(&game, BARRELS_FISH), 5);
    }
}

TEST(barrels_get_more_and_faster_each_time_round_up_to_a_cap) {
    const int laps[] = {0, 1, 3, 36}, counts[] = {4, 6, 10, 10}, speeds[] = {115, 142, 170, 170};
    for (int i = 0; i < COUNT_OF(laps); i++) {
        int most = 0;
        start_level(laps[i] * STAGES, 1);
        for (int frame = 0; frame < SECONDS(60); frame++) {
            watch();
            most = max(most, barrels_in_play());
        }
        assert_int_equal(most, counts[i]);
        assert_between(whole(abs(find(BARRELS_BARREL, 0)->speed) * 60), speeds[i] - 1, speeds[i]);
    }
}
