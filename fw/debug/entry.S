// The way into and out of gdb's stub. Its variables and stack lie here, just above the boot ROM,
// which is the last place that a runaway stack reaches.
#include "debug/protocol.h"

#define STACK_BYTES 128 // debug.mk holds the compiler to it
#define ALL_BUT_T0 1,2,3,4,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31

    .text
    .option norelax
    .globl stub_state, stub_kept, stub_vector, stub_last_instruction

    .balign 16
    .space STACK_BYTES
stub_state:
    .space STUB_STATE_BYTES
stub_kept:
    .space 16

stub_vector:
    csrw mscratch, t0
    la t0, stub_state
    .irp n, ALL_BUT_T0
    sw x\n, 4 * \n(t0)
    .endr
    mv sp, t0
    csrr t0, mscratch
    sw t0, 4 * 5(sp)

    la gp, __global_pointer$
    call stub_trap
    fence.i

    mv t0, sp
    .irp n, ALL_BUT_T0, 5
    lw x\n, 4 * \n(t0)
    .endr
stub_last_instruction:
    mret // or a jump, as stub_trap() chooses
