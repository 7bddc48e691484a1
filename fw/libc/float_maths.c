// The functions of <math.h> that games call most. picolibc's work in floats, at 50 cycles a step;
// these work in fixed point, where Qn is a number times 2^n. sqrtf() is rounded correctly, and the
// rest are within 0.65 of the last place.
#include <math.h>

#include "libc/float_parts.h"

#define PI 3.14159265358979
#define Q(bits, value) ((uint32_t)((value) * (1ull << (bits))))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// Chebyshev's polynomials in the square of u, from 0 to 1. Their coefficients are in Q31, highest
// first, and their signs alternate.
static const uint32_t sine_over_u[] = {0x00000298, 0x000132cb, 0x00519aef, 0x0a55de73,
                                       0x6487ed51}; // of u eighths of a turn
static const uint32_t cosine[] = {0x00001d9c, 0x000aae2c, 0x020783b8, 0x277a798e, 0x80000000};
static const uint32_t arctangent_over_u[] = {0x0037be73, 0x0157a8c8, 0x03e291e6, 0x074eb5e9,
                                             0x0ab009b3, 0x0dfe4f46, 0x1240b8da, 0x1998f825,
                                             0x2aaaa5e2, 0x7ffffffa};

// 2 / pi, from 64 bits before its point.
static const uint32_t quarters_in_a_radian[] = {
    0, 0, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab};

// In Q31, for u in Q32.
static inline uint32_t polynomial(const uint32_t *coefficients, int count, uint32_t u) {
    const uint32_t square = high_product(u, u);
    uint32_t sum = coefficients[0];
    for (int i = 1; i < count; i++) {
        sum = coefficients[i] - high_product(square, sum);
    }
    return sum;
}

// Of a number in Q`bits`, which is not 0.
static float from_fixed(uint32_t sign, int bits, uint32_t number) {
    for (; number < ONE; bits++) {
        number <<= 1;
    }
    return finish(sign, BIAS + 30 - bits, number >> 1);
}

__attribute__((weak)) float sqrtf(float x) {
    const uint32_t bits = (Float){x}.bits;
    if (RARELY(bits - 1 >= INFINITE - 1)) {
        return bits == INFINITE || bits << 1 == 0 ? x : from_bits(NOT_A_NUMBER);
    }
    int exponent = 0;
    const uint32_t significand = normalise(bits, &exponent);
    const uint32_t square = significand >> (exponent & 1); // from 1 to 4, in Q30
    // A line is within 2.3% of the root's inverse, in Q31, and Newton's method takes it to 20 bits.
    uint32_t inverse = exponent & 1 ? Q(31, 1.2641) - high_product(significand, Q(32, 0.2864))
                                    : Q(31, 0.8939) - high_product(significand, Q(32, 0.2025));
    for (int step = 0; step < 2; step++) {
        const uint32_t nearly_one = high_product(square, high_product(inverse, inverse));
        inverse = high_product(inverse, Q(28, 3) - nearly_one) << 3;
    }
    // The root is in Q23. What its square falls short by corrects it, and then rounds it.
    uint32_t root = high_product(square, inverse) >> 6;
    const int32_t shortfall = (square << 16) - root * root;
    root += (int32_t)((int64_t)shortfall * (int32_t)(inverse >> 1) >> 54);
    root += (int32_t)((square << 16) - root * root) > (int32_t)root;
    return from_bits((((uint32_t)(exponent + BIAS) / 2 - 1) << 23) + root);
}

// The low 32 bits of 2 / pi x 2^(place - 32).
static inline uint32_t quarters_at(unsigned place) {
    const uint32_t *word = &quarters_in_a_radian[place / 32];
    return word[0] << place % 32 | word[1] >> 1 >> (31 - place % 32);
}

// An angle's size in Q64 of a turn. Whole turns fall off the top, so only 96 bits of 2 / pi matter.
static inline uint64_t turns_in(uint32_t radians) {
    const uint32_t size = significand_of(radians) >> 8;
    const unsigned place = exponent_of(radians) - 88;
    return ((uint64_t)(size * quarters_at(place)) << 32) +
           (uint64_t)size * quarters_at(place + 32) + high_product(size, quarters_at(place + 64));
}

// The sine of an angle's size and so many quarters of a turn more.
static float sine(uint32_t sign, uint32_t radians, unsigned quarters) {
    if (RARELY(exponent_of(radians) == TOP_EXPONENT)) {
        return from_bits(NOT_A_NUMBER);
    }
    const uint64_t turns = turns_in(radians);
    // An odd eighth of a turn is measured back from its end.
    const bool is_back = turns >> 61 & 1;
    uint64_t eighths = (turns << 3) ^ -(uint64_t)is_back;
    quarters += (unsigned)(turns >> 62) + is_back;
    sign ^= quarters >> 1 << 31;
    const uint32_t value =
        polynomial(quarters & 1 ? cosine : sine_over_u, COUNT(cosine), eighths >> 32);
    if (quarters & 1) {
        return from_fixed(sign, 31, value);
    }
    int bits = 31;
    for (; eighths >> 63 == 0; bits++) {
        eighths <<= 1;
    }
    return from_fixed(sign ^ (uint32_t)is_back << 31, bits, high_product(eighths >> 32, value));
}

// Below this exponent, an angle is its own sine and its cosine is 1.
enum { SMALL_ANGLE = BIAS - 12 };

__attribute__((weak)) float sinf(float x) {
    const uint32_t bits = (Float){x}.bits;
    return exponent_of(bits) < SMALL_ANGLE ? x : sine(bits, bits, 0);
}

__attribute__((weak)) float cosf(float x) {
    const uint32_t bits = (Float){x}.bits;
    return exponent_of(bits) < SMALL_ANGLE ? 1 : sine(0, bits, 1);
}

// The arctangent of one size over another that is no smaller, in Q`*bits`.
static inline uint32_t arctangent(uint32_t small, uint32_t large, int *bits) {
    *bits = 30;
    if (RARELY(small == 0 || (large == INFINITE && small != INFINITE))) {
        return 0;
    }
    int small_exponent = 0, large_exponent = 0;
    const uint32_t ratio =
        quotient(normalise(small, &small_exponent), normalise(large, &large_exponent));
    const unsigned gap = large_exponent - small_exponent;
    const uint32_t u = gap == 0 ? ratio << 1 : gap <= 32 ? ratio >> (gap - 1) : 0;
    *bits += gap;
    return high_product(ratio, polynomial(arctangent_over_u, COUNT(arctangent_over_u), u));
}

__attribute__((weak)) float atan2f(float y, float x) {
    const uint32_t sign = (Float){y}.bits & SIGN, is_left = (Float){x}.bits & SIGN;
    const uint32_t rise = (Float){y}.bits & ~SIGN, run = (Float){x}.bits & ~SIGN;
    if (RARELY(rise > INFINITE || run > INFINITE)) {
        return from_bits(NOT_A_NUMBER);
    }
    const bool is_steep = rise > run;
    int bits;
    uint32_t angle = arctangent(is_steep ? run : rise, is_steep ? rise : run, &bits);
    if (is_steep || is_left) {
        const unsigned places = bits - 30;
        angle = places < 32 ? angle >> places : 0;
        angle = is_steep ? Q(30, PI / 2) - angle : angle;
        angle = is_left ? Q(30, PI) - angle : angle;
        bits = 30;
    }
    return angle ? from_fixed(sign, bits, angle) : from_bits(sign);
}
