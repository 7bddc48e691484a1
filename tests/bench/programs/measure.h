// Prints what some work costs, in cycles, as a `key value` line.
#pragma once

#include <stdio.h>

#include "hal/reg.h"

#define MEASURE(key, work)                                                                         \
    do {                                                                                           \
        const uint32_t began = cpu_clocks();                                                       \
        work;                                                                                      \
        const uint32_t cycles = cpu_clocks() - began;                                              \
        printf("cycles_%s %lu\n", key, (unsigned long)cycles);                                     \
    } while (0)
