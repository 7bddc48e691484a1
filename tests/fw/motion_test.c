// Fixed-point motion and random numbers, against floating point and against chance.
#include "engine/motion.h"
#include "support/rig.h"

#include <math.h>

TEST(units_become_per_frame_numbers) {
    assert_int_equal(PER_SECOND(120), PIXELS(2));
    assert_int_equal(PER_SECOND_SQUARED(3600), PIXELS(1));
    assert_int_equal(MILLISECONDS(250), 15);
    assert_true(whole(PIXELS(-1) / 2) == -1);
}

TEST(fractions_of_a_unit_count) {
    assert_int_equal(PER_SECOND(0.9), 983);
    assert_int_equal(PER_SECOND(1.9), 2075);
    assert_int_equal(PER_SECOND(-7.5), -FIXED_ONE / 8);
    assert_int_equal(PER_SECOND_SQUARED(0.9), 16);
    assert_true(MILLISECONDS(1000 / 3.0) == 20);
}

TEST(a_ramp_of_no_steps_is_at_its_end) {
    assert_int_equal(ramp(10, 20, 0, 0), 20);
    assert_int_equal(ramp(10, 20, -1, 0), 10);
}

TEST(chance_holds_at_the_ends_of_its_range) {
    Random random = random_from(1);
    int negative = 0;
    for (int i = 0; i < 1000; i++) {
        assert_true(random_one_in(&random, -i));
        negative += random_between(&random, INT32_MIN, INT32_MAX) < 0;
    }
    assert_between(negative, 400, 600);
}

TEST(approach_never_overshoots) {
    assert_int_equal(approach(0, 10, 4), 4);
    assert_int_equal(approach(8, 10, 4), 10);
    assert_int_equal(approach(20, 10, 4), 16);
}

TEST(a_ramp_holds_its_ends_and_does_not_overflow) {
    assert_int_equal(ramp(10, 20, -5, 10), 10);
    assert_int_equal(ramp(20, 10, 3, 10), 17);
    assert_int_equal(ramp(10, 20, 99, 10), 20);
    assert_int_equal(ramp(0, PIXELS(600), 5000, 10000), PIXELS(300));
}

TEST(sine_is_within_a_quarter_of_a_percent) {
    for (unsigned angle = 0; angle < 512; angle++) {
        const double error = sine(angle, PIXELS(400)) - PIXELS(400) * sin(angle * M_PI / 128);
        assert_true(fabs(error) < PIXELS(1));
    }
}

TEST(a_step_is_straight_and_as_long_as_the_speed_or_just_arrives) {
    Random random = random_from(1);
    for (int i = 0; i < 100000; i++) {
        const int reach = PIXELS(8000) >> random_below(&random, 20);
        const Vector to = {random_between(&random, -reach, reach),
                           random_between(&random, -reach, reach)};
        const Fixed speed = random_between(&random, PER_SECOND(5), PIXELS(30));
        const Vector step = step_toward((Vector){0, 0}, to, speed);
        const double share = fmin(1, speed / hypot(to.x, to.y));
        assert_true(hypot(step.x - to.x * share, step.y - to.y * share) < 0.015 * speed);
    }
    assert_int_equal(step_toward((Vector){5, 5}, (Vector){5, 5}, 1).x, 0);
}

TEST(neighbouring_seeds_give_even_first_throws) {
    int seen[6] = {0}, hits = 0;
    for (uint32_t seed = 0; seed < 60000; seed++) {
        Random random = random_from(seed);
        seen[random_between(&random, 1, 6) - 1]++;
        hits += random_one_in(&random, 6);
    }
    for (int face = 0; face < 6; face++) {
        assert_between(seen[face], 9600, 10400);
    }
    assert_between(hits, 9600, 10400);
}
