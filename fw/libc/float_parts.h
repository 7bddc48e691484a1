// Takes floats apart, and rounds results into them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define OUT_OF_LINE __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

#define SIGN 0x80000000u
#define INFINITE 0x7f800000u
#define NOT_A_NUMBER 0x7fc00000u
enum { BIAS = 127, TOP_EXPONENT = 255 };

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

// The same for a leading 1 at ONE or the bit below. The exponent is for the second, and may be too
// small.
static inline float finish(uint32_t sign, int exponent, uint32_t significand) {
    const unsigned carry = significand / ONE;
    exponent += carry;
    significand <<= !carry;
    if (RARELY(exponent < 1)) {
        significand = exponent > -31 ? shift_down(significand, 1 - exponent) : 0;
        exponent = 1;
    }
    return round_to_float(sign, exponent, significand);
}

// Neither zero, subnormal, infinite nor NaN.
static inline bool is_normal(uint32_t bits) {
    return (unsigned)exponent_of(bits) - 1 < TOP_EXPONENT - 1;
}

// Gives a subnormal number the exponent and significand that it would have, were there room.
static inline uint32_t normalise(uint32_t bits, int *exponent) {
    uint32_t significand = exponent_of(bits) ? significand_of(bits) : bits << 9;
    for (*exponent += exponent_of(bits); significand < SIGN; --*exponent) {
        significand <<= 1;
    }
    return significand;
}

static inline uint32_t high_product(uint32_t a, uint32_t b) {
    return (uint64_t)a * b >> 32;
}

// a / b x 2^31, less at most 16, for significands with their leading 1 in the top bit. The core
// divides once for a reciprocal of 15 bits, and a step of Newton's method doubles them.
static inline uint32_t quotient(uint32_t a, uint32_t b) {
    const uint32_t reciprocal = UINT32_MAX / ((b >> 16) + 1) << 15;
    const uint32_t rough = high_product(a, reciprocal),
                   error = ~(high_product(b, reciprocal) << 1) - 1;
    return rough + high_product(rough, error);
}
