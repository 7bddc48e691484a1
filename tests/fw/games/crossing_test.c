// The rules of Road Hog.
#include "games/crossing/crossing.h"
#include "soak.h"
#include "support/rig.h"

#include <math.h>

enum { BAR_WIDTH = 32, NOSE = 0xfca, CAR_RED = 0xe44, BRICK = 0xb64 };

static Crossing game;

static void start(void) {
    rig_start(&crossing_game, &game, 1);
}

static void put_hog(int x, int y) {
    game.hog = (Vector){PIXELS(x), PIXELS(y)};
}

static void step_in_front_of_a_car(void) {
    const Lane *lane = &game.lanes[0];
    put_hog(traffic_x(lane, &lane->vehicles[1], 0), lane->y + 4);
    rig_hold(0, 1);
}

static unsigned cross_after(int frames) {
    start();
    rig_hold(0, frames);
    put_hog(300, HOME_Y + 1);
    rig_hold(BUTTON_UP, 1);
    return game.round.score;
}

// Lets the traffic settle to a level's speed and density.
static void go_to_level(int level, uint32_t seed) {
    rig_start(&crossing_game, &game, seed);
    game.round.level = (uint8_t)level;
    rig_hold(0, SECONDS(20));
}

TEST(it_moves_in_eight_directions_at_one_speed) {
    const Buttons across[] = {BUTTON_LEFT, 0, BUTTON_RIGHT}, down[] = {BUTTON_UP, 0, BUTTON_DOWN};
    for (int i = 0; i < 9; i++) {
        start();
        put_hog(300, 292);
        rig_hold(across[i % 3] | down[i / 3], 3);
        const Fixed x = game.hog.x - PIXELS(300), y = game.hog.y - PIXELS(292);
        assert_true(sign(x) == i % 3 - 1 && sign(y) == i / 3 - 1);
        assert_true(i == 4 || fabs(hypot(x, y) / (3 * HOG_SPEED) - 1) < 0.01);
    }
}

TEST(it_cannot_leave_the_field_and_animates_only_while_it_moves) {
    start();
    rig_hold(BUTTON_LEFT | BUTTON_DOWN, 30);
    assert_int_equal(game.steps, 30);
    rig_hold(BUTTON_LEFT | BUTTON_DOWN, SECONDS(5));
    assert_true(game.hog.x == PIXELS(FIELD_LEFT) && game.hog.y == PIXELS(FIELD_BOTTOM));
    assert_int_equal(game.steps, 0);
    rig_hold(BUTTON_RIGHT, SECONDS(6));
    assert_int_equal(game.hog.x, PIXELS(FIELD_RIGHT));
}

TEST(cars_trucks_and_bikes_run_at_their_own_speeds_and_ways_with_grass_between) {
    unsigned kinds = 0, ways = 0, verges = 0;
    start();
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &game.lanes[i];
        kinds |= 1u << lane->kind;
        ways |= 1u << (lane->way > 0);
        verges += i > 0 && lane->y - lane[-1].y > LANE_HEIGHT;
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(lane->speed, game.lanes[other].speed);
        }
    }
    assert_true(kinds == 7 && ways == 3 && verges == 2);
}

TEST(the_automatic_player_crosses_every_level_unhurt) {
    for (int level = 0; level <= HARDEST_LEVEL + 1; level++) {
        go_to_level(level, (uint32_t)level);
        for (int frame = 0; frame < SECONDS(60) && game.doing == HOG_WALKING; frame++) {
            rig_autoplay();
        }
        assert_int_equal(game.doing, HOG_HOME);
    }
}

TEST(traffic_is_endless_and_vehicles_come_and_go_only_off_the_screen) {
    start();
    int arrivals = 0;
    for (int frame = 0; frame < SECONDS(60); frame++) {
        const Crossing before = game;
        game.round.level = (uint8_t)(frame / SECONDS(3));
        rig_hold(0, 1);
        for (int i = 0; i < LANES; i++) {
            const Lane *was = &before.lanes[i], *now = &game.lanes[i];
            const int left = now->vehicles[0].along < was->vehicles[0].along;
            assert_true(!left ||
                        whole(was->vehicles[0].along) >= 640 + traffic_sheet(now->kind)->width);
            assert_between(now->count - (was->count - left), 0, 1);
            for (int v = 0; v < now->count; v++) {
                const bool is_new = v + left == was->count;
                arrivals += is_new;
                assert_int_equal(now->vehicles[v].along,
                                 is_new ? 0 : was->vehicles[v + left].along + now->speed);
            }
            assert_between(now->speed - was->speed, 0, PER_SECOND(1));
        }
    }
    assert_true(arrivals > 150);
}

TEST(the_player_is_over_the_bars_the_bars_over_vehicles_and_vehicles_over_the_ground) {
    start();
    Lane *lane = &game.lanes[1];
    lane->count = 1;
    lane->vehicles[0] = (Vehicle){PIXELS(56), 0};
    rig_draw();
    assert_int_equal(rig_count(0, lane->y, BAR_WIDTH, LANE_HEIGHT, CAR_RED), 0);
    assert_true(rig_count(BAR_WIDTH, lane->y, 24, LANE_HEIGHT, CAR_RED) > 50);
    assert_true(rig_count(0, lane->y, BAR_WIDTH, LANE_HEIGHT, BRICK) > 50);

    put_hog(FIELD_LEFT, lane->y);
    game.heading_x = -1;
    rig_draw();
    assert_true(rig_count(0, lane->y, BAR_WIDTH, LANE_HEIGHT, NOSE) > 0);
}

TEST(a_hit_costs_one_life_and_returns_it_to_the_start) {
    start();
    const Vector first = game.hog;
    step_in_front_of_a_car();
    assert_true(rig_heard(&crossing_hit));
    rig_draw();
    rig_hold(BUTTON_UP, TUMBLE_TIME);
    assert_int_equal(game.round.lives, 2);
    assert_memory_equal(&game.hog, &first, sizeof first);
}

TEST(the_third_hit_ends_the_game) {
    start();
    for (int hit = 0; hit < 3; hit++) {
        assert_false(game.round.over);
        step_in_front_of_a_car();
        rig_hold(0, TUMBLE_TIME);
    }
    assert_true(game.round.over);
}

TEST(the_fastest_traffic_never_passes_through_it_even_beside_a_bar) {
    for (int i = 0; i < LANES; i++) {
        go_to_level(HARDEST_LEVEL, 2);
        put_hog(i % 2 ? FIELD_LEFT : FIELD_RIGHT, game.lanes[i].y + 4);
        rig_hold(0, SECONDS(5));
        assert_int_equal(game.round.lives, 2);
    }
}

TEST(the_far_side_scores_more_for_speed_and_returns_it_to_the_start) {
    assert_int_equal(cross_after(SECONDS(30)), 50);
    assert_int_equal(cross_after(SECONDS(10) - 1), 100);
    assert_int_equal(cross_after(SECONDS(4) - 1), 130);
    assert_true(rig_heard(&crossing_home));
    rig_draw();
    rig_hold(BUTTON_UP, HOME_TIME);
    assert_int_equal(game.round.score, 130);
    assert_int_equal(game.round.level, 1);
    assert_true(whole(game.hog.y) > game.lanes[LANES - 1].y + LANE_HEIGHT);
}

TEST(each_crossing_makes_the_traffic_faster_and_denser_up_to_a_cap) {
    Fixed last = 0;
    int vehicles[2] = {0};
    for (int level = 0; level <= HARDEST_LEVEL + 1; level++) {
        go_to_level(level, 3);
        assert_int_equal(sign(game.lanes[0].speed - last), level <= HARDEST_LEVEL);
        last = game.lanes[0].speed;
        for (int i = 0; i < LANES; i++) {
            vehicles[level > HARDEST_LEVEL / 2] += game.lanes[i].count;
        }
    }
    assert_true(vehicles[1] > vehicles[0] + 10);
}

TEST(a_berry_scores_once) {
    start();
    put_hog(game.berry.x, game.berry.y - 4);
    rig_hold(0, 10);
    assert_int_equal(game.round.score, 40);
}

static void check_invariants(void) {
    assert_score_never_falls(&game.round);
    assert_between(game.hog.x, PIXELS(FIELD_LEFT), PIXELS(FIELD_RIGHT));
    assert_between(game.hog.y, PIXELS(HOME_Y), PIXELS(FIELD_BOTTOM));
    assert_true(game.doing == HOG_WALKING ? !traffic_hits(game.lanes, game.hog, 0)
                                          : game.clock <= TUMBLE_TIME);
    for (const Lane *lane = game.lanes; lane < game.lanes + LANES; lane++) {
        assert_between(lane->count, 1, MOST_IN_LANE);
        for (int v = 1; v < lane->count; v++) {
            const int apart = whole(lane->vehicles[v - 1].along - lane->vehicles[v].along);
            assert_true(apart >= traffic_sheet(lane->kind)->width + 4 * HOG_SIZE);
        }
    }
}

TEST(random_play_stays_on_the_field_and_traffic_always_leaves_a_gap) {
    rig_soak(&crossing_game, &game, check_invariants);
}
