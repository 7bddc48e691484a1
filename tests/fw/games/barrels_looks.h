// For barrels_test.c: what is on the screen.
#pragma once

#include "barrels_rig.h"

static int colours_on_screen(void) {
    const Screen *screen = rig_screen();
    bool seen[4096] = {0};
    int count = 0;
    for (int i = 0; i < VIDEO_WIDTH * VIDEO_HEIGHT; i++) {
        bool *colour = &seen[(*screen)[i / VIDEO_WIDTH][i % VIDEO_WIDTH]];
        count += !*colour;
        *colour = true;
    }
    return count;
}

TEST(the_art_has_one_palette_and_each_stage_shows_16_colours_under_a_sky_of_its_own) {
    uint16_t skies[STAGES];
    assert_int_equal(barrels_assets.palettes, 1);
    for (int stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        rig_hold(0, 1);
        rig_draw();
        assert_between(colours_on_screen(), 14, 16);
        skies[stage] = (*rig_screen())[100][190];
        for (int other = 0; other < stage; other++) {
            assert_int_not_equal(skies[stage], skies[other]);
        }
    }
    frame_begin();
    barrels_draw_title(200);
    draw_sprite(&barrels_logo, 0, 0, 0, 0);
    frame_present();
    assert_int_equal(colours_on_screen(), 16);
}

TEST(every_girder_of_the_collision_map_is_drawn_where_it_is_felt) {
    for (int stage = 0; stage < STAGES; stage++) {
        start_with_only(stage, 0);
        rig_hold(0, 1);
        rig_draw();
        const Screen *screen = rig_screen();
        int felt = 0, drawn = 0;
        for (int x = CELL; x < VIDEO_WIDTH - CELL; x++) {
            for (int y = 0; (y = girder_between(game.cells, x, y + 1, QUAY_Y - 1)) != NO_GIRDER;) {
                const uint16_t edge = (*screen)[y][x];
                felt++;
                drawn += edge == 0xbdf || edge == 0xfff || edge == 0xeb9;
            }
        }
        assert_between(100 * drawn / felt, 85, 100); // the rest is joints, ladders and feet
    }
}

TEST(the_demos_banner_hides_nothing_above_the_quay) {
    const Barrels *demo = rig_switch_on(&barrels_game);
    while (rig_phase() != FLOW_DEMO) {
        rig_hold(0, 1);
    }
    rig_hold(0, 20);
    rig_draw();
    const uint32_t field = rig_hash(0, 0, VIDEO_WIDTH, QUAY_Y);
    const uint32_t quay = rig_hash(0, QUAY_Y, VIDEO_WIDTH, VIDEO_HEIGHT - QUAY_Y);
    frame_begin();
    barrels_draw(demo);
    frame_present();
    assert_int_equal(rig_hash(0, 0, VIDEO_WIDTH, QUAY_Y), field);
    assert_int_not_equal(rig_hash(0, QUAY_Y, VIDEO_WIDTH, VIDEO_HEIGHT - QUAY_Y), quay);
}

// How many different pictures the cat has, all drawn in one place, as these buttons are held.
static int count_poses(Buttons buttons, int frames) {
    uint32_t poses[16];
    int count = 0;
    for (int frame = 0; frame < frames; frame += 4) {
        rig_hold(buttons, 4);
        const Barrels real = game;
        cat->at = (Vector){PIXELS(160), PIXELS(80)};
        memset(&game.particles, 0, sizeof game.particles);
        poses[count] = picture_of(cat, 24, CAT_PICTURE_HEIGHT);
        int same = 0;
        while (poses[same] != poses[count]) {
            same++;
        }
        count += same == count;
        game = real;
    }
    return count;
}

TEST(the_cat_is_animated_as_it_runs_jumps_and_climbs_and_only_then) {
    stand_at(SHORT_LADDER_X - 30, QUAY_Y);
    assert_int_equal(count_poses(BUTTON_RIGHT, 16), 3);
    assert_int_equal(count_poses(BUTTON_UP, 16), 2);
    assert_int_equal(count_poses(0, 12), 1);
    stand_at(VIDEO_WIDTH - WALL_X, QUAY_Y);
    assert_int_equal(count_poses(BUTTON_RIGHT, 12), 1); // into the wall
    rig_hold(BUTTON_A, 28);
    assert_int_equal(count_poses(0, 12), 2);
}

TEST(barrels_turn_as_they_roll_and_the_walrus_swings_as_he_throws) {
    uint32_t last_barrel = 0, last_arm = 0;
    stand_at(100, QUAY_Y);
    game.until_throw = 0;
    for (int i = 0; i < 3; i++) {
        rig_hold(0, i == 0 ? 1 : i == 1 ? WIND_UP_TIME : FOLLOW_THROUGH_TIME);
        const World real = game.world;
        memset(walrus + 1, 0, sizeof game.world.things - sizeof *walrus);
        const uint32_t barrel = picture_of(roll_from(300 + 12 * i, 352, 1), 8, 11);
        const uint32_t arm = rig_hash(x_of(walrus) - 34, y_of(walrus) - 48, 12, 32);
        assert_true(barrel != last_barrel && arm != last_arm);
        last_barrel = barrel;
        last_arm = arm;
        game.world = real;
    }
}

TEST(water_heat_clouds_belts_and_the_lighthouses_beam_all_move) {
    static const struct {
        int stage;
        Box part;
    } parts[] = {
        {WHARF, {100, 400, 80, 8}},  {CANNERY, {160, 370, 64, 8}}, {BOILER, {56, 60, 48, 24}},
        {CRANES, {580, 384, 32, 8}}, {FLOOD, {300, 464, 32, 12}},  {LIGHT, {100, 100, 200, 2}},
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Box *part = &parts[i].part;
        uint32_t pictures[2];
        start_with_only(parts[i].stage, 0);
        game.world.tide = PIXELS(parts[i].stage == FLOOD ? 470 : 484);
        for (int later = 0; later < 2; later++) {
            rig_draw();
            pictures[later] = rig_hash(part->x, part->y, part->width, part->height);
            game.round.frame += 52;
            game.world.clock += 4;
        }
        assert_int_not_equal(pictures[0], pictures[1]);
    }
}

TEST(the_far_scenery_shifts_as_the_cat_runs_and_the_girders_stay) {
    stand_at(100, QUAY_Y);
    rig_draw();
    const uint32_t moon = rig_hash(450, 140, 60, 8), girder = rig_hash(420, 112, 60, 8);
    put_cat(500, QUAY_Y);
    rig_draw();
    assert_int_not_equal(rig_hash(450, 140, 60, 8), moon);
    assert_int_equal(rig_hash(420, 112, 60, 8), girder);
}

TEST(in_the_fight_he_holds_nothing_that_he_threw_before) {
    uint32_t hands[2];
    for (int threw = 0; threw < 2; threw++) {
        rig_start(&barrels_game, &game, 1);
        rig_skip_to(FLOOD);
        game.throw_way = threw;
        game.throw_kind = BARRELS_BUOY;
        rig_skip_to(LIGHT);
        rig_hold(0, READY_TIME + 10);
        hands[threw] = picture_of(walrus, 80, 64);
    }
    assert_int_equal(hands[0], hands[1]);
}

TEST(a_death_shakes_the_scene_and_a_halo_floats_up_from_it) {
    enum { HALO_COLOUR = 0xfe6 };
    stand_at(300, QUAY_Y);
    roll_from(320, QUAY_Y, -1);
    hold_until(0, &barrels_yowl, SECONDS(1));
    assert_true(game.round.shake);
    assert_null(game.round.music);
    rig_hold(0, SECONDS(2));
    rig_draw();
    assert_true(rig_count(280, QUAY_Y - 135, 40, 12, HALO_COLOUR) >= 16);
}
