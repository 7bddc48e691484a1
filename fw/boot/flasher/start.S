// The flasher's ImageHeader, and its start. It keeps the boot ROM's stack, at the top of RAM.
#include "boot/protocol.h"

    .section .text.start, "ax"
    .globl _start
_start:
    j 1f
    .word IMAGE_MAGIC, RAM_BYTES, 0, _start, __image_bytes

1:  la a0, __bss_start
    la a1, __bss_end
2:  sw zero, 0(a0)
    addi a0, a0, 4
    bltu a0, a1, 2b
    tail main
