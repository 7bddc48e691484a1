// floats COUNT: the console's floats, compiled for this computer, against its FPU and its doubles.
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "libc/float.h"

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static void expect(float x, char operation, float y, float got, float wanted) {
    if (bits_of(got) != (isnan(wanted) ? 0x7fc00000 : bits_of(wanted))) {
        printf("%a %c %a is %a, not %a\n", x, operation, y, wanted, got);
        exit(1);
    }
}

static uint32_t dice(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 32;
}

// Runs of equal bits make the ties, the long carries and the cancellations.
static float number(unsigned exponent) {
    const unsigned from = dice() % 25, to = dice() % 25;
    const uint32_t run = (UINT32_MAX << from) ^ (UINT32_MAX << to);
    const uint32_t fractions[] = {0, run, ~run, run ^ 1u << dice() % 23, dice(), dice() & run};
    const uint32_t bits = dice() << 31 | exponent << 23 | (fractions[dice() % 6] & 0x7fffff);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void require(bool holds, const char *what, float x, float y) {
    if (!holds) {
        printf("%s is wrong for %a and %a\n", what, x, y);
        exit(1);
    }
}

static void compare(float x, float y) {
    require((__ltsf2(x, y) < 0) == (x < y) && (__lesf2(x, y) <= 0) == (x <= y) &&
                (__gtsf2(x, y) > 0) == (x > y) && (__gesf2(x, y) >= 0) == (x >= y) &&
                (__eqsf2(x, y) == 0) == (x == y) && (__nesf2(x, y) != 0) == (x != y),
            "a comparison", x, y);
}

static void convert(float x, uint32_t number) {
    const bool is_negative = signbit(x);
    const int as_int = fabsf(x) < 0x1p31f ? (int)x : is_negative ? INT32_MIN : INT32_MAX;
    const unsigned as_unsigned = is_negative ? 0 : x < 0x1p32f ? (unsigned)x : UINT32_MAX;
    require(__fixsfsi(x) == as_int && __fixunssfsi(x) == as_unsigned, "an int", x, 0);
    expect((float)number, 'u', 0, __floatunsisf(number), (float)number);
    expect((float)number, 'i', 0, __floatsisf((int)number), (float)(int)number);
    expect((float)number, 'n', 0, __floatsisf((int)-number), (float)(int)-number);
}

// To within 0.65 of the last place, with the right sign even for a zero.
static void expect_near(const char *what, float x, float y, float got, double wanted) {
    const double place = fmax(exp2(logb(wanted) - 23), 0x1p-149);
    require(isnan(wanted) ? isnan(got)
                          : fabs(got - wanted) <= 0.65 * place && !signbit(got) == !signbit(wanted),
            what, x, y);
}

// The compiler must not put its own in their place, nor work out a double's answer with them.
static float (*volatile const root)(float) = sqrtf, (*volatile const sine)(float) = sinf,
                              (*volatile const cosine)(float) = cosf;
static float (*volatile const angle)(float, float) = atan2f;
static double (*volatile const exact_root)(double) = sqrt;

static void try_maths(float x, float y) {
    expect(x, 'r', 0, root(x), (float)exact_root(x));
    expect_near("sinf", x, 0, sine(x), sin((double)x));
    expect_near("cosf", x, 0, cosine(x), cos((double)x));
    expect_near("atan2f", x, y, angle(x, y), atan2((double)x, (double)y));
}

int main(int count, char **words) {
    // Every pair of exponents has its turn.
    for (long turn = strtol(words[count - 1], NULL, 10); turn > 0; turn--) {
        const float x = number(turn & 255), y = number(turn >> 8 & 255);
        const float near = number((turn + dice() % 3) & 255);
        expect(x, '+', y, __addsf3(x, y), x + y);
        expect(x, '-', near, __subsf3(x, near), x - near);
        expect(x, '*', y, __mulsf3(x, y), x * y);
        expect(x, '/', y, __divsf3(x, y), x / y);
        expect(x * y, '/', y, __divsf3(x * y, y), x * y / y); // which is often exact
        compare(x, y);
        compare(x, near);
        convert(x, (bits_of(y) << 9 | dice() % 2) >> dice() % 32);
        try_maths(x, turn % 3 ? y : near);
        try_maths((float)((double)(turn % 100000) * M_PI_2), x); // where most bits cancel
    }
    return 0;
}
