// The stack's room: from the top of RAM down to the heap, or to the variables if there is none.
#pragma once

#ifdef __riscv
#include "hal/reg.h"

// Where the stack's own share begins, and so how far the heap may grow.
static inline char *heap_limit(void) {
    extern char __stack_bytes[];
    return (char *)(RAM_BASE + reg_read(FACTS_RAM) - (uintptr_t)__stack_bytes);
}

// Stops the program if the stack has outgrown its room. Presenting a frame, growing the heap and
// ending the program all call it.
void stack_check(void);
#else
static inline void stack_check(void) {}
#endif
