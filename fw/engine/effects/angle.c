#include "engine/effects/angle.h"

enum { QUARTER = WHOLE_TURN / 4, HALF = WHOLE_TURN / 2 };

static int32_t high_product(int32_t a, int32_t b) {
    return (int32_t)((int64_t)a * b >> 32);
}

// Taylor's series, which with five terms is good to the last place of a Fixed.
static Fixed sine_of(uint32_t angle) {
    const int past_trough = (int)((angle + QUARTER) % WHOLE_TURN);
    const int folded = (past_trough > HALF ? WHOLE_TURN - past_trough : past_trough) - QUARTER;
    // In half turns, so that it is at most a half, with 31 bits of fraction; the terms have 28.
    const int32_t x = folded * 65536, square = high_product(x, x) * 4;
    int32_t sum = 22050869;
    sum = high_product(sum, square) - 160863847;
    sum = high_product(sum, square) + 684554447;
    sum = high_product(sum, square) - 1387197337;
    sum = high_product(sum, square) + 843314857;
    return (high_product(sum, x) + 1024) >> 11;
}

Vector angle_vector(Angle angle, Fixed length) {
    return (Vector){fixed_times(sine_of((uint32_t)angle + QUARTER), length),
                    fixed_times(sine_of((uint32_t)angle), length)};
}

static uint32_t size_of(Fixed value) {
    return value < 0 ? -(uint32_t)value : (uint32_t)value;
}

Angle vector_angle(Vector vector) {
    uint32_t across = size_of(vector.x), down = size_of(vector.y);
    for (; (across | down) >> 17; down /= 2) {
        across /= 2;
    }
    if (!(across | down)) {
        return 0;
    }
    // Hastings's polynomial for the arctangent of 0 to 1, in quarters of an Angle's unit.
    const int slope = (int)(down > across ? (across << 15) / down : (down << 15) / across);
    const int square = slope * slope >> 15;
    const int sum =
        41689 - ((13400 - ((6103 - (1627 * square >> 15)) * square >> 15)) * square >> 15);
    Angle angle = (sum * slope + 0x10000) >> 17;
    angle = down > across ? QUARTER - angle : angle;
    angle = vector.x < 0 ? HALF - angle : angle;
    return vector.y < 0 ? -angle : angle;
}

Vector vector_times(Vector vector, Vector by) {
    return (Vector){fixed_times(vector.x, by.x) - fixed_times(vector.y, by.y),
                    fixed_times(vector.x, by.y) + fixed_times(vector.y, by.x)};
}
