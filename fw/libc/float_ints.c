// Comparing floats, and converting them to and from ints, with the results of GCC's own functions.
#include "libc/float.h"
#include "libc/float_parts.h"

enum { TOP_BIT_EXPONENT = BIAS + 31 };

static inline uint32_t with_sign_of(uint32_t bits, uint32_t size) {
    const uint32_t negate = (int32_t)bits >> 31;
    return (size ^ negate) - negate;
}

static inline int compare(float x, float y, int unordered) {
    const uint32_t a = (Float){x}.bits, b = (Float){y}.bits, a_size = a << 1 >> 1,
                   b_size = b << 1 >> 1;
    if (RARELY(a_size > INFINITE || b_size > INFINITE)) {
        return unordered;
    }
    if ((int32_t)(a ^ b) < 0) {
        return with_sign_of(a, (a_size | b_size) != 0);
    }
    return with_sign_of(a, a - b);
}

__attribute__((weak)) int __lesf2(float x, float y) {
    return compare(x, y, 1);
}

__attribute__((weak, alias("__lesf2"))) int __ltsf2(float x, float y);
__attribute__((weak, alias("__lesf2"))) int __eqsf2(float x, float y);
__attribute__((weak, alias("__lesf2"))) int __nesf2(float x, float y);

__attribute__((weak)) int __gesf2(float x, float y) {
    return compare(x, y, -1);
}

__attribute__((weak, alias("__gesf2"))) int __gtsf2(float x, float y);

__attribute__((weak)) int __fixsfsi(float x) {
    const uint32_t bits = (Float){x}.bits;
    const int places = TOP_BIT_EXPONENT - exponent_of(bits);
    if (RARELY((unsigned)places - 1 >= 31)) {
        return places > 0 ? 0 : INT32_MAX + (bits >> 31);
    }
    return with_sign_of(bits, significand_of(bits) >> places);
}

__attribute__((weak)) unsigned __fixunssfsi(float x) {
    const uint32_t bits = (Float){x}.bits;
    const int places = TOP_BIT_EXPONENT - exponent_of(bits);
    if (bits & SIGN || places > 31) {
        return 0;
    }
    return RARELY(places < 0) ? UINT32_MAX : significand_of(bits) >> places;
}

// The core cannot count leading zeros, so this halves the search five times.
static inline float from_size(uint32_t sign, uint32_t size) {
    uint32_t exponent = TOP_BIT_EXPONENT;
    if (RARELY(size == 0)) {
        return 0;
    }
#pragma GCC unroll 5
    for (int places = 16; places; places /= 2) {
        if (size >> (32 - places) == 0) {
            size <<= places;
            exponent -= places;
        }
    }
    return from_bits((sign & SIGN) + ((exponent - 1) << 23) + rounded(size >> 1 | (size & 1)));
}

__attribute__((weak)) float __floatsisf(int number) {
    return from_size(number, with_sign_of(number, number));
}

__attribute__((weak)) float __floatunsisf(unsigned number) {
    return from_size(0, number);
}
