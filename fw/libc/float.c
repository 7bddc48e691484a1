// Adding and multiplying floats, which GCC leaves to these functions. The results are IEEE 754's,
// rounded to nearest, with one NaN. Ordinary numbers take the short way through.
#include "libc/float.h"

#include <stdbool.h>
#include <stdint.h>

#define OUT_OF_LINE __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

#define SIGN 0x80000000u
#define INFINITE 0x7f800000u
#define NOT_A_NUMBER 0x7fc00000u
enum { TOP_EXPONENT = 255 };
enum { WIDEST_GAP = 25 }; // between two exponents; beyond it, the smaller number changes nothing

// While it is worked on, a significand has its leading 1 here, and so seven bits to round away.
#define ONE (1u << 30)

typedef union {
    float value;
    uint32_t bits;
} Float;

static inline float from_bits(uint32_t bits) {
    return (Float){.bits = bits}.value;
}

static inline int exponent_of(uint32_t bits) {
    return bits << 1 >> 24;
}

// With the leading 1 in the top bit.
static inline uint32_t significand_of(uint32_t bits) {
    return bits << 8 | SIGN;
}

// The lowest bit of the result is set if anything was lost. `places` is below 32.
static inline uint32_t shift_down(uint32_t significand, int places) {
    const uint32_t kept = significand >> places;
    return kept | (kept << places != significand);
}

static inline uint32_t rounded(uint32_t significand) {
    return (significand + 0x3f + (significand >> 7 & 1)) >> 7;
}

// The leading 1 adds itself to the exponent, as does a carry from rounding. A significand without
// it, at exponent 1, is subnormal.
static inline float round_to_float(uint32_t sign, int exponent, uint32_t significand) {
    uint32_t bits = ((uint32_t)(exponent - 1) << 23) + rounded(significand);
    if (RARELY(bits > INFINITE)) {
        bits = INFINITE;
    }
    return from_bits((sign & SIGN) | bits);
}

// Of two significands with their leading 1 in the top bit. The result's is at ONE if it carried.
static inline uint32_t add(uint32_t large, uint32_t small, int gap, uint32_t signs) {
    const uint32_t negate = (int32_t)signs >> 31;
    return (large >> 2) + (shift_down(small >> 2, gap) ^ negate) - negate;
}

static OUT_OF_LINE float normalise_sum(uint32_t large, uint32_t sum) {
    int exponent = exponent_of(large) + 1;
    if (sum == 0) {
        return 0;
    }
    for (; sum < ONE >> 5 && exponent > 6; exponent -= 6) {
        sum <<= 6;
    }
    for (; sum < ONE && exponent > 1; exponent--) {
        sum <<= 1;
    }
    return round_to_float(large, exponent, sum);
}

static OUT_OF_LINE float add_unusual(uint32_t large, uint32_t small) {
    const uint32_t signs = large ^ small, size = small & ~SIGN;
    const int exponent = exponent_of(large), gap = exponent - exponent_of(small);
    if (exponent == TOP_EXPONENT) {
        return from_bits(large << 9 || signs == SIGN ? NOT_A_NUMBER : large);
    }
    if (gap > WIDEST_GAP) {
        return from_bits(large);
    }
    if (exponent == 0) {
        return from_bits(signs == SIGN ? 0 : signs & SIGN ? large - size : large + size);
    }
    small = exponent_of(small) ? significand_of(small) : small << 9;
    return normalise_sum(large, add(significand_of(large), small, gap, signs));
}

static inline float add_in_order(uint32_t large, uint32_t small) {
    const unsigned exponent = exponent_of(small), gap = exponent_of(large) - exponent;
    // Within these bounds, a sum that moves by a place can be neither subnormal nor infinite.
    if (RARELY(exponent < 2 || exponent > TOP_EXPONENT - 2 - WIDEST_GAP || gap > WIDEST_GAP)) {
        return add_unusual(large, small);
    }
    const uint32_t sum = add(significand_of(large), significand_of(small), gap, large ^ small);
    if (RARELY(sum < ONE / 4)) {
        return normalise_sum(large, sum);
    }
    const unsigned places = (sum < ONE) + (sum < ONE / 2);
    return from_bits((((large >> 23) - places) << 23) + rounded(sum << places));
}

__attribute__((weak)) float __addsf3(float x, float y) {
    const uint32_t a = (Float){x}.bits, b = (Float){y}.bits;
    return a << 1 < b << 1 ? add_in_order(b, a) : add_in_order(a, b);
}

__attribute__((weak)) float __subsf3(float x, float y) {
    return __addsf3(x, -y);
}

// Of two significands with their leading 1 in the top bit.
static inline float multiply(uint32_t sign, int exponent, uint32_t a, uint32_t b) {
    const uint64_t exact = (uint64_t)a * (b >> 1);
    uint32_t product = exact >> 32 | ((uint32_t)exact != 0);
    const unsigned carry = product / ONE;
    exponent += carry - 127;
    product <<= !carry;
    if (RARELY(exponent < 1)) {
        product = exponent > -31 ? shift_down(product, 1 - exponent) : 0;
        exponent = 1;
    }
    return round_to_float(sign, exponent, product);
}

// Gives a subnormal number the exponent and significand that it would have, were there room.
static uint32_t normalise(uint32_t bits, int *exponent) {
    uint32_t significand = exponent_of(bits) ? significand_of(bits) : bits << 9;
    for (*exponent += exponent_of(bits); significand < SIGN; --*exponent) {
        significand <<= 1;
    }
    return significand;
}

static OUT_OF_LINE float multiply_unusual(uint32_t a, uint32_t b) {
    const uint32_t sign = (a ^ b) & SIGN, a_size = a & ~SIGN, b_size = b & ~SIGN;
    const bool zero = !a_size || !b_size;
    if (a_size >= INFINITE || b_size >= INFINITE) {
        const bool undefined = zero || a_size > INFINITE || b_size > INFINITE;
        return from_bits(undefined ? NOT_A_NUMBER : sign | INFINITE);
    }
    if (zero) {
        return from_bits(sign);
    }
    int exponent = 0;
    a = normalise(a, &exponent);
    b = normalise(b, &exponent);
    return multiply(sign, exponent, a, b);
}

__attribute__((weak)) float __mulsf3(float x, float y) {
    const uint32_t a = (Float){x}.bits, b = (Float){y}.bits;
    const unsigned a_exponent = exponent_of(a), b_exponent = exponent_of(b);
    if (RARELY(a_exponent - 1 >= TOP_EXPONENT - 1 || b_exponent - 1 >= TOP_EXPONENT - 1)) {
        return multiply_unusual(a, b);
    }
    return multiply(a ^ b, a_exponent + b_exponent, significand_of(a), significand_of(b));
}
