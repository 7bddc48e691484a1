/* The flasher lies where the launcher has its stack, so that the launcher's image survives it. */
#include "regs.h"

ENTRY(_start)
image_in_ram = RAM_BASE + RAM_BOOT_BYTES;

SECTIONS {
    .text RAM_BASE + RAM_BYTES - 8K : {
        KEEP(*(.text.start))
        *(.text .text.* .rodata .rodata.* .srodata .srodata.* .data .data.* .sdata .sdata.*)
        . = ALIGN(4);
    }
    __image_bytes = SIZEOF(.text);
    .bss (NOLOAD) : {
        __bss_start = .;
        *(.sbss .sbss.* .bss .bss.*)
        . = ALIGN(4);
        __bss_end = .;
    }
    ASSERT(__bss_end + 1K <= RAM_BASE + RAM_BYTES, "the flasher has no room for its stack")
}
