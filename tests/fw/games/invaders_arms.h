// Moon Swarm's capsules, guns, streaks, extra lives and second cannon.
#pragma once

#include "invaders_rig.h"

static void catch_capsule(Gift gift) {
    game.capsule.gift = gift;
    game.capsule.x = cannon->x;
    game.capsule.y = CANNON_Y - 2 * CAPSULE_SIZE;
    while (game.capsule.gift) {
        hold_still(0, 1);
    }
}

static void join(void) {
    rig_hold_both(0, BUTTON_START, 1);
    rig_hold_both(0, BUTTON_RIGHT, 40);
}

TEST(every_fourteenth_kill_and_the_saucer_drop_a_capsule_but_not_on_the_first_stage) {
    for (int level = 0; level <= STAGES; level += STAGES) {
        start_quietly(level);
        for (int i = 0; i < 14; i++) {
            assert_false(game.capsule.gift);
            shoot(&bugs[i]);
        }
        assert_int_equal(game.capsule.gift != PLAIN_GUN, level > 0);
        game.capsule.gift = PLAIN_GUN;
        game.saucer = (Saucer){20, 1, NEVER};
        shoot_up_from(50, 100);
        assert_int_equal(game.capsule.gift != PLAIN_GUN, level > 0);
    }
}

TEST(a_capsule_is_seen_as_it_falls_and_is_lost_unless_a_cannon_is_under_it) {
    start_quietly(STAGES);
    capsule_drop(&game, OPEN_X + CANNON_WIDTH, 320);
    game.capsule.gift = FAN_GUN;
    rig_draw();
    assert_true(rig_count(game.capsule.x, 320, 32, CAPSULE_SIZE, 0xf4a) > 100);
    hold_still(0, SECONDS(2));
    assert_true(!game.capsule.gift && !cannon->gun);
}

TEST(a_fan_fires_three_lasers_that_spread) {
    start_quietly(STAGES);
    catch_capsule(FAN_GUN);
    assert_true(rig_heard(&invaders_bonus));
    hold_still(BUTTON_A, 10);
    assert_int_equal(count_shots(laser, LASERS), 3);
    assert_int_equal(whole(laser[1].x - laser->x), -20);
    assert_int_equal(whole(laser[2].x - laser->x), 20);
}

TEST(a_rapid_gun_keeps_three_lasers_in_a_line) {
    start_quietly(STAGES);
    catch_capsule(RAPID_GUN);
    cannon->x = FIELD_LEFT;
    for (int fired = 1; fired <= 3; fired++) {
        hold_still(BUTTON_A, RAPID_TIME);
        assert_int_equal(count_shots(laser, LASERS), fired);
        assert_int_equal(laser[fired - 1].x, laser->x);
    }
}

TEST(a_lance_goes_through_a_whole_column_armour_and_all) {
    start_quietly(IRON_TIDE);
    catch_capsule(LANCE_GUN);
    memset(shields, 0, sizeof game.shields.rows);
    cannon->x = first_of(IRONCLAD)->x;
    const int before = swarm->living;
    hold_still(BUTTON_A, 1);
    assert_int_equal(laser->kind, LANCE);
    hold_still(0, SECONDS(1));
    assert_int_equal(swarm->living, before - ROWS);
}

TEST(a_gun_lasts_from_stage_to_stage_until_the_cannon_is_hit) {
    start_quietly(WASP_CANYON);
    catch_capsule(FAN_GUN);
    rig_skip_to(IRON_TIDE);
    rig_hold(0, READY_TIME);
    assert_int_equal(cannon->gun, FAN_GUN);
    drop_from(cannon->x + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    assert_int_equal(cannon->gun, PLAIN_GUN);
}

TEST(a_wall_capsule_builds_the_nearest_shield_and_leaves_the_gun) {
    start_quietly(WASP_CANYON);
    cannon->gun = LANCE_GUN;
    assert_int_equal(shields[1][8], 0);
    catch_capsule(WALL);
    assert_memory_equal(shields[1], invaders_shield.mask, sizeof shields[1]);
    assert_int_equal(shields[2][8], 0);
    assert_int_equal(cannon->gun, LANCE_GUN);
}

TEST(every_four_hits_in_a_row_multiply_the_points_up_to_four_times_until_a_miss) {
    start_quietly(STAGES);
    for (int i = 0; i < 20; i++) {
        const int before = game.round.score;
        shoot(&bugs[i]);
        assert_int_equal(game.round.score - before, min(1 + i / 4, 4));
    }
    shoot_up_from(FIELD_LEFT, 100);
    assert_int_equal(multiple(&game), 1);
}

TEST(each_thousand_points_win_a_life_up_to_five) {
    start_quietly(0);
    for (int i = 0; i < 4; i++) {
        game.round.score = 1000 * (i + 1) - 2;
        shoot(&bugs[2 * i]);
        assert_int_equal(game.round.lives, min(3 + i, 5));
        shoot(&bugs[2 * i + 1]);
        assert_int_equal(game.round.lives, min(4 + i, 5));
        assert_true(rig_heard(&engine_record));
    }
}

TEST(a_wrecked_cannon_is_thrown_in_the_air_while_the_ground_shakes_and_the_swarm_waits) {
    start_quietly(0);
    game.round.lives = 1;
    drop_from(OPEN_X + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    assert_true(game.round.shake > 0 && game.flash_frames > 0);
    const int time = swarm->time;
    rig_hold(0, WRECK_TIME / 2);
    rig_draw();
    assert_true(rig_count(OPEN_X, CANNON_Y - 120, 32, 40, 0xbba) > 50);
    assert_false(game.round.over);
    assert_int_equal(swarm->time, time);
}

TEST(a_second_cannon_of_its_own_colour_joins_on_start_and_both_play_at_once) {
    start_quietly(0);
    rig_hold_both(0, BUTTON_RIGHT | BUTTON_A, 10);
    assert_int_equal(count_shots(game.shots, SHOTS), 0);
    join();
    assert_int_equal(cannon[1].x, OPEN_X + 160);
    rig_hold_both(BUTTON_LEFT | BUTTON_A, BUTTON_A, 1);
    assert_int_equal(cannon[0].x, OPEN_X - CANNON_SPEED);
    assert_int_equal(whole(laser[0].x), cannon[0].x + MUZZLE);
    assert_int_equal(whole(laser[LASERS].x), cannon[1].x + MUZZLE);
    hold_still(0, SAFE_TIME);
    rig_draw();
    assert_true(rig_count(cannon[1].x, CANNON_Y, 32, 24, 0xd20) > 20);
    assert_int_equal(rig_count(cannon[0].x, CANNON_Y, 32, 24, 0xd20), 0);
}

TEST(two_cannons_share_their_lives_and_one_fights_on_while_the_other_burns) {
    start_quietly(0);
    join();
    hold_still(0, SAFE_TIME);
    drop_from(cannon[1].x + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    assert_int_equal(game.round.lives, 2);
    rig_hold_both(BUTTON_A, BUTTON_A, 2);
    assert_true(laser[0].kind && !laser[LASERS].kind);
    game.round.lives = 1;
    drop_from(cannon[0].x + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    rig_hold(0, WRECK_TIME - 1);
    assert_false(game.round.over);
    rig_hold(0, 1);
    assert_true(game.round.over);
}

TEST(joining_gives_no_life_and_saves_the_first_cannon_from_nothing) {
    start_quietly(0);
    send(missiles, OPEN_X + MUZZLE, CANNON_Y - 24, FIRST_MISSILE_SPEED);
    rig_hold_both(0, BUTTON_START, 20);
    assert_int_equal(game.round.lives, 2);
    assert_true(cannon[0].wreck_frames && !cannon[1].wreck_frames);
}

TEST(the_bugs_fire_sooner_on_later_stages_and_at_two_cannons) {
    int totals[3] = {0};
    for (int i = 0; i < 3; i++) {
        start_quietly(i == 1 ? HARDEST_LEVEL : 0);
        game.round.players = i == 2 ? 2 : 1;
        for (int shot = 0; shot < 1000; shot++) {
            totals[i] += random_wait(&game, 60);
        }
    }
    assert_between(totals[0] / 1000, 58, 61);
    assert_between(totals[1] / 1000, 22, 25);
    assert_between(totals[2] / 1000, 38, 41);
}
