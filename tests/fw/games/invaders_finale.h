// Moon Swarm's mothership, ending, music and scenery.
#pragma once

#include "engine/tune_format.h"
#include "invaders_rig.h"

static void destroy(Kind kind) {
    for (Bug *bug; (bug = first_of(kind));) {
        bug_burst(&game, bug);
    }
}

TEST(the_core_takes_no_harm_while_a_turret_stands_and_the_hull_stops_lasers) {
    start_quietly(MOTHERSHIP);
    const Bug *core = first_of(CORE);
    shoot(core);
    assert_int_equal(core->health, breeds[CORE].health);
    destroy(TURRET);
    shoot(core);
    assert_int_equal(core->health, breeds[CORE].health - 1);
    const int living = swarm->living;
    shoot_up_from(core->x - 96, core->y + 30);
    assert_true(whole(laser->y) > core->y - CORE_DEPTH + 40 && swarm->living == living);
}

TEST(the_core_throws_three_orbs_in_a_spread) {
    start_quietly(MOTHERSHIP);
    destroy(TURRET);
    for (swarm->reload_frames = 0; !missiles->kind;) {
        rig_hold(0, 1);
    }
    assert_int_equal(count_shots(missiles, MISSILES), 3);
    assert_true(missiles[0].speed_x < missiles[1].speed_x &&
                missiles[1].speed_x < missiles[2].speed_x);
}

TEST(the_beam_comes_when_two_turrets_are_gone_and_warns_for_a_second_before_it_burns) {
    start_quietly(MOTHERSHIP);
    const Bug *core = first_of(CORE);
    bug_burst(&game, first_of(TURRET));
    rig_hold(0, BEAM_ENDS);
    assert_int_equal(game.ship.beam_clock, 0);
    bug_burst(&game, first_of(TURRET));
    rig_hold(0, BEAM_WARNS);
    assert_true(rig_heard(&invaders_charge));
    rig_draw();
    assert_true(rig_count(core->x, 170, BUG_WIDTH, 8, 0x405) > 100); // red light on the sky
    int frames = 0;
    for (; game.round.lives == LIVES && frames < BEAM_ENDS; frames++) {
        cannon->x = core->x;
        rig_hold(0, 1);
    }
    assert_int_equal(frames, SECONDS(1));
}

TEST(the_mothership_falls_with_its_core_and_after_the_ending_it_all_goes_round_again) {
    start_quietly(MOTHERSHIP);
    destroy(TURRET);
    Bug *core = first_of(CORE);
    core->health = 1;
    shoot(core);
    rig_hold(0, FALL_TIME);
    assert_true(!swarm->living && core->y > DANGER_Y && game.round.act == STAGE_PLAYS);
    rig_hold(0, SECONDS(5));
    assert_int_equal(game.round.act, STAGE_ENDING);
    rig_draw();
    assert_true(rig_count(290, 340, 320, 100, 0xf4a) > 1000); // the wreck's wings
    rig_hold(0, SECONDS(14));
    assert_int_equal(game.round.level, STAGES);
    assert_int_equal(swarm->living, BUGS);
}

TEST(the_music_answers_a_low_swarm_its_last_few_and_the_open_core) {
    for (int danger = 0; danger < 4; danger++) {
        start_quietly(danger == 3 ? MOTHERSHIP : danger == 2);
        assert_ptr_equal(game.round.music, danger == 3 ? &invaders_siege : &invaders_march);
        if (danger == 0) {
            keep_only(0, LAST_FEW);
        } else if (danger == 3) {
            destroy(TURRET);
        } else {
            bugs->y = DANGER_Y + 1;
            swarm->depth = PIXELS(140);
        }
        rig_hold(0, SECONDS(1));
        assert_ptr_equal(game.round.music, &invaders_danger);
    }
}

TEST(the_title_and_stage_themes_have_six_voices_or_more_at_the_games_own_tempo) {
    const Tune *const tunes[] = {&invaders_theme, &invaders_march, &invaders_siege,
                                 &invaders_danger};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        const TuneHeader *header = (const TuneHeader *)tunes[i]->bytes;
        assert_int_equal(header->tempo, 112);
        assert_between(header->voices, 6, 8);
    }
}

// Of a strip of the scenery alone.
static uint32_t scenery_hash(int scene, unsigned clock, int eye_x, int y) {
    frame_begin();
    scenery_draw(scene, clock, eye_x, 0);
    frame_present();
    return rig_hash(0, y, VIDEO_WIDTH, 8);
}

TEST(the_sea_and_the_heat_ripple_over_still_ground_and_the_sky_shifts_with_the_cannon) {
    start_quietly(0);
    rig_draw();
    for (int scene = IRON_TIDE; scene <= FIRE_RAIN; scene += FIRE_RAIN - IRON_TIDE) {
        scenery_hash(scene, 0, 0, 0); // loads it
        assert_int_not_equal(scenery_hash(scene, 0, 0, 400), scenery_hash(scene, 20, 0, 400));
        assert_int_equal(scenery_hash(scene, 0, 0, 444), scenery_hash(scene, 20, 0, 444));
    }
    scenery_hash(MOON_BASE, 0, 0, 0);
    assert_int_not_equal(scenery_hash(MOON_BASE, 0, 0, 300), scenery_hash(MOON_BASE, 0, 200, 300));
}

TEST(the_title_shows_a_line_of_dancing_bugs) {
    start_quietly(0);
    rig_draw();
    frame_begin();
    invaders_draw_title(0);
    frame_present();
    assert_true(rig_count(100, 210, 440, 60, 0x6d0) > 100);
}
