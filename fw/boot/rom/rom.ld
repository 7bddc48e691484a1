/* The boot ROM, padded to its full size. It has no variables. */
#include "regs.h"

ENTRY(reset)

SECTIONS {
    .text RAM_BASE : {
        KEEP(*(.text.entry))
        *(.text .text.* .rodata .rodata.* .srodata .srodata.*)
        __rom_end = .;
        . = MAX(., RAM_BOOT_BYTES); /* it is larger until the linker has shortened its calls */
    }
    ASSERT(__rom_end <= RAM_BASE + RAM_BOOT_BYTES, "the boot ROM is too large")
    /DISCARD/ : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) }
}
