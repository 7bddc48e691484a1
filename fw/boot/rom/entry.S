// The boot ROM's three ways in. Reset and traps do not trust the stack pointer that they find.
#include "boot/protocol.h"

#define CAUSE_FETCH_FAULT 1

    .section .text.entry, "ax"
    .globl reset
reset:
    j boot
    .org ROM_TRAP - RAM_BASE
    j trap
    .org ROM_CRASH_MESSAGE - RAM_BASE
    csrw mie, zero
    j crash_message

trap:
    csrr a0, mcause
    csrr a1, mepc
    csrr a2, mtval
    mv a3, ra
    mv a4, sp
    jal take_over
    j crash_trap

boot:
    li t0, REG_BASE
    lw t0, SYSTEM_BOOT - REG_BASE(t0)
    andi t0, t0, SYSTEM_BOOT_STARTED
    bnez t0, null_call
    jal take_over
    j loader_boot

// Not a reset, but a call through a null pointer. It becomes a trap, which gdb's stub can take.
null_call:
    csrw mstatus, zero
    csrwi mcause, CAUSE_FETCH_FAULT
    csrw mepc, zero
    csrw mtval, zero
    csrr t0, mtvec
    jr t0

take_over:
    csrw mstatus, zero
    csrw mie, zero
    csrwi mtvec, ROM_TRAP
    li sp, REG_BASE
    lw sp, FACTS_RAM - REG_BASE(sp)
    addi sp, sp, -16 // below the StackRecord
    ret
