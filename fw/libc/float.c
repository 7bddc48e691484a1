// Adding, multiplying and dividing floats, which GCC leaves to these functions. The results are
// IEEE 754's, rounded to nearest, with one NaN. Ordinary numbers take the short way through.
#include "libc/float.h"

#include "libc/float_parts.h"

enum { WIDEST_GAP = 25 }; // between two exponents; beyond it, the smaller number changes nothing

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
    return finish(sign, exponent - BIAS, exact >> 32 | ((uint32_t)exact != 0));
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
    if (RARELY(!is_normal(a) || !is_normal(b))) {
        return multiply_unusual(a, b);
    }
    return multiply(a ^ b, exponent_of(a) + exponent_of(b), significand_of(a), significand_of(b));
}

// Of two significands with their leading 1 in the top bit. The remainder shows whether the 26 bits
// of the estimate are 1 short, and whether they are exact.
static inline float divide(uint32_t sign, int exponent, uint32_t a, uint32_t b) {
    const uint32_t estimate = quotient(a, b) >> 6, divisor = b >> 8;
    const uint32_t left = (a << 17) - estimate * divisor;
    const uint32_t exact = estimate + (left >= divisor);
    return finish(sign, exponent + BIAS - 1, exact << 5 | ((left != 0) & (left != divisor)));
}

static OUT_OF_LINE float divide_unusual(uint32_t a, uint32_t b) {
    const uint32_t sign = (a ^ b) & SIGN, a_size = a & ~SIGN, b_size = b & ~SIGN;
    const bool endless = a_size == INFINITE || !b_size, nothing = !a_size || b_size == INFINITE;
    if (a_size > INFINITE || b_size > INFINITE || (endless && nothing)) {
        return from_bits(NOT_A_NUMBER);
    }
    if (endless || nothing) {
        return from_bits(endless ? sign | INFINITE : sign);
    }
    int a_exponent = 0, b_exponent = 0;
    a = normalise(a, &a_exponent);
    b = normalise(b, &b_exponent);
    return divide(sign, a_exponent - b_exponent, a, b);
}

__attribute__((weak)) float __divsf3(float x, float y) {
    const uint32_t a = (Float){x}.bits, b = (Float){y}.bits;
    if (RARELY(!is_normal(a) || !is_normal(b))) {
        return divide_unusual(a, b);
    }
    return divide(a ^ b, exponent_of(a) - exponent_of(b), significand_of(a), significand_of(b));
}
