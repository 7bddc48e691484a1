// Tests of Road Hog's later stages, its finale and its ending.
#pragma once

#include "crossing_rig.h"

static uint32_t ingredients_of(const Place *place) {
    uint32_t all = (uint32_t)place->foe << 29 | (uint32_t)place->hoglets << 31;
    for (const Row *row = place->rows; row < place->rows + place->row_count; row++) {
        all |= 1u << row->ground | 1u << (HILLS + 1 + row->kind);
    }
    return all;
}

TEST(each_of_the_eight_stages_brings_something_new_and_has_its_own_colours) {
    uint32_t seen = 0;
    assert_int_equal(crossing_stages.count, 8);
    for (int level = 0; level < STAGES; level++) {
        start(level);
        assert_true(ingredients_of(game.field.place) & ~seen);
        seen |= ingredients_of(game.field.place);
        rig_draw();
        for (int other = 0; other < STAGES; other++) {
            const int grass = rig_count(0, 416, VIDEO_WIDTH, 16, places[other].palette.grass[0]);
            assert_int_equal(grass > 2000, other == level);
        }
    }
}

TEST(each_shape_is_as_long_as_its_pictures_and_no_verge_is_far_from_the_next) {
    for (Kind kind = CAR; kind <= FENCE; kind++) {
        assert_int_equal(shapes[kind].length % shapes[kind].sheet->width, 0);
    }
    for (const Place *place = places; place < places + STAGES; place++) {
        assert_true(place->row_count <= MOST_ROWS);
        for (int row = 2, since = 0; row < place->row_count; row++) {
            since = is_verge(&place->rows[row]) ? 0 : since + 1;
            assert_true(since <= 5);
        }
    }
}

TEST(a_log_carries_it_without_a_step_until_the_bar_brushes_it_off) {
    start(RIVER);
    const int row = find_row(WATER, LOG);
    put_on_a_thing(row);
    rig_hold(0, SECONDS(2));
    assert_between(whole(hog->at.x) - thing_at(row, whole(hog->at.x)).x, 63, 65);
    assert_int_equal(hog->steps, 0);
    hold_until_hit(0, SECONDS(15));
    assert_true(hog->doing == SINKING && hog->at.x == PIXELS(FIELD_RIGHT));
    assert_true(rig_heard(&crossing_splash));
    rig_draw();
}

TEST(lily_pads_flicker_for_most_of_a_second_and_then_sink) {
    start(RIVER);
    const int row = find_row(WATER, PADS);
    for (Thing pads = {0}; pads_beat(&game.field, &pads) != PADS_DIP; pads = middle_thing(row)) {
        game.field.flow += USUAL_PACE;
    }
    put_on_a_thing(row);
    assert_between(hold_until_hit(0, SECONDS(2)), MILLISECONDS(750), MILLISECONDS(800));
    assert_int_equal(hog->doing, SINKING);
}

TEST(water_moves_line_by_line_while_its_bank_stays_still) {
    start(RIVER);
    const int row = find_row(WATER, LOG), bank = (row + 1) * ROW_HEIGHT;
    Place calm = *game.field.place;
    Row rows[MOST_ROWS] = {0};
    for (int i = 0; i < calm.row_count; i++) {
        rows[i] = (Row){calm.rows[i].ground, NOTHING, 0, 0};
    }
    calm.rows = rows;
    calm.weather.count = 0;
    game.field.place = &calm;
    rig_draw();
    const uint32_t water = rig_hash(64, bank - 32, 512, 32), grass = rig_hash(64, bank, 512, 32);
    game.field.flow += 16 * USUAL_PACE;
    rig_draw();
    assert_int_not_equal(rig_hash(64, bank - 32, 512, 32), water);
    assert_int_equal(rig_hash(64, bank, 512, 32), grass);
}

TEST(the_hedge_lets_it_in_only_at_an_empty_burrow_and_three_full_ones_clear_the_stage) {
    start(RIVER);
    for (int i = 0; i < BURROWS; i++) {
        const int door = FIRST_BURROW_X + i * BURROW_SPACING;
        assert_true(field_blocks(&game.field, door + 30, 70));
        assert_false(field_blocks(&game.field, door + 20, 70));
        enter_home_at(door);
        rig_hold(0, HOME_TIME);
        assert_true(i == BURROWS - 1 || field_blocks(&game.field, door, 70));
    }
    assert_int_equal(game.round.act, STAGE_CLEARED);
    rig_draw();
    assert_true(rig_count(FIRST_BURROW_X - 8, 44, 16, 16, 0xfca) > 30); // a face
}

TEST(wheat_slows_it_and_a_fence_stops_it) {
    start(HARVEST);
    const int row = find_row(WHEAT, FENCE);
    put_on_a_thing(row);
    hog->at.y += PIXELS(ROW_HEIGHT + 8);
    const Fixed from = hog->at.y;
    rig_hold(BUTTON_UP, 1);
    assert_between(from - hog->at.y, HOG_SPEED * 2 / 3, HOG_SPEED * 3 / 4);
    rig_hold(BUTTON_UP, 30);
    assert_int_equal(row_of(whole(hog->at.y)), row + 1);
}

TEST(the_combines_catch_a_dawdler_in_plain_sight_and_then_back_off) {
    start(HARVEST);
    assert_ptr_equal(game.round.music, &crossing_chase);
    assert_true(hold_until_hit(0, SECONDS(5)) < SECONDS(5));
    rig_draw();
    assert_true(rig_count(0, 440, VIDEO_WIDTH, 40, CAR_RED) > 2000);
    rig_hold(0, DEATH_TIME);
    assert_true(hold_until_hit(0, SECONDS(5)) > MILLISECONDS(1400));
}

TEST(the_field_scrolls_with_it_and_after_a_hit_it_goes_on_from_a_verge_in_sight) {
    start(JUNCTION);
    const int bottom = game.field.camera, verge = 14;
    hog->at.y = PIXELS(middle_of(28));
    rig_hold(0, SECONDS(1));
    assert_true(game.field.camera < bottom && game.field.camera == middle_of(28) - 300);
    put_on_a_thing(verge - 2);
    rig_hold(0, 1 + DEATH_TIME);
    assert_true(game.round.lives == 2 && hog->at.y == PIXELS(middle_of(verge)));
}

TEST(signs_and_a_bell_give_a_second_of_warning_of_a_train) {
    start(JUNCTION);
    const int row = find_row(RAILS, TRAIN);
    wait_to_hear(&crossing_bell);
    game.field.flow &= ~(8u * USUAL_PACE); // as the signs blink
    rig_draw();
    assert_true(rig_count(300, row * ROW_HEIGHT - game.field.camera, 40, 32, SIGN_YELLOW) > 50);
    rig_hold(0, SECONDS(2));
    wait_until_due(row);
    put_hog(FIELD_LEFT, middle_of(row));
    assert_between(hold_until_hit(0, SECONDS(3)), MILLISECONDS(950), MILLISECONDS(1100));
}

TEST(the_burrows_open_only_when_every_hoglet_is_following) {
    start(NIGHT);
    assert_int_equal(game.wanted, MOST_HOGLETS);
    for (int row = 0; row < MOST_ROWS; row++) {
        if (game.treats[row]) {
            assert_true(field_blocks(&game.field, 320, 70));
            put_hog(game.treats[row], middle_of(row));
            rig_hold(0, SECONDS(1));
        }
    }
    assert_false(field_blocks(&game.field, 320, 70));
    rig_hold(0, SECONDS(1));
    for (int i = 0; i < MOST_HOGLETS; i++) {
        assert_true(abs(game.hoglets[i].y - hog->at.y) <= PIXELS(20 * (i + 1)));
    }
    rig_draw();
    assert_int_equal(count_at_hog(game.field.place->palette.grass[0]), 0); // as it is lit
}

TEST(a_fast_belt_carries_it_even_against_its_steps) {
    start(JAM_WORKS);
    put_hog(320, middle_of(find_row(BELT, NOTHING)));
    rig_hold(BUTTON_RIGHT, SECONDS(1));
    assert_between(whole(hog->at.x), 250, 270);
}

TEST(on_ice_it_slides_on_and_a_snowball_flattens_it) {
    start(THIN_ICE);
    put_hog(200, middle_of(find_row(ICE, NOTHING)));
    rig_hold(BUTTON_RIGHT, 30);
    const Fixed from = hog->at.x;
    rig_hold(0, 30);
    assert_between(whole(hog->at.x - from), 26, 32);
    put_on_a_thing(find_row(ICE, SNOWBALL));
    rig_hold(0, 50);
    assert_int_equal(hog->doing, FLATTENED);
    rig_draw();
}

TEST(the_road_hog_lines_up_and_warns_before_he_charges) {
    rig_start(&crossing_game, &game, 1);
    rig_skip_to(FINALE);
    wait_to_hear(&crossing_rev);
    assert_int_equal(game.boss.at.y, hog->at.y);
    game.field.flow &= ~(8u * USUAL_PACE);
    game.round.frame = 100; // between flashes of lightning
    rig_draw();
    assert_true(rig_count(200, START_Y - 16, 60, 32, SIGN_YELLOW) > 50);
    assert_true(hold_until_hit(0, SECONDS(3)) > MILLISECONDS(900));
    assert_int_equal(hog->doing, FLATTENED);
}

TEST(lightning_whitens_the_finale_but_never_stays_over_a_finished_game) {
    start(FINALE);
    game.round.frame = 1024;
    for (int lives = 1; lives >= 0; lives--) {
        game.round.lives = (uint8_t)lives;
        rig_draw();
        const int grass = rig_count(0, 416, VIDEO_WIDTH, 16, places[FINALE].palette.grass[0]);
        assert_int_equal(grass > 0, !lives);
    }
}

// He charges along the conker's row, while the hedgehog is safe elsewhere.
static void lure_him_over_the_conker(void) {
    const int tyres = game.wanted;
    game.boss = (Boss){{0, PIXELS(middle_of(game.conker_row))}, 1, BOSS_CHARGES, 0};
    put_hog(320, middle_of(game.conker_row > 7 ? 2 : 13));
    for (int frame = 0; frame < SECONDS(2) && game.wanted == tyres; frame++) {
        rig_hold(0, 1);
    }
    assert_true(game.wanted == tyres - 1 && rig_heard(&crossing_bang));
    rig_hold(0, 4);
    rig_draw();
}

TEST(six_conkers_beat_him_and_after_the_ending_it_goes_round_again_faster) {
    start(FINALE);
    rig_hold(0, SECONDS(2));
    const int pace = game.field.pace;
    assert_true(field_blocks(&game.field, 320, 70));
    for (int tyre = 0; tyre < TYRES; tyre++) {
        lure_him_over_the_conker();
    }
    assert_true(game.round.act == STAGE_CLEARED && game.round.score == 600);
    rig_hold(0, SECONDS(5));
    assert_int_equal(game.round.act, STAGE_ENDING);
    rig_draw();
    assert_true(rig_count(0, 400, VIDEO_WIDTH, 32, SPINES) > 100);
    rig_hold(0, SECONDS(12));
    assert_true(game.field.place == &places[RUSH_HOUR] && game.field.pace > pace);
}

TEST(the_third_ending_wins_the_game_so_that_no_score_grows_for_ever) {
    start(LAPS * STAGES - 1);
    stage_clear(&game.round);
    rig_hold(0, SECONDS(20));
    assert_true(game.round.over && game.round.won && game.round.act == STAGE_ENDING);
}
