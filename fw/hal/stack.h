// The stack's room: from the top of RAM down to the heap, or to the variables if there is none.
#pragma once

#ifdef __riscv
// Stops the program if the stack has outgrown its room. Presenting a frame, growing the heap and
// ending the program all call it.
void stack_check(void);
#else
static inline void stack_check(void) {}
#endif
