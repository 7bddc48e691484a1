// Where the start-up check begins, and the boot ROM that it carries.
#include "regs.h"

    .section .text.entry, "ax"
    .globl reset
reset:
    li sp, VRAM_BASE + VRAM_BYTES
    j check

    .section .rodata
    .globl boot_rom
    .balign 4
boot_rom:
    .incbin "rom.bin"
