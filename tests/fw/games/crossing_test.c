// The rules of Road Hog's first stage, and what holds for the whole game.
#include "crossing_fairness.h"
#include "crossing_pair.h"
#include "crossing_rig.h"
#include "crossing_stages.h"
#include "engine/frame.h"
#include "engine/tune_format.h"
#include "soak.h"
#include "support/rig_flow.h"

#include <math.h>

static int score_for_crossing_after(int frames) {
    rig_start(&crossing_game, &game, 1);
    rig_hold(0, frames);
    enter_home_at(250);
    return game.round.score;
}

TEST(it_moves_in_eight_directions_at_one_speed) {
    const Buttons across[] = {BUTTON_LEFT, 0, BUTTON_RIGHT}, down[] = {BUTTON_UP, 0, BUTTON_DOWN};
    for (int i = 0; i < 9; i++) {
        start(0);
        put_hog(300, VERGE_Y);
        rig_hold(across[i % 3] | down[i / 3], 3);
        const Fixed x = hog->at.x - PIXELS(300), y = hog->at.y - PIXELS(VERGE_Y);
        assert_true(sign(x) == i % 3 - 1 && sign(y) == i / 3 - 1);
        assert_true(i == 4 || fabs(hypot(x, y) / (3 * HOG_SPEED) - 1) < 0.01);
    }
}

TEST(it_cannot_leave_the_field_and_animates_only_while_it_moves) {
    start(0);
    rig_hold(BUTTON_LEFT | BUTTON_DOWN, 30);
    assert_int_equal(hog->steps, 30);
    rig_hold(BUTTON_LEFT | BUTTON_DOWN, SECONDS(5));
    assert_true(hog->at.x == PIXELS(FIELD_LEFT) && hog->at.y == PIXELS(FIELD_BOTTOM));
    assert_int_equal(hog->steps, 0);
    rig_hold(BUTTON_RIGHT, SECONDS(6));
    assert_int_equal(hog->at.x, PIXELS(FIELD_RIGHT));
}

TEST(cars_trucks_and_bikes_run_at_their_own_speeds_and_ways_with_grass_between) {
    unsigned kinds = 0, ways = 0, verges = 0;
    start(0);
    for (const Row *row = row_number(2); row < row_number(13); row++) {
        verges += is_verge(row);
        kinds |= 1u << row->kind;
        ways |= 1u << (row->speed > 0);
        for (const Row *other = row_number(2); other < row && row->kind; other++) {
            assert_int_not_equal(abs(row->speed), abs(other->speed));
        }
    }
    assert_int_equal(kinds, 1 << NOTHING | 1 << CAR | 1 << TRUCK | 1 << BIKE);
    assert_true(ways == 3 && verges == 2);
}

static bool is_crossed_unhurt(int level, uint32_t seed) {
    rig_start(&crossing_game, &game, seed);
    rig_skip_to(level);
    while (game.round.act != STAGE_CLEARED && game.round.lives == 3) {
        rig_autoplay();
    }
    return game.round.lives == 3;
}

TEST(every_stage_of_the_hardest_lap_can_be_crossed_unhurt) {
    for (int level = (LAPS - 1) * STAGES; level < LAPS * STAGES; level++) {
        for (uint32_t seed = 1; !is_crossed_unhurt(level, seed); seed++) {
            assert_true(seed < 40);
        }
    }
}

TEST(traffic_is_endless_and_never_jumps_and_always_leaves_a_gap) {
    start(0);
    const Row *row = row_number(2);
    const uint32_t first = middle_thing(2).key;
    for (int frame = 0; frame < SECONDS(18); frame++) {
        const Thing before = thing_at(2, frame % VIDEO_WIDTH);
        game.trips = frame / SECONDS(6);
        rig_hold(0, 1);
        Thing thing = thing_at(2, before.x);
        assert_true(thing.key == before.key && thing.dice == before.dice);
        assert_between(before.x - thing.x, 2, 3);
        const int tail = thing.x + crossing_car.width;
        thing_next(&thing, row);
        assert_between(thing.x - tail, 4 * row->gap, 8 * row->gap);
    }
    assert_true(middle_thing(2).key - first >= 7);
}

TEST(the_player_is_over_the_bars_the_bars_over_vehicles_and_vehicles_over_the_ground) {
    enum { ROW = 3, TOP = ROW * ROW_HEIGHT };
    start(0);
    Thing car = {0};
    while (car.nose / 4 != 14 || car.dice / 256 % 4) { // a red one, half way out
        game.field.flow += USUAL_PACE;
        car = thing_at(ROW, 40);
    }
    rig_draw();
    assert_int_equal(rig_count(0, TOP, BAR_WIDTH, ROW_HEIGHT, CAR_RED), 0);
    assert_true(rig_count(BAR_WIDTH, TOP, 24, ROW_HEIGHT, CAR_RED) > 50);
    assert_true(rig_count(0, TOP, BAR_WIDTH, ROW_HEIGHT, BRICK) > 50);

    const uint32_t bare = rig_hash(28, TOP, BAR_WIDTH - 28, ROW_HEIGHT);
    put_hog(FIELD_LEFT, middle_of(ROW));
    rig_draw();
    assert_int_not_equal(rig_hash(28, TOP, BAR_WIDTH - 28, ROW_HEIGHT), bare);
}

TEST(a_hit_costs_one_life_shakes_the_screen_and_returns_it_to_the_start) {
    start(0);
    const Vector first = hog->at;
    get_run_over();
    assert_true(rig_heard(&crossing_hit) && game.round.shake && hog->doing == TUMBLING);
    rig_hold(BUTTON_UP, 16);
    rig_draw();
    assert_int_equal(count_at_hog(SPINES), 0); // as it is in the air
    rig_hold(BUTTON_UP, DEATH_TIME - 16);
    assert_int_equal(game.round.lives, 2);
    assert_memory_equal(&hog->at, &first, sizeof first);
}

TEST(the_third_hit_ends_the_game_once_it_has_been_seen) {
    start(0);
    for (int hit = 0; hit < 3; hit++) {
        get_run_over();
        rig_hold(0, DEATH_TIME - 2);
        assert_false(game.round.over);
        rig_hold(0, 2);
    }
    assert_true(game.round.over);
}

TEST(the_fastest_traffic_never_passes_through_it) {
    for (int row = 2; row < 13; row += 1 + (row % 4 == 0)) {
        start((LAPS - 1) * STAGES);
        game.trips = 2;
        put_hog(row % 2 ? FIELD_LEFT : FIELD_RIGHT, middle_of(row));
        const uint32_t first = thing_at(row, whole(hog->at.x)).key;
        hold_until_hit(0, SECONDS(15));
        assert_int_equal(hog->doing, TUMBLING);
        assert_true(thing_at(row, whole(hog->at.x)).key - first <= 1);
    }
}

TEST(the_far_side_scores_more_for_speed_and_returns_it_to_the_start) {
    assert_int_equal(score_for_crossing_after(SECONDS(20)), 50);
    assert_int_equal(score_for_crossing_after(SECONDS(10)), 100);
    assert_int_equal(score_for_crossing_after(SECONDS(4)), 130);
    assert_true(rig_heard(&crossing_home));
    rig_draw();
    rig_hold(BUTTON_UP, HOME_TIME);
    assert_int_equal(game.round.score, 130);
    assert_int_equal(hog->at.y, PIXELS(START_Y));
}

TEST(each_crossing_makes_the_traffic_faster_and_the_third_clears_the_stage) {
    start(0);
    for (int trip = 0; trip < 3; trip++) {
        const int pace = game.field.pace;
        assert_int_equal(game.round.act, STAGE_PLAYS);
        enter_home_at(250);
        rig_hold(0, HOME_TIME);
        assert_true(game.field.pace > pace);
    }
    assert_int_equal(game.round.act, STAGE_CLEARED);
}

static void eat_the_berry(void) {
    const int row = game.treats[5] ? 5 : 9;
    put_hog(game.treats[row], middle_of(row));
    rig_hold(0, 10);
}

TEST(each_trip_has_one_berry_which_scores_once) {
    start(0);
    assert_true(!game.treats[5] != !game.treats[9]);
    eat_the_berry();
    assert_int_equal(game.round.score, 40);
    enter_home_at(250);
    assert_true(!game.treats[5] != !game.treats[9]);
}

TEST(every_4000_points_earn_a_life_up_to_five) {
    for (int lives = 4; lives <= MOST_LIVES; lives++) {
        start(0);
        game.round.lives = (uint8_t)lives;
        game.round.score = 3990;
        eat_the_berry();
        assert_int_equal(game.round.lives, MOST_LIVES);
    }
}

TEST(the_score_goes_on_past_9999) {
    start(0);
    game.round.score = 9999;
    eat_the_berry();
    assert_int_equal(game.round.score, 10039);
}

TEST(the_demos_banner_never_hides_the_hedgehog) {
    const Crossing *shown = rig_switch_on(&crossing_game);
    rig_hold(0, SECONDS(1));
    rig_draw();
    assert_true(rig_count(0, 288, VIDEO_WIDTH, ROW_HEIGHT, SPINES) > 100); // the title's family
    rig_hold(0, SECONDS(5));
    assert_int_equal(rig_phase(), FLOW_DEMO);
    for (; rig_phase() == FLOW_DEMO; rig_hold(0, 1)) {
        const int feet = whole(shown->hogs[0].at.y) - shown->field.camera + HOG_SIZE / 2;
        assert_true(feet <= crossing_game.demo_y);
    }
}

TEST(the_best_scores_after_a_later_stage_stand_on_the_first_stages_ground) {
    start(JAM_WORKS);
    rig_draw();
    frame_begin();
    crossing_draw_title(0);
    frame_present();
    assert_true(rig_count(0, 416, VIDEO_WIDTH, 16, places[RUSH_HOUR].palette.grass[0]) > 2000);
}

TEST(every_theme_has_tempo_144_and_six_voices_or_more) {
    const Tune *const themes[] = {crossing_game.music, &crossing_lanes, &crossing_chase};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const TuneHeader *header = (const TuneHeader *)themes[i]->bytes;
        assert_true(header->tempo == 144 && header->voices >= 6);
    }
}

static void check_invariants(void) {
    assert_score_never_falls(&game.round);
    assert_between(game.round.lives, 0, MOST_LIVES);
    assert_between(game.field.camera, 0, game.field.place->row_count * ROW_HEIGHT - VIDEO_HEIGHT);
    for (const Hog *one = hog; one <= second; one++) {
        if (one->doing == WALKING) {
            assert_between(one->at.x, PIXELS(FIELD_LEFT), PIXELS(FIELD_RIGHT));
            assert_between(whole(one->at.y) - game.field.camera, FIELD_TOP, FIELD_BOTTOM);
        }
    }
}

TEST(random_play_keeps_both_hedgehogs_in_sight) {
    rig_soak(&crossing_game, &game, check_invariants);
}

TEST_THE_PLAYERS(crossing_game, game)
