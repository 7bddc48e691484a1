// The boot ROM's three ways in. Reset and traps do not trust the stack pointer that they find.
#include "boot/protocol.h"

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
    mv a0, ra
    jal take_over
    j loader_boot

take_over:
    csrw mstatus, zero
    csrw mie, zero
    csrwi mtvec, ROM_TRAP
    li sp, RAM_BASE + RAM_BYTES - 16 // below the StackRecord
    ret
