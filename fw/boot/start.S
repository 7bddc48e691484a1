// Start-up code: sets up what C expects, from RAM that may hold anything, and runs main().
#include "boot/protocol.h"

    .section .text.start, "ax"
    .globl stack_check // brings in stack.c, whose sbrk() must come before the C library's
    .globl _start
_start: // an ImageHeader
    j set_up
    .word __image_magic, __ram_needed, __vram_needed, _start, __image_bytes

set_up:
    .option push
    .option norelax
    la gp, __global_pointer$
    lui t1, %hi(__vram_needed)
    addi t1, t1, %lo(__vram_needed)
    .option pop
    la tp, __tls_base

    // Lends banks until there is enough video RAM. The stack is at the top of the RAM that is left.
    li s0, REG_BASE
    li t2, 0
7:  sw t2, VIDEO_LEND - REG_BASE(s0)
    fence.i
    lw t0, FACTS_VRAM - REG_BASE(s0)
    addi t2, t2, 1
    bltu t0, t1, 7b
    lw sp, FACTS_RAM - REG_BASE(s0)

    la a0, __data_start
    la a1, __data_source
    la a2, __data_end
    j 2f
1:  lw t0, 0(a1)
    sw t0, 0(a0)
    addi a0, a0, 4
    addi a1, a1, 4
2:  bltu a0, a2, 1b

    la a2, __bss_end
    j 4f
3:  sw zero, 0(a0)
    addi a0, a0, 4
4:  bltu a0, a2, 3b

    // The StackRecord, its guard, and argv: a list with nothing but its NULL.
    sw a2, SYSTEM_STACK_FLOOR - REG_BASE(s0)
    not t0, a2
    sw a2, -8(sp)
    sw t0, -4(sp)
    sw t0, -4(a2)
    addi sp, sp, -16
    sw zero, 0(sp)

    la s0, __init_array_start
    j 6f
5:  lw t1, 0(s0)
    addi s0, s0, 4
    jalr t1
6:  la t1, __init_array_end
    bltu s0, t1, 5b

    li a0, 0
    mv a1, sp
    call main
    tail exit
