// Moon Swarm's later stages.
#pragma once

#include "invaders_rig.h"

TEST(eight_stages_each_have_their_own_swarm_and_their_own_look) {
    uint32_t looks[STAGES];
    assert_int_equal(invaders_stages.count, 8);
    for (int stage = 0; stage < STAGES; stage++) {
        start_quietly(stage);
        game.round.frame = 0;
        rig_draw();
        looks[stage] = rig_hash(0, GROUND_Y - 40, 200, 80);
        for (int other = 0; other < stage; other++) {
            assert_int_not_equal(looks[stage], looks[other]);
            assert_string_not_equal(waves[stage].layout, waves[other].layout);
        }
    }
}

TEST(a_wasp_dives_at_the_cannon_wherever_it_stands) {
    for (int x = FIELD_LEFT; x <= RIGHTMOST; x += 96) {
        start_quietly(WASP_CANYON);
        memset(shields, 0, sizeof game.shields.rows);
        cannon->x = x;
        for (int dive = 0; dive < 3 && game.round.lives == LIVES; dive++) {
            assert_int_equal(await_diver()->kind, WASP);
            assert_true(rig_heard(&invaders_swoop));
            while (first_diver()) {
                rig_hold(0, 1);
            }
        }
        assert_int_equal(game.round.lives, LIVES - 1);
    }
}

TEST(a_diver_that_misses_climbs_back_to_its_place_without_a_jump) {
    start_quietly(WASP_CANYON);
    cannon->safe_frames = NEVER;
    const Bug *wasp = await_diver();
    int lowest = 0;
    while (wasp->errand != IN_PLACE) {
        const Bug before = *wasp;
        rig_hold(0, 1);
        assert_between(abs(wasp->x - before.x) + abs(wasp->y - before.y), 0, 12);
        lowest = max(lowest, wasp->y);
    }
    assert_true(wasp->health && lowest == CANNON_Y && wasp->y < 200);
}

TEST(a_diver_pays_double_if_shot_and_nothing_if_it_is_dashed_on_a_shield) {
    start_quietly(WASP_CANYON);
    Bug *wasp = await_diver();
    *wasp = (Bug){shield_x(0) + 16, COMMIT_Y, 0, 40, 1, WASP, .errand = DIVING};
    rig_hold(0, 10);
    assert_true(!wasp->health && shields[0][0] != invaders_shield.mask[0]);
    assert_int_equal(game.round.score, 0);
    wasp = await_diver();
    wasp->y = 280;
    shoot(wasp);
    assert_int_equal(game.round.score, 4);
}

TEST(an_ironclad_loses_its_armour_to_the_first_hit_and_its_life_to_the_second) {
    start_quietly(IRON_TIDE);
    const Bug *bug = first_of(IRONCLAD);
    shoot(bug);
    assert_true(bug->health && bug->kind == BEETLE && rig_heard(&invaders_clang));
    rig_draw();
    assert_true(rig_count(bug->x, bug->y, BUG_WIDTH, BUG_HEIGHT, 0xfff) > 300);
    shoot(bug);
    assert_false(bug->health);
}

TEST(an_orb_is_aimed_at_the_cannon) {
    start_quietly(IRON_TIDE);
    memset(shields, 0, sizeof game.shields.rows);
    keep_only((int)(first_of(IRONCLAD) - bugs), 1);
    for (swarm->reload_frames = 0; !missiles->kind;) {
        hold_still(0, 1);
    }
    assert_true(missiles->kind == ORB && abs(whole(missiles->x) - cannon->x) > 100);
    swarm->reload_frames = NEVER;
    hold_still(0, SECONDS(2));
    assert_int_equal(game.round.lives, LIVES - 1);
}

TEST(on_the_sea_the_shields_drift_and_stop_shots_where_they_now_are) {
    start_quietly(IRON_TIDE);
    assert_between(game.shields.drift, 50, 60);
    drop_from(shield_x(0) + 40, SHIELD_Y - 20);
    assert_true(shields[0][0] != invaders_shield.mask[0]);
    hold_still(0, 256);
    assert_between(game.shields.drift, -60, -50);
}

TEST(a_wheel_turns_round_its_hub_and_goes_up_with_it_one_bug_at_a_time) {
    start_quietly(WHEEL_WORKS);
    Bug *hub = first_of(HUB), *rim = hub + 1;
    for (int frame = 0; frame < 256; frame++) {
        rig_hold(0, 1);
        const int across = rim->x - hub->x, down = rim->y - hub->y;
        assert_between(across * across + down * down, 50 * 50, 60 * 60);
    }
    bug_burst(&game, hub);
    for (int left = 9; left >= 0; left--) {
        rig_hold(0, 4);
        assert_int_equal(swarm->living, 3 * COLUMNS + left);
    }
    assert_int_equal(game.round.score, 10);
}

TEST(a_worm_comes_apart_and_dives_only_once_its_first_head_is_gone) {
    start_quietly(WORM_WOOD);
    assert_null(await_diver());
    Bug *head = first_of(HEAD);
    bug_burst(&game, head);
    const Bug *diver = await_diver();
    assert_true(diver && diver->kind == SEGMENT && diver->row == head->row);
}

TEST(in_the_dark_a_bug_shows_its_eyes_until_the_lamp_or_lightning_finds_it) {
    start_quietly(DARK_SIDE);
    keep_only(0, 0);
    swarm->living = 1;
    *bugs = (Bug){100, 100, .health = 1, .kind = MOTH};
    rig_draw();
    assert_int_equal(rig_count(100, 100, 32, 24, 0xf4a), 0);
    assert_true(rig_count(100, 100, 32, 24, 0xd20) > 8);
    game.flash_frames = 1;
    rig_draw();
    assert_true(rig_count(100, 100, 32, 24, 0xf4a) > 100);
    game.flash_frames = 0;
    cannon->x = 120;
    rig_draw();
    assert_true(rig_count(100, 100, 32, 24, 0xf4a) > 100);
    for (cannon->safe_frames = NEVER; !game.flash_frames;) {
        rig_hold(0, 1);
    }
    assert_true(rig_heard(&invaders_crash) && game.clock <= SECONDS(6));
}

TEST(in_the_dark_only_a_bug_in_the_lamp_dives_and_it_is_seen_all_the_way) {
    start_quietly(DARK_SIDE);
    for (int i = 0; i < 10; i++) {
        Bug *diver = await_diver();
        assert_between(diver->x - cannon->x, -LAMP_REACH, LAMP_REACH);
        bug_burst(&game, diver);
    }
    game.flash_frames = 0;
    *bugs = (Bug){100, 330, .health = 1, .kind = MOTH, .errand = DIVING};
    rig_draw();
    assert_true(rig_count(100, 330, 32, 24, 0xf4a) > 100);
}

TEST(a_meteor_falls_in_plain_sight_and_burns_on_the_ground_for_two_seconds) {
    for (int walks_in = 0; walks_in < 2; walks_in++) {
        start_quietly(FIRE_RAIN);
        cannon->safe_frames = NEVER;
        const Bug *meteor = await_diver();
        int seen = 0;
        for (; meteor->kind == METEOR; seen += meteor->y > 0) {
            rig_hold(0, 1);
        }
        assert_true(seen > SECONDS(1) && meteor->kind == FLAME && game.round.shake);
        cannon->safe_frames = 0;
        cannon->x = walks_in ? meteor->x : FIELD_LEFT;
        rig_hold(0, SECONDS(2) - 1);
        assert_int_equal(game.round.lives, LIVES - walks_in);
        assert_int_equal(meteor->health, !walks_in);
        rig_hold(0, 1);
        assert_false(meteor->health);
    }
}

TEST(a_flying_swarm_comes_in_from_above_and_is_in_sight_before_it_fires) {
    for (int stage = 0; stage < STAGES; stage++) {
        start_quietly(stage);
        for (const Bug *bug = bugs; bug < bugs + BUGS; bug++) {
            assert_true(!bug->health || bug->kind == METEOR || bug->y >= FIELD_TOP);
        }
    }
}

TEST(every_swarm_lands_in_the_end_so_no_stage_can_be_sat_out_or_farmed) {
    for (int stage = 0; stage < STAGES; stage++) {
        start_quietly(stage);
        // What is left is high up, and dives again and again if it can.
        keep_only(stage == MOTHERSHIP ? CORE_PLACE : stage == WORM_WOOD ? BUGS - 3 : BUGS - 6, 6);
        swarm->dive_frames = 0;
        while (!game.round.over) {
            cannon->safe_frames = 2;
            memset(shields, 0, sizeof game.shields.rows);
            rig_hold(0, 1);
            assert_true(game.round.level == stage && game.clock < LONGEST_STAGE);
        }
    }
}

TEST(no_place_on_any_stage_is_safe_to_stand_in) {
    for (int stage = 0; stage < STAGES; stage++) {
        for (int x = FIELD_LEFT; x <= RIGHTMOST; x += rig_long_run ? 16 : 288) {
            start_quietly(stage);
            swarm->reload_frames = swarm->dive_frames = 0;
            for (cannon->x = x; game.round.lives == LIVES; rig_hold(0, 1)) {
                assert_true(game.clock < SECONDS(150));
            }
        }
    }
}
