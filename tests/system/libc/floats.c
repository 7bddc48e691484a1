// floats COUNT: the console's float arithmetic, compiled for this computer, against its FPU.
#include <math.h>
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

int main(int count, char **words) {
    // Every pair of exponents has its turn.
    for (long turn = strtol(words[count - 1], NULL, 10); turn > 0; turn--) {
        const float x = number(turn & 255), y = number(turn >> 8 & 255);
        const float near = number((turn + dice() % 3) & 255);
        expect(x, '+', y, __addsf3(x, y), x + y);
        expect(x, '-', near, __subsf3(x, near), x - near);
        expect(x, '*', y, __mulsf3(x, y), x * y);
    }
    return 0;
}
