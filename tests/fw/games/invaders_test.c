// The rules of Moon Swarm: its first stage here, and the rest in the files included at the end.
#include "players.h"
#include "soak.h"

#include "invaders_rig.h"

// How far the first bug goes in a second.
static int march_speed(int level, int living) {
    start_quietly(level);
    keep_only(0, living);
    const int from = bugs->x;
    rig_hold(0, SECONDS(1));
    return bugs->x - from;
}

TEST(a_grid_of_five_by_eleven_is_drawn_at_twice_the_size) {
    start_quietly(0);
    assert_int_equal(swarm->living, 55);
    for (int i = 0; i < BUGS; i++) {
        assert_int_equal(bugs[i].x - bugs->x, i % 11 * COLUMN_PITCH);
        assert_int_equal(bugs->y - bugs[i].y, i / 11 * ROW_PITCH);
    }
    rig_draw();
    assert_int_equal(invaders_bug.zoom, 2);
    const int pink = rig_count(bugs->x, SWARM_Y, BUG_WIDTH, BUG_HEIGHT, 0xf4a);
    assert_true(pink > 100);
    assert_int_equal(rig_count(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, 0xf4a), 11 * pink);
}

TEST(the_grid_drops_a_row_and_turns_at_each_edge_of_its_living_columns) {
    for (int columns = 3; columns <= COLUMNS; columns += 8) {
        start_quietly(0);
        keep_only(0, columns);
        bugs[BUGS - 1].x = FIELD_RIGHT - BUG_WIDTH; // one that died at the edge
        const Bug *last = &bugs[columns - 1];
        const int top = bugs->y;
        while (last->y == top) {
            rig_hold(0, 1);
        }
        assert_int_equal(last->x + BUG_WIDTH, FIELD_RIGHT);
        assert_int_equal(bugs->y, top + ROW_PITCH);
        while (bugs->y == top + ROW_PITCH) {
            rig_hold(0, 1);
        }
        assert_int_equal(bugs->x, FIELD_LEFT);
        assert_int_equal(bugs->y, top + 2 * ROW_PITCH);
    }
}

TEST(a_bug_flaps_only_when_it_steps) {
    for (start_quietly(0); game.clock < 200;) {
        const Bug before = *bugs;
        rig_hold(0, 1);
        assert_int_equal(bug_frame(bugs) != bug_frame(&before), bugs->x != before.x);
    }
}

TEST(the_grid_speeds_up_as_it_thins_and_with_each_lap_up_to_a_cap) {
    assert_between(march_speed(0, 55), 8, 24);
    assert_between(march_speed(0, 5), 40, 56);
    assert_between(march_speed(0, 1), 170, 190);
    assert_true(march_speed(STAGES, 1) > march_speed(0, 1));
    assert_int_equal(march_speed(31 * STAGES, 1), march_speed(HARDEST_LEVEL, 1));
}

TEST(the_cannon_moves_along_the_bottom_between_the_edges) {
    start_quietly(0);
    const int from = cannon->x;
    rig_hold(BUTTON_LEFT, SECONDS(1));
    assert_int_equal(cannon->x, from - 240);
    rig_hold(BUTTON_LEFT, SECONDS(1));
    assert_int_equal(cannon->x, FIELD_LEFT);
    rig_hold(BUTTON_RIGHT, SECONDS(3));
    assert_int_equal(cannon->x, FIELD_RIGHT - CANNON_WIDTH);
}

TEST(one_laser_flies_at_a_time) {
    start_quietly(0);
    cannon->x = FIELD_LEFT;
    rig_hold(BUTTON_A, 1);
    assert_true(rig_heard(&invaders_fire));
    for (int frame = 0; laser->kind; frame++) {
        const Fixed before = laser->y;
        rig_hold(frame % 2 ? BUTTON_A : 0, 1);
        assert_int_equal(laser->y, before - PIXELS(LASER_SPEED));
        assert_false(rig_heard(&invaders_fire));
    }
    assert_true(whole(laser->y) <= FIELD_TOP);
    rig_hold(BUTTON_A, 1);
    assert_true(laser->kind);
}

TEST(up_to_three_missiles_fall_each_from_the_lowest_bug_of_a_random_column) {
    start_quietly(HARDEST_LEVEL);
    keep_only(15, 40); // four columns have lost two bugs, and the rest one
    cannon->safe_frames = NEVER;
    swarm->reload_frames = 0;
    int columns_seen = 0, most = 0;
    for (int frame = 0; frame < SECONDS(60); frame++) {
        const Invaders before = game;
        hold_still(0, 1);
        int falling = 0;
        for (int i = 0; i < MISSILES; i++) {
            const Shot *missile = &missiles[i];
            falling += missile->kind == MISSILE;
            if (missile->kind && !before.shots[i].kind) {
                const int column = (whole(missile->x) - bugs->x) / COLUMN_PITCH;
                const Bug *lowest = &bugs[column + (column < 4 ? 22 : 11)];
                assert_between(whole(missile->y), lowest->y, lowest->y + BUG_HEIGHT);
                columns_seen |= 1 << column;
            }
        }
        most = max(most, falling);
    }
    assert_int_equal(most, 3);
    assert_int_equal(columns_seen, (1 << 11) - 1);
}

TEST(each_bug_is_one_point_and_clearing_the_grid_says_so_and_starts_a_new_wave) {
    start_quietly(0);
    drop_from(SHIELD_X + 30, 300);
    for (int i = 0; i < BUGS; i++) {
        assert_int_equal(game.round.act, STAGE_PLAYS);
        shoot_up_from(bugs[i].x + MUZZLE, 300);
        assert_true(!bugs[i].health && rig_heard(&invaders_squash));
        assert_int_equal(game.round.score, i + 1);
    }
    rig_hold(0, 1);
    assert_true(rig_heard(&engine_clear));
    rig_hold(0, SECONDS(1));
    rig_draw();
    assert_true(rig_count(200, 270, 240, 16, 0xfe6) > 300); // the gold of the words
    rig_hold(0, SECONDS(2));
    assert_int_equal(game.round.level, 1);
    assert_true(swarm->living > 0 && by_level(&game, 0, 100) > 0);
    assert_memory_equal(shields[0], invaders_shield.mask, sizeof shields[0]);
}

TEST(a_hit_costs_one_of_three_lives_and_the_cannon_blinks_three_times_in_safety) {
    start_quietly(0);
    assert_int_equal(game.round.lives, 3);
    drop_from(OPEN_X + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    assert_int_equal(game.round.lives, 2);
    assert_true(rig_heard(&invaders_wreck));
    rig_hold(BUTTON_LEFT, WRECK_TIME);
    assert_int_equal(cannon->x, OPEN_X);

    rig_draw();
    int blinks = 0;
    for (bool was_white = false; cannon->safe_frames > 6; hold_still(0, 6)) {
        send(missiles, OPEN_X + MUZZLE, CANNON_Y - 8, FIRST_MISSILE_SPEED);
        present();
        const bool white = rig_count(OPEN_X, CANNON_Y, 32, 24, 0xfff) > 300;
        blinks += white && !was_white;
        was_white = white;
        assert_int_equal(game.round.lives, 2);
    }
    assert_int_equal(blinks, 3);
    hold_still(0, 6);
    drop_from(OPEN_X + MUZZLE, CANNON_Y - SHOT_HEIGHT);
    assert_int_equal(game.round.lives, 1);
}

TEST(the_game_ends_with_the_last_life) {
    start_quietly(0);
    for (int life = 0; life < 3; life++) {
        assert_false(game.round.over);
        drop_from(OPEN_X + MUZZLE, CANNON_Y - SHOT_HEIGHT);
        hold_still(0, WRECK_TIME + SAFE_TIME);
    }
    assert_true(game.round.over);
}

TEST(the_game_ends_when_the_bugs_land_having_eaten_through_the_shields) {
    start_quietly(HARDEST_LEVEL);
    rig_hold(0, SECONDS(90));
    assert_true(game.round.over);
    assert_int_equal(game.round.lives, 0);
    assert_between(bugs->y + BUG_HEIGHT, CANNON_Y + 1, CANNON_Y + ROW_PITCH);
    assert_true(__builtin_popcount(shields[1][8]) < 8); // of 32
}

TEST(a_laser_hits_a_bug_exactly_where_their_pixels_meet) {
    for (int i = 0; i < BUGS; i += COLUMNS) {
        for (int across = -8; across < BUG_WIDTH + 4; across += ZOOM) {
            start_quietly(0);
            keep_only(i, 1);
            const Mask body = mask_of(&invaders_bug, bug_frame(&bugs[i]), 0, 0, false);
            bool in_the_way = false;
            for (int n = 0; n < BUG_HEIGHT * SHOT_WIDTH; n++) {
                in_the_way |= mask_at(&body, across + n % SHOT_WIDTH, n / SHOT_WIDTH);
            }
            shoot_up_from(bugs[i].x + across, 300);
            assert_int_equal(game.round.score, in_the_way);
        }
    }
}

TEST(a_missile_in_an_empty_corner_of_the_cannons_box_has_not_hit_it) {
    start_quietly(0);
    send(missiles, OPEN_X - 2, CANNON_Y - 6, 1);
    hold_still(0, 5);
    assert_int_equal(game.round.lives, 3);
    missiles->speed_y = FIRST_MISSILE_SPEED;
    hold_still(0, 5);
    assert_int_equal(game.round.lives, 2);
}

TEST(each_collision_counts_once) {
    start_quietly(0);
    bugs[1] = bugs[0];
    shoot_up_from(bugs->x + MUZZLE, 300);
    hold_still(0, 20);
    assert_int_equal(game.round.score, 1);
    for (int i = 0; i < MISSILES; i++) {
        send(&missiles[i], OPEN_X + MUZZLE, CANNON_Y - 20, FIRST_MISSILE_SPEED);
    }
    hold_still(0, SECONDS(5));
    assert_int_equal(game.round.lives, 2);
}

TEST(a_laser_and_a_missile_that_meet_head_on_destroy_each_other) {
    for (int y = 200; y < 216; y++) {
        start_quietly(0);
        send(missiles, OPEN_X + MUZZLE, y, LAST_MISSILE_SPEED);
        shoot_up_from(OPEN_X + MUZZLE, 400);
        assert_true(!missiles->kind && rig_heard(&invaders_chip));
    }
}

TEST(four_shields_wear_away_where_they_are_hit_until_a_shot_gets_through) {
    for (int i = 0; i < 4; i++) {
        start_quietly(0);
        const uint32_t *rows = shields[i], *fresh = invaders_shield.mask;
        const int x = shield_x(i) + 8;
        drop_from(shield_x(i) + 40, 300);
        assert_true(rows[0] != fresh[0] && rows[8] == fresh[8]);
        assert_int_equal(rows[0] & 0xffff, fresh[0] & 0xffff);
        shoot_up_from(x, CANNON_Y);
        assert_true(rows[15] != fresh[15] && rows[8] == fresh[8]);
        assert_int_equal(rows[15] >> 16, fresh[15] >> 16);

        int shots = 1;
        for (; whole(laser->y) > SHIELD_Y - 2 * SHOT_HEIGHT && shots < 20; shots++) {
            shoot_up_from(x, CANNON_Y);
        }
        assert_between(shots, 3, 8);
        assert_memory_equal(shields[(i + 1) % 4], fresh, sizeof shields[0]);
    }
}

TEST(a_shields_last_pixel_stops_a_shot_at_any_speed) {
    for (int start = 0; start < 2 * LASER_SPEED; start++) {
        start_quietly(0);
        memset(shields[0], 0, sizeof shields[0]);
        shields[0][7] = 1 << 10;
        (start % 2 ? shoot_up_from : drop_from)(SHIELD_X + 18, (start % 2 ? 400 : 300) + start / 2);
        assert_int_equal(shields[0][7], 0);
    }
}

TEST(shields_show_exactly_the_pixels_that_are_left) {
    static Screen fresh;
    start_quietly(0);
    rig_draw();
    memcpy(fresh, rig_screen(), sizeof fresh);
    cannon->safe_frames = NEVER;
    for (int shot = 0; shot < 24; shot++) {
        send(missiles, shield_x(shot % 4) + shot * 14 % 60, 340, LAST_MISSILE_SPEED);
        while (missiles->kind) {
            hold_still(0, 1);
            present();
        }
    }
    game.particles = (Particles){0};
    present();
    const Screen *screen = rig_screen();
    for (int i = 0; i < SHIELDS; i++) {
        const Mask whole_shield = mask_of(&invaders_shield, 0, shield_x(i), SHIELD_Y, false);
        Mask left = whole_shield;
        left.rows = shields[i];
        assert_memory_not_equal(left.rows, whole_shield.rows, sizeof shields[0]);
        for (int y = SHIELD_Y; y < SHIELD_Y + whole_shield.box.height; y++) {
            for (int x = shield_x(i); x < shield_x(i) + SHIELD_WIDTH; x++) {
                if (mask_at(&whole_shield, x, y)) {
                    assert_int_equal((*screen)[y][x] == fresh[y][x], mask_at(&left, x, y));
                }
            }
        }
    }
}

TEST(shields_that_are_hit_at_once_are_all_repainted_within_four_frames) {
    start_quietly(0);
    rig_draw();
    for (int i = 0; i < SHIELDS; i++) {
        shields_build(&game.shields, i, false);
    }
    for (int frame = 0; frame < SHIELDS; frame++) {
        assert_true(rig_count(0, SHIELD_Y, VIDEO_WIDTH, 32, 0x2ba) > 0);
        present();
        hold_still(0, 1);
    }
    assert_int_equal(rig_count(0, SHIELD_Y, VIDEO_WIDTH, 32, 0x2ba), 0);
}

TEST(a_saucer_crosses_now_and_then_from_either_side) {
    start_quietly(0);
    game.saucer.wait = SAUCER_WAIT;
    int from_left = 0, from_right = 0;
    for (int frame = 0; frame < SECONDS(240); frame++) {
        hold_still(0, 1);
        from_left += game.saucer.x == 300 && game.saucer.direction > 0;
        from_right += game.saucer.x == 300 && game.saucer.direction < 0;
    }
    assert_true(from_left && from_right);
    assert_between(from_left + from_right, 8, 14);
}

TEST(shooting_the_saucer_pays_a_bonus_and_shows_it) {
    start_quietly(0);
    game.saucer.direction = 1;
    game.saucer.x = 20;
    shoot_up_from(50, 100);
    assert_true(rig_heard(&invaders_bonus) && !game.saucer.direction);
    assert_between(game.round.score, 5, 20);
    hold_still(0, PRIZE_TIME - 1);
    rig_draw();
    assert_true(rig_count(20, SAUCER_Y, 80, 16, 0xfe6) > 20);
}

#include "invaders_arms.h"
#include "invaders_finale.h"
#include "invaders_stages.h"

TEST_THE_PLAYERS(invaders_game, game)

static void check_invariants(void) {
    assert_score_never_falls(&game.round);
    int living = 0;
    for (const Bug *bug = bugs; bug < bugs + BUGS; bug++) {
        if (bug->health) {
            living++;
            assert_between(bug->x, FIELD_LEFT, FIELD_RIGHT - BUG_WIDTH);
            assert_true(bug->y + BUG_HEIGHT <= CANNON_Y || bug->errand || !game.round.lives);
        }
    }
    assert_int_equal(swarm->living, living);
    for (int i = 0; i < PLAYERS; i++) {
        assert_between(game.cannons[i].x, FIELD_LEFT, RIGHTMOST);
        assert_true(game.round.lives || game.cannons[i].wreck_frames);
    }
    assert_between(game.round.lives, 0, MOST_LIVES);
    assert_between(game.clock, 0, LONGEST_STAGE);
    for (int i = 0; i < MISSILES; i++) {
        assert_true(!missiles[i].kind || whole(missiles[i].y) < GROUND_Y);
    }
}

TEST(random_play_never_leaves_the_field_or_gets_stuck) {
    rig_soak(&invaders_game, &game, check_invariants);
}
