/* The start-up check: code for the code cache, and constants for video RAM, above what its screen uses. */
#include "regs.h"

ENTRY(reset)

ram = RAM_BASE;

SECTIONS {
    .text RAM_BASE : {
        KEEP(*(.text.entry))
        *(.text .text.*)
    }
    ASSERT(SIZEOF(.text) <= CACHE_BYTES, "the start-up check does not fit in the cache")
    .rodata VRAM_BASE : {
        . += VRAM_BYTES / 2;
        *(.rodata .rodata.* .srodata .srodata.*)
    }
    /DISCARD/ : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) }
}
