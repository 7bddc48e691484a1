// How a kart handles, on each surface and among the others.
#pragma once

#include "racer_rig.h"

#define assert_near(value, wanted, slack) assert_true(abs((value) - (wanted)) <= (slack))

TEST(gas_reaches_the_top_speed_in_three_seconds_and_coasting_stops) {
    begin_alone(CLOVER_PARK, 0);
    rig_hold(GAS, SECONDS(1));
    assert_in_range(own->speed, TOP_SPEED / 2, TOP_SPEED - 1);
    rig_hold(GAS, SECONDS(2));
    assert_int_equal(own->speed, TOP_SPEED);
    rig_hold(0, SECONDS(2));
    assert_int_equal(own->speed, 0);
}

TEST(the_brake_stops_it_in_half_a_second_and_then_reverses) {
    begin_alone(CLOVER_PARK, TOP_SPEED);
    rig_hold(BRAKE, SECONDS(1) / 2);
    const int stopped_at = own->spot.distance;
    rig_hold(BRAKE, SECONDS(1));
    assert_near(own->spot.distance, stopped_at - 60, 10);
}

TEST(steering_turns_at_once_and_costs_speed_and_opposite_ways_cancel) {
    begin_alone(CLOVER_PARK, TOP_SPEED);
    rig_hold(GAS | BUTTON_LEFT | BUTTON_RIGHT, 5);
    assert_int_equal(own->heading, 0);
    rig_hold(GAS | BUTTON_LEFT, 1);
    assert_true(own->heading < 0);
    rig_hold(GAS | BUTTON_LEFT, 29);
    assert_near(own->heading, -27 * TURN_RATE, TURN_RATE);
    assert_true(own->speed < TOP_SPEED * 19 / 20);
}

TEST(a_drift_slides_and_turns_tighter_and_loses_no_speed) {
    begin_alone(CLOVER_PARK, TOP_SPEED);
    assert_true(drive_for(GAS | DRIFT | BUTTON_LEFT, 24) & HOPPED);
    assert_int_equal(own->drift, -1);
    assert_true(own->heading < -30 * TURN_RATE);
    assert_true(own->course - own->heading > DEGREES(15));
    assert_int_equal(own->speed, TOP_SPEED);
    const Angle before = own->heading;
    rig_hold(GAS | DRIFT | BUTTON_RIGHT, 8);
    assert_int_equal(own->drift, -1);
    assert_true(own->heading < before);
}

// On the spot, so that it stays on the road.
static int boost_from_drifting(int frames) {
    begin_alone(CLOVER_PARK, TOP_SPEED);
    const Vector at = own->at;
    while (frames--) {
        rig_hold(GAS | DRIFT | BUTTON_LEFT, 1);
        own->at = at;
    }
    rig_hold(GAS, 1);
    return own->boost;
}

TEST(a_longer_drift_ends_in_a_longer_boost_and_a_short_or_slow_one_in_none) {
    assert_int_equal(boost_from_drifting(20), 0);
    assert_in_range(boost_from_drifting(35), 20, 30);
    assert_in_range(boost_from_drifting(70), 50, 60);
    assert_true(rig_heard(&racer_boost));
    begin_alone(CLOVER_PARK, DRIFT_SPEED / 2);
    rig_hold(DRIFT | BUTTON_LEFT, 10);
    assert_int_equal(own->drift, 0);
}

TEST(gas_that_goes_down_on_one_gives_a_flying_start) {
    line_up(CLOVER_PARK);
    const Vector at = own->at;
    rig_hold(GAS, START_TIME - 1);
    assert_int_equal(own->boost, 0);
    assert_memory_equal(&own->at, &at, sizeof at);
    line_up(CLOVER_PARK);
    rig_hold(0, START_TIME - 20);
    rig_hold(GAS, 19);
    assert_true(own->boost);
}

TEST(grass_and_mud_slow_it_but_not_in_a_boost) {
    begin_alone(CLOVER_PARK, 0);
    put(0, 100, 80, TOP_SPEED);
    rig_hold(GAS, 20);
    assert_true(own->speed < TOP_SPEED / 2);
    kart_boost(own, 30);
    rig_hold(GAS, 20);
    assert_int_equal(own->speed, BOOST_SPEED);
    own->boost = 0;
    put(0, find_surface(RACER_MUD, 16) - 4, 16, TOP_SPEED);
    rig_hold(GAS, 10);
    assert_true(own->speed < TOP_SPEED * 3 / 4);
}

TEST(a_pad_boosts) {
    begin_alone(CLOVER_PARK, 0);
    put(0, find_surface(RACER_PAD, -16) - 10, -16, TOP_SPEED);
    assert_true(drive_for(GAS, 15) & BOOSTED);
    assert_int_equal(own->speed, BOOST_SPEED);
}

TEST(on_ice_it_goes_on_the_way_it_was_going) {
    begin_alone(FROST_PASS, TOP_SPEED);
    rig_hold(GAS | BUTTON_LEFT, 15);
    const Angle on_road = own->course;
    put(0, find_surface(RACER_ICE, 0), 0, TOP_SPEED);
    rig_hold(GAS | BUTTON_LEFT, 15);
    assert_true(own->course < 0 && own->course > on_road / 2);
}

TEST(a_ramp_clears_its_gap_at_any_speed_and_both_ways) {
    for (int run = 0; run < 4; run++) {
        begin_alone(run % 2 ? THE_DUEL : CORAL_BAY, 0);
        put(0, find_surface(RACER_RAMP, 0) - 3, 0, run / 2 ? BOOST_SPEED : 0);
        assert_int_equal(drive_for(GAS, 55) & (LAUNCHED | LANDED | FELL), LAUNCHED | LANDED);
    }
}

TEST(a_kart_that_falls_is_put_back_on_the_road_a_little_earlier) {
    begin_alone(CORAL_BAY, 0);
    const int gap = find_surface(RACER_PIT, 0) + 10;
    put(0, gap, 0, 0);
    rig_hold(0, 1);
    assert_true(rig_heard(&racer_fall));
    rig_draw();
    rig_hold(0, FALL_TIME + 30);
    assert_int_equal(own->surface, RACER_ROAD);
    assert_in_range(own->spot.distance, gap - 100, gap);
    assert_int_equal(racer.round.lives, LIVES);
}

TEST(a_short_cut_across_the_field_gains_nothing) {
    begin_alone(CLOVER_PARK, 0);
    put(0, 40, -60, TOP_SPEED);
    own->heading = own->course = DEGREES(-90);
    assert_true(drive_for(GAS, SECONDS(2)) & FELL);
    assert_true(own->spot.distance < 60);
}

TEST(no_wall_is_passed_at_any_angle_even_in_a_boost) {
    for (int degrees = 10; degrees < 180; degrees += 10) {
        begin_alone(CLOVER_PARK, 0);
        put(0, 500, 60, BOOST_SPEED);
        own->heading = own->course = DEGREES(degrees);
        unsigned events = 0;
        for (int frame = 0; frame < 90; frame++) {
            own->boost = 2;
            events |= drive_for(GAS, 1);
            assert_true(whole(own->at.y) < GROUND_HEIGHT);
        }
        assert_true(events & BUMPED);
    }
}

TEST(karts_that_meet_head_on_in_a_boost_do_not_pass_through_each_other) {
    begin_for_two(WHITEOUT);
    put(0, -300, 44, BOOST_SPEED);
    put(1, -200, 44, BOOST_SPEED);
    racer.karts[1].heading = racer.karts[1].course = own->heading + DEGREES(180);
    own->boost = racer.karts[1].boost = 40;
    for (int frame = 0; frame < 40; frame++) {
        rig_hold_both(GAS, GAS, 1);
        assert_true(own->spot.distance < racer.karts[1].spot.distance);
    }
}

TEST(a_slipstream_gives_the_kart_behind_a_boost) {
    begin_for_two(CLOVER_PARK);
    racer.crate_count = 0;
    put(0, 0, 44, TOP_SPEED);
    put(1, 60, 44, TOP_SPEED);
    rig_hold_both(GAS, GAS, 85);
    assert_true(own->boost);
    assert_false(racer.karts[1].boost);
}

// ---- Items.

static void use(Item item) {
    own->item = item;
    rig_hold(GAS | USE_ITEM, 1);
    assert_int_equal(own->item, NO_ITEM);
}

TEST(a_crate_gives_one_item_after_a_moment_and_comes_back) {
    begin_alone(CLOVER_PARK, 0);
    items_start(&racer);
    const Crate *crate = &racer.crates[1];
    put(0, route_find(&racer.route, crate->x, crate->y).distance - 30, 0, TOP_SPEED);
    assert_true(drive_for(GAS, 10) & TOOK_CRATE);
    assert_true(crate->wait);
    rig_hold(USE_ITEM, 1);
    assert_true(drive_for(BRAKE, DRAW_TIME) & GOT_ITEM);
    assert_in_range(own->item, TURBO, OIL);
    rig_hold(0, 30);
    assert_false(crate->wait);
}

TEST(a_turbo_boosts) {
    begin_alone(CLOVER_PARK, TOP_SPEED);
    use(TURBO);
    rig_hold(GAS, SECONDS(1));
    assert_int_equal(own->speed, BOOST_SPEED);
}

TEST(oil_spins_the_first_kart_over_it_unless_that_hops) {
    begin_alone(CLOVER_PARK, 0);
    put(0, 130, 44, 0);
    use(OIL);
    put(0, 72, 44, TOP_SPEED);
    assert_false(drive_for(GAS | DRIFT, 20) & SPUN);
    put(0, 60, 44, TOP_SPEED);
    assert_true(drive_for(GAS, 30) & SPUN);
    assert_true(own->speed < TOP_SPEED / 2);
    rig_hold(0, SECONDS(3));
    put(0, 60, 44, TOP_SPEED);
    assert_false(drive_for(GAS, 30) & SPUN);
}

TEST(a_rocket_follows_the_road_round_a_bend_to_the_kart_ahead_which_is_warned) {
    begin_for_two(CLOVER_PARK);
    put(0, 1000, -20, 0);
    put(1, 1600, 10, 0);
    rig_hold(0, 1);
    use(ROCKET);
    assert_true(rig_heard(&racer_warning));
    rig_draw();
    rig_hold(0, 90);
    assert_true(racer.karts[1].spin);
    assert_false(own->spin);
}

TEST(a_roller_crosses_the_road_and_spins_what_it_meets) {
    begin(CORAL_BAY);
    const Hazard *roller = &racer.hazards[MOST_HAZARDS - 1];
    assert_int_equal(roller->kind, ROLLER);
    put(0, roller->spot.distance, roller->spot.side > 0 ? -40 : 40, 0);
    assert_true(drive_for(0, SECONDS(4)) & SPUN);
    assert_int_equal(roller->kind, ROLLER);
}

TEST(much_oil_pushes_out_the_oldest_oil_and_never_a_roller) {
    begin(FROST_PASS);
    racer.crate_count = 0;
    for (int i = 0; i < 2 * MOST_HAZARDS; i++) {
        put(0, 3000 + 50 * i, 0, 0);
        rig_hold(0, 1);
        use(OIL);
    }
    int rollers = 0;
    for (int i = 0; i < MOST_HAZARDS; i++) {
        rollers += racer.hazards[i].kind == ROLLER;
        assert_true(racer.hazards[i].kind == ROLLER || racer.hazards[i].age < 2 * MOST_HAZARDS);
    }
    assert_int_equal(rollers, 4);
}
