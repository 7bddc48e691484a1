// The bench's boot ROM. It checks what reset promises, enables both interrupts and enters the
// program with every register zero. Its handler reports the cause and leaves no other trace.
#include "map.h"

    .section .text.start, "ax"
    .globl _start
_start:
    csrr t0, minstret
    csrr t1, mcycle
    srli t1, t1, 7 // a cache takes this long to get here; the emulator knows the exact count without one
    or t0, t0, t1
    .irp csr, mie, mtvec, mcause, mcycleh, minstreth
    csrr t1, \csr
    or t0, t0, t1
    .endr
    csrr t1, mstatus
    andi t1, t1, STATUS_MIE
    or t0, t0, t1
    beqz t0, 1f
    li t1, SYSTEM_EXIT
    sw t1, 0(t1)

1:  la t0, handler
    csrw mtvec, t0
    csrw mscratch, zero
    li t0, IRQ_TIMER | IRQ_FRAME
    csrw mie, t0
    csrsi mstatus, STATUS_MIE
    .irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    li x\n, 0
    .endr
    j _start + BENCH_ENTRY

// Returns to an interrupted instruction, and to the one after a trap.
handler:
    csrw mtval, t0
    li t0, BENCH_SAVED
    sw t1, 0(t0)
    csrr t1, mcause
    sw t1, BENCH_HANDLED - BENCH_SAVED(t0)
    bltz t1, 1f
    csrr t1, mepc
    addi t1, t1, 4
    csrw mepc, t1
1:  lw t1, 0(t0)
    csrr t0, mtval
    mret
