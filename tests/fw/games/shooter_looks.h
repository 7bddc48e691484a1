// Tests of what Sunward shows.
#pragma once

#include "shooter_rig.h"
#include "support/players.h"

// How far a line of the picture has moved left, by the best match.
static int shift_of(const uint16_t *before, const uint16_t *after) {
    int best = 0, most = -1;
    for (int shift = 0; shift < 60; shift++) {
        int same = 0;
        for (int x = 0; x < VIDEO_WIDTH - 60; x++) {
            same += before[x + shift] == after[x];
        }
        best = same > most ? shift : best;
        most = max(most, same);
    }
    return best;
}

TEST(every_stage_scrolls_at_three_speeds_or_more) {
    static Screen before;
    for (int level = 0; level < STAGES; level++) {
        empty_sky(level);
        hold_safely(0, SECONDS(3));
        rig_draw();
        memcpy(before, rig_screen(), sizeof before);
        hold_safely(0, 6);
        rig_draw();
        const Screen *after = rig_screen();
        uint64_t shifts = 0;
        for (int y = 28; y < VIDEO_HEIGHT; y += 8) {
            shifts |= 1ull << shift_of(before[y], (*after)[y]);
        }
        assert_true(__builtin_popcountll(shifts) >= 3);
    }
}

TEST(the_sea_and_the_fire_ripple_where_the_sky_is_still) {
    const int levels[] = {SEA, FURNACE};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        empty_sky(levels[i]);
        rig_hold(0, SECONDS(3));
        uint32_t sky[2], below[2];
        for (int moment = 0; moment < 2; moment++, game.round.frame += 9) {
            rig_draw();
            const View *view = stage_now(&game)->view;
            frame_begin();
            scenery_draw(view, game.travel, game.round.frame, 0, 0);
            frame_present();
            sky[moment] = rig_hash(0, 0, VIDEO_WIDTH, 100);
            below[moment] = rig_hash(0, 400, VIDEO_WIDTH, 80);
        }
        assert_true(sky[0] == sky[1] && below[0] != below[1]);
    }
}

TEST(an_explosion_is_translucent) {
    empty_sky(SEA);
    rig_draw();
    const int before = census().additive;
    foe_destroy(&game, dummy(300, 100, 1));
    rig_draw();
    assert_int_equal(census().additive, before + game.fleck_count);
    assert_true(game.fleck_count > 1);
}

static uint32_t top_line(void) {
    rig_draw();
    return rig_hash(0, 0, VIDEO_WIDTH, 32);
}

TEST(score_lives_novas_weapon_and_power_are_on_the_screen) {
    start_on(SEA);
    uint8_t *const shown[] = {(uint8_t *)&game.round.score, &game.round.lives, &game.novas,
                              &ship->weapon, &ship->power};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        const uint32_t before = top_line();
        ++*shown[i];
        assert_int_not_equal(top_line(), before);
    }
}

TEST(the_title_has_the_logo_over_the_eclipse) {
    rig_switch_on(&shooter_game);
    rig_draw();
    assert_true(rig_count(80, 90, 480, 100, 0xfd5) > 1000);
    assert_true(rig_count(300, 230, 100, 60, 0x001) > 5000);
}

TEST(the_ending_is_the_first_sea_by_day_and_then_dusk_comes_again) {
    start_on(ECLIPSE);
    rig_hold(0, 1);
    stage_clear(&game.round);
    rig_hold(0, SECONDS(5));
    rig_draw();
    assert_true(game.round.act == STAGE_ENDING && game.round.music == &shooter_morning);
    assert_true(rig_count(0, 0, VIDEO_WIDTH, 30, 0x139) > 5000 && game.fleck_count);
    rig_hold(0, SECONDS(12));
    frame_begin();
    forget_map();
    shooter_draw(&game);
    frame_present();
    assert_true(game.round.level == STAGES && rig_count(0, 0, VIDEO_WIDTH, 30, 0x114) > 5000);
}

enum { PAUSE_SPRITES = 93 };

TEST(the_experts_game_shows_400_sprites_and_more_and_loses_none) {
    static Buttons plan[LONGEST_GAME];
    start_on(SEA);
    const long frames = expert_plan(&shooter_game, &game, plan, LONGEST_GAME);
    int most = 0;
    rig_draw();
    for (long frame = 0; frame < frames; frame++) {
        rig_hold(plan[frame], 1);
        if (frame % (rig_long_run ? 1 : 30) == 0) {
            frame_begin();
            shooter_draw(&game);
            frame_present();
            const Census count = census();
            assert_true(!count.loses_some && count.entries + PAUSE_SPRITES <= SPRITE_COUNT);
            most = max(most, count.sprites);
        }
    }
    print_message("shooter: %d sprites at the busiest\n", most);
    assert_in_range(most, 400, SPRITE_COUNT);
}

// Two players in the last boss's storm, with the flow round them.
static Shooter *busiest_game(void) {
    meet_boss(ECLIPSE);
    join();
    ship->power = wingman->power = POWERS - 1;
    for (int frame = 0; frame < SECONDS(10); frame++) {
        body->health = 100;
        ship->shield = wingman->shield = SHIELD_TIME;
        rig_hold_both(BUTTON_A, BUTTON_A, 1);
    }
    Shooter *live = rig_switch_on(&shooter_game);
    rig_choose(BUTTON_START);
    *live = game;
    return live;
}

static void assert_all_sprites_show(Phase phase) {
    rig_draw();
    assert_int_equal(rig_phase(), phase);
    assert_in_range(census().entries, 450, SPRITE_COUNT - 1);
    assert_false(census().loses_some);
}

TEST(the_pause_notice_fits_over_the_busiest_scene) {
    busiest_game();
    rig_choose(BUTTON_START);
    assert_all_sprites_show(FLOW_PAUSE);
}

TEST(the_initials_fit_over_the_busiest_scene) {
    Shooter *live = busiest_game();
    live->round.lives = 1;
    live->round.score = 1000;
    live->ships[0].shield = 0;
    ship_hit(live, &live->ships[0]);
    rig_hold(0, SECONDS(6));
    assert_all_sprites_show(FLOW_INITIALS);
}
