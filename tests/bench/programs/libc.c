// Prints what the C library's common functions and GCC's helpers cost, as `key value` lines. The
// numbers are random, so the predictor does no better than in a game.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/reg.h"

enum { BYTES = 4096, CALLS = 256 };

static _Alignas(4) char from[BYTES + 4], to[BYTES + 4];
static volatile size_t bytes = BYTES;
static const char *volatile word = "score";
static volatile int ints[CALLS + 1], int_result;
static volatile float floats[CALLS + 1], result;
static volatile double doubles[CALLS + 1], double_result;

#define CYCLES(work)                                                                               \
    ({                                                                                             \
        const uint32_t began = cpu_clocks();                                                       \
        work;                                                                                      \
        __asm__ volatile("" ::"r"(to) : "memory");                                                 \
        (double)(cpu_clocks() - began);                                                            \
    })

#define PER_BYTE(key, work) printf(key "_cycles_per_byte %.3f\n", CYCLES(work) / BYTES)

// The loop, two loads and a store are not counted.
#define LOOP(work) CYCLES(for (int i = 0; i < CALLS; i++)(work))
#define PER_CALL(key, work)                                                                        \
    printf(key "_cycles %.1f\n", (LOOP(work) - LOOP((int_result = (ints[i], ints[i + 1])))) / CALLS)

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int main(void) {
    for (int i = 0; i <= CALLS; i++) {
        ints[i] = rand() % 0x8000 + 0x8000;
        doubles[i] = floats[i] = ldexpf(rand() - RAND_MAX / 2, -20 - rand() % 8);
    }
    PER_BYTE("memset", memset(from, 'x', bytes));
    PER_BYTE("unaligned_memcpy", memcpy(to, from + 1, bytes));
    PER_BYTE("memcpy", memcpy(to, from, bytes));
    PER_BYTE("memcmp", int_result = memcmp(to, from, bytes));
    PER_BYTE("strlen", int_result = strlen(from));
    PER_BYTE("strcmp", int_result = strcmp(to, from));
    PER_BYTE("strchr", int_result = !strchr(from, 'y'));
    PER_BYTE("strcpy", strcpy(to, from));
    PER_BYTE("backward_memmove", memmove(to + 4, to, bytes));

    int number = ints[0];
    const double idle = CYCLES(__asm__ volatile("" : "+r"(number)));
    printf("divide_cycles %.0f\n", CYCLES(__asm__ volatile("div x0, %0, %0" ::"r"(number))) - idle);

    PER_CALL("float_add", result = floats[i] + floats[i + 1]);
    PER_CALL("float_multiply", result = floats[i] * floats[i + 1]);
    PER_CALL("float_divide", result = floats[i] / floats[i + 1]);
    PER_CALL("float_compare", int_result = floats[i] < floats[i + 1]);
    PER_CALL("float_to_int", int_result = floats[i]);
    PER_CALL("int_to_float", result = ints[i]);
    PER_CALL("sqrtf", result = sqrtf(fabsf(floats[i])));
    PER_CALL("sinf", result = sinf(floats[i]));
    PER_CALL("atan2f", result = atan2f(floats[i], floats[i + 1]));
    PER_CALL("double_add", double_result = doubles[i] + doubles[i + 1]);
    PER_CALL("double_multiply", double_result = doubles[i] * doubles[i + 1]);
    PER_CALL("rand", int_result = rand());
    PER_CALL("snprintf", snprintf(to, 16, "%d", ints[i]));
    PER_CALL("snprintf_of_words", snprintf(to, 16, "%s: %s", word, word));
    PER_CALL("snprintf_of_a_float", snprintf(to, 16, "%.2f", doubles[i]));
    PER_CALL("strtol", int_result = strtol("12345", NULL, 10));
    printf("qsort_cycles_per_item %.0f\n",
           CYCLES(qsort((int *)ints, CALLS, sizeof *ints, by_value)) / CALLS);
    return 0;
}
