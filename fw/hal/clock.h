// Times, such as a data sheet gives, in system clocks.
#pragma once

#include "regs.h"

enum { MS_CLOCKS = SYSTEM_CLOCK_HZ / 1000 };

// The fewest clocks that last so many nanoseconds.
#define NS_CLOCKS(ns) (((ns) * (long long)MS_CLOCKS + 999999) / 1000000)
