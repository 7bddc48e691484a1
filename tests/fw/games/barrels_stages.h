// For barrels_test.c: what each later stage adds, and the fight.
#pragma once

#include "barrels_rig.h"

TEST(a_belt_carries_what_stands_on_it_but_not_what_jumps) {
    enum { BELT_Y = 368, RIGHTWARD_X = 180, LEFTWARD_X = 450 };
    const int starts[] = {RIGHTWARD_X, LEFTWARD_X}, carried[] = {60, -60};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        stand_on(CANNERY, starts[i], BELT_Y);
        rig_hold(0, SECONDS(1));
        assert_int_equal(x_of(cat) - starts[i], carried[i]);
        rig_hold(BUTTON_A, 30);
        assert_int_equal(x_of(cat) - starts[i], carried[i]);
    }
    stand_on(CANNERY, 300, QUAY_Y);
    const Thing *barrel = roll_from(300, BELT_Y, -1);
    rig_hold(0, SECONDS(1));
    assert_between(300 - x_of(barrel), 57, 60); // at 119 pixels a second, against the belt
}

TEST(a_press_comes_down_to_the_floor_and_crushes_and_the_cat_can_pass_while_it_is_up) {
    start_with_only(CANNERY, BARRELS_PRESS);
    const Thing *press = find(BARRELS_PRESS, 5);
    const int top = y_of(press);
    put_cat(x_of(press), QUAY_Y);
    hold_until(0, &barrels_yowl, SECONDS(3));
    assert_between(QUAY_Y - y_of(press), 12, CAT_HEIGHT);

    start_with_only(CANNERY, BARRELS_PRESS);
    int highest = QUAY_Y, lowest = 0;
    for (int frame = 0; frame < SECONDS(50); frame++) {
        rig_hold(0, 1);
        highest = min(highest, y_of(press));
        lowest = max(lowest, y_of(press));
    }
    assert_between(highest, top - 1, top);
    assert_between(lowest, QUAY_Y - 1, QUAY_Y);
}

static void take_a_mallet(void) {
    start_with_only(BOILER, BARRELS_MALLET);
    cat->at = find(BARRELS_MALLET, 1)->at;
    rig_hold(0, 1);
    assert_int_equal(game.world.cat.mallet, MALLET_TIME);
    put_cat(MIDDLE_X, QUAY_Y);
}

TEST(a_mallet_smashes_what_comes_from_ahead_but_not_from_behind) {
    const int kinds[] = {BARRELS_BARREL, BARRELS_RED_BARREL, BARRELS_FLAME, BARRELS_BUOY};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        take_a_mallet();
        set_rolling(kinds[i], MIDDLE_X + 60, QUAY_Y, -1);
        hold_until(0, &barrels_smash, SECONDS(1));
        assert_null(find(kinds[i], 0));
        assert_int_equal(game.round.score, SMASH_POINTS);
        set_rolling(kinds[i], MIDDLE_X - 60, QUAY_Y, 1);
        hold_until(0, &barrels_yowl, SECONDS(1));
    }
}

TEST(a_mallet_wears_out_and_does_not_come_back_with_the_next_life) {
    take_a_mallet();
    rig_hold(0, MALLET_TIME);
    roll_from(MIDDLE_X + 60, QUAY_Y, -1);
    hold_until(0, &barrels_yowl, SECONDS(1));
    rig_hold(0, HURT_TIME + RETRY_TIME);
    assert_int_equal(things_count(&game, BARRELS_MALLET), 1);
}

TEST(a_flame_turns_at_an_end_and_takes_ladders_up_or_down_to_the_cat) {
    enum { FLAME_Y = 320, ABOVE_Y = 256, BELOW_Y = 384 };
    const int floors[] = {ABOVE_Y, BELOW_Y};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        stand_on(BOILER, 150, floors[i]);
        const Thing *flame = set_rolling(BARRELS_FLAME, 180, FLAME_Y, 1);
        for (int frame = 0; is_alive(); frame++) {
            assert_true(frame < SECONDS(20) && flame->footing != IN_AIR);
            rig_hold(0, 1);
        }
        assert_between(floors[i] - y_of(flame), -CAT_HEIGHT, CAT_HEIGHT);
    }
}

TEST(each_lift_carries_the_cat_eight_cells_and_back) {
    for (int i = 0; i < 4; i++) {
        const int kind = i & 1 ? BARRELS_HOIST : BARRELS_FERRY;
        start_with_only(CRANES, kind);
        const Thing *lift = find(kind, i / 2), from = *lift;
        put_cat(x_of(lift), y_of(lift));
        int furthest = 0;
        for (int frame = 0; frame < SECONDS(12); frame++) {
            rig_hold(0, 1);
            assert_int_equal(cat->footing, ON_GIRDER);
            assert_between(x_of(cat) - x_of(lift), -2, 2);
            assert_between(y_of(cat) - y_of(lift), -2, 2);
            furthest = max(furthest, x_of(cat) - x_of(&from) + y_of(cat) - y_of(&from));
        }
        assert_between(furthest, 8 * CELL - 2, 8 * CELL + 2);
    }
}

TEST(a_fall_from_the_cranes_and_a_gulls_touch_each_cost_a_life) {
    start_with_only(CRANES, BARRELS_GULL);
    hold_until(BUTTON_RIGHT, &barrels_yowl, SECONDS(2));
    assert_true(y_of(cat) > VIDEO_HEIGHT);

    start_with_only(CRANES, BARRELS_GULL);
    put_cat(476, 432);
    hold_until(0, &barrels_yowl, SECONDS(5));
    assert_between(x_of(find(BARRELS_GULL, 1)) - x_of(cat), -11, 11);
}

TEST(a_buoy_bounces_high_enough_to_stand_under) {
    stand_at(300, QUAY_Y);
    Thing *buoy = set_rolling(BARRELS_BUOY, 346, QUAY_Y - 1, -1);
    buoy->footing = IN_AIR;
    int highest = QUAY_Y;
    for (int frame = 0; frame < SECONDS(2); frame++) {
        rig_hold(0, 1);
        highest = min(highest, y_of(buoy));
    }
    assert_between(QUAY_Y - highest, 44, 48);
    assert_true(is_alive() && x_of(buoy) < 200);
}

TEST(on_ice_the_cat_is_slow_to_start_and_slides_to_a_stop) {
    const int stages[] = {WHARF, ICE_HOUSE}, runs[] = {110, 85}, slides[] = {0, 24};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        stand_on(stages[i], 200, QUAY_Y);
        rig_hold(BUTTON_RIGHT, SECONDS(1));
        const int x = x_of(cat);
        assert_between(x - 200, runs[i] - 1, runs[i] + 1);
        rig_hold(0, SECONDS(1));
        assert_between(x_of(cat) - x, slides[i], slides[i] + 1);
    }
}

TEST(an_icicle_shivers_when_the_cat_comes_near_and_then_falls_on_it_or_shatters) {
    for (int aside = 0; aside <= 40; aside += 40) {
        start_with_only(ICE_HOUSE, BARRELS_ICICLE);
        const Thing *icicle = find(BARRELS_ICICLE, 4), hanging = *icicle;
        rig_hold(0, SECONDS(2));
        put_cat(x_of(icicle) - aside, QUAY_Y);
        assert_int_equal(hold_until(0, &barrels_tinkle, 1), 1);
        rig_hold(0, SHIVER_TIME - 2);
        assert_int_equal(y_of(icicle), y_of(&hanging));
        hold_until(0, aside ? &barrels_tinkle : &barrels_yowl, SECONDS(1));
        assert_int_equal(icicle->kind, aside ? 0 : BARRELS_ICICLE);
    }
}

TEST(a_spring_throws_the_cat_up_to_the_next_pier) {
    stand_on(FLOOD, 150, QUAY_Y);
    hold_until(BUTTON_RIGHT, &barrels_boing, SECONDS(1));
    hold_until(0, &barrels_step, SECONDS(1));
    assert_int_equal(y_of(cat), QUAY_Y - 5 * CELL);
}

TEST(the_tide_drowns_the_cat_when_it_is_over_its_head_and_is_out_again_for_the_next_life) {
    stand_on(FLOOD, 400, 368);
    assert_between(hold_until(0, &barrels_yowl, SECONDS(20)), SECONDS(9), SECONDS(11));
    assert_between(y_of(cat) - whole(game.world.tide), CAT_HEIGHT, CAT_HEIGHT + 1);
    rig_hold(0, HURT_TIME);
    assert_true(whole(game.world.tide) >= VIDEO_HEIGHT);
}

static void start_fight(void) {
    start_with_only(LIGHT, 0);
    game.until_throw = 0;
}

TEST(in_the_fight_he_roars_and_leaps_at_where_the_cat_is_and_his_landing_throws_barrels) {
    start_fight();
    put_cat(240, GALLERY_Y);
    assert_true(hold_until(0, &barrels_grunt, SECONDS(1)) > WIND_UP_TIME);
    rig_hold(BUTTON_RIGHT, 40);
    hold_until(0, &barrels_smash, SECONDS(1));
    assert_between(x_of(walrus), 232, 248);
    assert_true(is_alive() && game.round.shake);
    assert_true(find(BARRELS_BARREL, 0)->speed == -find(BARRELS_BARREL, 1)->speed);

    start_fight();
    hold_until(0, &barrels_yowl, SECONDS(2));
    assert_between(x_of(walrus) - x_of(cat), -23, 23);
}

static void strike(void) {
    const int blows = game.blows, way = x_of(walrus) > MIDDLE_X ? 1 : -1;
    EACH_THING (thing) {
        thing->kind = thing == walrus ? thing->kind : 0;
    }
    put_cat(x_of(walrus) - 40 * way, GALLERY_Y);
    game.world.cat.way = way;
    game.world.cat.mallet = MALLET_TIME;
    rig_hold(0, 1);
    assert_int_equal(game.blows, blows + 1);
}

TEST(a_blow_breaks_the_mallet_and_sends_him_to_the_far_side_where_another_appears) {
    start_fight();
    strike();
    assert_int_equal(game.round.score, WALRUS_POINTS);
    assert_int_equal(game.world.cat.mallet, 0);
    rig_hold(0, 1);
    const Thing *mallet = find(BARRELS_MALLET, 0);
    assert_true(x_of(cat) > MIDDLE_X && x_of(mallet) < MIDDLE_X);
    assert_true(walrus->speed < 0);
    put_cat(x_of(mallet), GALLERY_Y);
    hold_until(0, &barrels_gulp, SECONDS(1));
    assert_true(game.world.cat.mallet);
}

static void let_him_land(void) {
    do {
        watch();
    } while (!rig_heard(&barrels_smash));
}

TEST(each_blow_brings_fire_and_from_the_fourth_buoys_and_his_wounds_outlast_a_life) {
    start_fight();
    for (int blows = 1; blows < WALRUS_HEALTH; blows++) {
        strike();
        let_him_land();
        assert_int_equal(things_count(&game, BARRELS_FLAME), 2);
        let_him_land();
        assert_int_equal(things_count(&game, blows < 4 ? BARRELS_BARREL : BARRELS_BUOY), 2);
    }
    put_cat(MIDDLE_X, VIDEO_HEIGHT + 30);
    rig_hold(0, HURT_TIME + 1);
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
    assert_int_equal(game.blows, WALRUS_HEALTH - 1);
}

TEST(the_last_blow_brings_the_ending_and_then_the_wharf_again) {
    start_fight();
    game.blows = WALRUS_HEALTH - 1;
    strike();
    rig_hold(0, CLEARING_TIME + SECONDS(1));
    assert_int_equal(game.round.act, STAGE_ENDING);
    assert_ptr_equal(game.round.music, &barrels_waltz);
    rig_draw();
    assert_true(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0xd75) > 10000); // the sunset
    rig_hold(0, SECONDS(14));
    assert_int_equal(game.round.level, STAGES);
    assert_int_equal(game.stage, WHARF);
    assert_int_equal(game.blows, 0);
}
