// Tests of Sunward's foes, walls, bosses and stages.
#pragma once

#include "shooter_rig.h"

TEST(each_stage_has_its_own_scenery_music_boss_and_three_new_foes) {
    const Kind *seen[32];
    int kinds = 0;
    assert_int_equal(shooter_stages.count, 6);
    for (const Stage *stage = stages; stage < stages + STAGES; stage++) {
        for (const Stage *other = stages; other < stage; other++) {
            assert_true(stage->view->map != other->view->map && stage->music != other->music);
            assert_ptr_not_equal(stage->boss->body.look, other->boss->body.look);
        }
        const int before = kinds;
        for (const Wave *wave = stage->waves; wave < stage->waves + stage->wave_count; wave++) {
            int i = 0;
            for (seen[kinds] = wave->kind; seen[i] != wave->kind;) {
                i++;
            }
            kinds += i == kinds;
            assert_true(wave->time + (wave->count - 1) * wave->gap < stage->length);
        }
        assert_true(kinds - before >= 3);
    }
}

TEST(what_does_not_come_from_ahead_shows_a_harmless_alert_first) {
    const Kind *const kinds[STAGES] = {
        [SEA] = &fish, [CITY] = &racer, [FURNACE] = &cinder, [ECLIPSE] = &watcher};
    for (int level = 0; level < STAGES; level++) {
        if (kinds[level]) {
            Foe *foe = first_of(kinds[level], level);
            assert_true(rig_heard(&shooter_alarm));
            rig_draw();
            const int x = max(whole(foe->at.x), 20), y = min(whole(foe->at.y), 460);
            assert_true(rig_count(x - 16, y - 16, 32, 32, 0xfd5) > 40);
            foe->at = ship->at;
            rig_hold(0, MILLISECONDS(750));
            assert_int_equal(game.round.lives, START_LIVES);
            rig_hold(0, MILLISECONDS(100));
            assert_int_equal(game.round.lives, START_LIVES - 1);
        }
    }
}

TEST(a_foe_holds_its_fire_off_the_screen_and_at_point_blank) {
    const int columns[] = {VIDEO_WIDTH + 10, HOME_X + 50, 400};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        empty_sky(SEA);
        gun_fire(&game, gull.gun, dummy(columns[i], HOME_Y, 1));
        assert_int_equal(game.bullet_count, columns[i] == 400);
    }
}

TEST(a_missile_turns_toward_the_ship_and_pays_nothing) {
    first_of(&copter, CITY);
    while (!count_foes(&missile)) {
        rig_hold(0, 1);
    }
    Foe *first = &game.foes[game.foes[0].kind == &copter];
    assert_true(first->at.y < PIXELS(HOME_Y - 30));
    rig_hold(0, SECONDS(1));
    assert_true(first->speed.y > 0);
    foe_hurt(&game, first, missile.health);
    assert_true(!first->kind && !game.round.score);
}

TEST(a_boulder_splits_and_a_wisp_fires_as_it_dies) {
    foe_hurt(&game, first_of(&boulder, RINGS), boulder.health);
    assert_int_equal(count_foes(&stone), 3);
    Foe *foe = first_of(&wisp, FURNACE);
    rig_hold(0, SECONDS(1));
    foe_hurt(&game, foe, wisp.health);
    assert_int_equal(game.bullet_count, 3);
}

TEST(a_spike_hangs_until_a_ship_is_near_and_shatters_on_the_floor) {
    const Foe *foe = first_of(&spike, CAVES);
    while (foe->at.x > ship->at.x + PIXELS(180)) {
        hold_safely(0, 1);
        assert_int_equal(whole(foe->at.y), gap_at(&game, whole(foe->at.x)).roof + 20);
    }
    while (foe->kind) {
        hold_safely(0, 1);
    }
    assert_true(rig_heard(&shooter_pop) && !game.round.score);
}

TEST(the_walls_that_kill_are_the_rock_that_is_drawn) {
    empty_sky(CAVES);
    hold_safely(0, 600);
    rig_draw();
    for (int x = 200; x < VIDEO_WIDTH; x += 37) {
        const Gap gap = gap_at(&game, x);
        assert_true(rig_count(x, gap.floor - 4, 1, 8, 0x8ec) &&
                    rig_count(x, gap.roof - 4, 1, 8, 0x8ec));
    }
    rig_hold(BUTTON_DOWN, SECONDS(1));
    assert_int_equal(game.round.lives, START_LIVES - 1);
}

TEST(rock_stops_a_shot) {
    empty_sky(CAVES);
    game.travel = 400;
    ship->at = point(FIELD_LEFT, 380);
    const Foe *foe = dummy(600, 380, 100);
    hold_safely(BUTTON_A, 1);
    assert_int_equal(game.shot_count, 2);
    hold_safely(0, 25);
    assert_true(game.shot_count == 0 && foe->health == 100);
}

TEST(a_siren_and_then_other_music_announce_a_boss) {
    start_on(SEA);
    assert_ptr_equal(game.round.music, &shooter_sunset);
    game.clock = stages[SEA].length;
    rig_hold(0, 1);
    assert_true(rig_heard(&shooter_siren) && !game.round.music);
    rig_hold(0, WARNING_TIME);
    assert_ptr_equal(game.round.music, &shooter_duel);
}

TEST(every_boss_has_parts_that_turn_and_are_drawn_turned) {
    for (int level = 0; level < STAGES; level++) {
        meet_boss(level);
        hold_safely(0, SECONDS(3));
        const Shooter before = game;
        hold_safely(0, 20);
        int turning = 0;
        for (int i = 1; i <= bosses[level].part_count; i++) {
            turning += game.foes[i].angle != before.foes[i].angle;
        }
        rig_draw();
        assert_true(turning >= 4 && census().turned >= bosses[level].part_count);
    }
}

TEST(a_part_can_be_shot_off_for_points) {
    meet_boss(SEA);
    foe_hurt(&game, &game.foes[1], 100);
    hold_safely(0, SECONDS(1));
    assert_true(!game.foes[1].kind && game.foes[2].kind && game.round.score == 400);
}

static int bullets_fired(int frames) {
    int count = 0;
    for (game.bullet_count = 0; frames > 0; frames--, game.bullet_count = 0) {
        hold_safely(0, 1);
        count += game.bullet_count;
    }
    return count;
}

TEST(a_boss_fires_more_as_it_weakens_and_when_it_is_kept_waiting) {
    meet_boss(SEA);
    const int fresh = bullets_fired(SECONDS(20));
    body->health /= 4;
    hold_safely(0, 1);
    assert_true(rig_heard(&shooter_rage) && game.round.shake);
    const int weak = bullets_fired(SECONDS(20));
    game.clock = PATIENCE;
    assert_true(weak > fresh * 3 / 2 && bullets_fired(SECONDS(20)) > weak * 5 / 4);
}

TEST(a_boss_is_half_as_strong_again_against_two) {
    meet_boss(SEA);
    foe_hurt(&game, body, 30);
    assert_int_equal(body->health, bosses[SEA].body.health - 30);
    join();
    for (int hit = 0; hit < 15; hit++) {
        foe_hurt(&game, body, 2);
    }
    assert_int_equal(body->health, bosses[SEA].body.health - 50);
}

TEST(a_beaten_boss_is_harmless_and_clears_the_stage_for_a_nova) {
    meet_boss(SEA);
    hold_safely(0, SECONDS(4));
    foe_hurt(&game, body, body->health);
    hold_safely(0, 2);
    ship->at = body->at;
    rig_hold(0, BOSS_DEATH_TIME);
    assert_true(game.round.act == STAGE_CLEARED && game.round.lives == START_LIVES);
    assert_true(game.novas == START_NOVAS + 1 && game.round.score >= 3000);
    rig_hold(0, SECONDS(3));
    assert_true(game.round.level == CAVES && ship->at.x == PIXELS(HOME_X));
}

TEST(a_boss_that_takes_the_last_ship_with_it_ends_the_game) {
    meet_boss(SEA);
    game.round.lives = 1;
    foe_hurt(&game, body, body->health);
    shoot_down(ship);
    rig_hold(0, SECONDS(8));
    assert_true(game.round.over && game.round.level == SEA);
}

TEST(a_boss_cannot_be_farmed) {
    meet_boss(CITY);
    for (int frame = 0; frame < SECONDS(60); frame++) {
        hold_safely(0, 1);
        for (Foe *foe = game.foes + 1 + bosses[CITY].part_count; foe < game.foes + MOST_FOES;
             foe++) {
            if (foe->kind) {
                foe_destroy(&game, foe);
            }
        }
    }
    assert_int_equal(game.round.score, 0);
}

TEST(no_place_is_safe_from_any_boss) {
    for (int place = 0; place < STAGES * 15; place++) {
        meet_boss(place % STAGES);
        ship->at = point(ramp(FIELD_LEFT, FIELD_RIGHT, place / STAGES % 5, 4),
                         ramp(FIELD_TOP, FIELD_BOTTOM, place / STAGES / 5, 2));
        while (game.round.lives == START_LIVES) {
            assert_true(game.clock < SECONDS(30));
            rig_hold(0, 1);
        }
    }
}

TEST(each_lap_is_harder_up_to_the_fourth) {
    int speeds[5];
    for (int lap = 0; lap < COUNT_OF(speeds); lap++) {
        empty_sky(lap * STAGES);
        gun_fire(&game, gull.gun, dummy(500, HOME_Y, 1));
        speeds[lap] = -game.bullets[0].dx;
    }
    assert_true(speeds[0] < speeds[1] && speeds[1] < speeds[2] && speeds[2] < speeds[3]);
    assert_in_range(speeds[4], speeds[3] - 1, speeds[3] + 1);
}
