/* A program: code, constants and initial data, then variables, the heap, and the stack at the top of
   whatever RAM the console has. The symbols that end in _needed say what it needs of one.
   The image itself is never written to, so a reset starts the program afresh. */
#include "boot/magic.h"
#include "regs.h"

ENTRY(_start)
image_in_ram = RAM_BASE + RAM_BOOT_BYTES;

__stack_bytes = DEFINED(__stack_size) ? __stack_size : RAM_BYTES / 16;
HEAP_BYTES = DEFINED(__heap_size) ? __heap_size : 0;
__image_magic = DEFINED(this_is_the_launcher) ? IMAGE_MAGIC_LAUNCHER : IMAGE_MAGIC;
__version_needed = FACTS_NEWEST;
LINES_NEEDED = DEFINED(__all_lines) ? FACTS_HAS_ALL_LINES : 0;

#define CART_SECTIONS __cart_start = .; *(.cart.*) __cart_bytes = ABSOLUTE(. - __cart_start);
#ifdef DATA_STAYS
__features_needed = LINES_NEEDED | FACTS_HAS_FLASH;
#else
__features_needed = LINES_NEEDED;
#endif

PHDRS {
    text PT_LOAD;
    data PT_LOAD;
    zeroed PT_LOAD;
#ifdef DATA_STAYS
    cart PT_LOAD;
#endif
    tls PT_TLS;
}

SECTIONS {
    /* Only its size counts: the video RAM that effects take, from hal/video_effects.h. */
    .vram_space VRAM_BASE (INFO) : { *(.bss.vram_space.*) }
    __vram_space_bytes = SIZEOF(.vram_space);
    __vram_needed = MAX(__art_bytes + __vram_space_bytes, DEFINED(__vram_size) ? __vram_size : 0);

    .text RAM_BASE + RAM_BOOT_BYTES : {
        KEEP(*(.text.start))
        */gdb_stub.o(.text .rodata* .srodata*) /* where a runaway stack comes last */
        *(.text .text.*)
    } :text

    .rodata : ALIGN(8) {
        __start_games = .;
        KEEP(*(games))
        __stop_games = .;
        __init_array_start = .;
        KEEP(*(.preinit_array))
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        __init_array_end = .;
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) .fini_array))
        __fini_array_end = .;
#ifdef DATA_STAYS
        KEEP(*(.cart_blocks))
#else
        CART_SECTIONS
#endif
        *(.rodata .rodata.* .got .got.*)
        *(.srodata .srodata.*)
        . = ALIGN(8);
    } :text

#ifdef OVERLAYS
    /* Room for the launcher's games, packed. fw/launcher/pack.sh fills it in. */
    .packed : {
        __packed_games = .;
        LONG(0)
        . = ALIGN(. + __packed_bytes, 8);
    } :text
#endif

    /* Start-up code copies .data and .tdata from here to their place just above. */
    __data_source = .;
    .data ALIGN(. + SIZEOF(.data) + SIZEOF(.tdata) + 16, 16) : AT(__data_source) {
        __data_start = .;
        LONG(0) /* the linker would let an empty section move the location backwards */
        *(.data .data.*)
        __global_pointer$ = . + 0x700; /* it reaches 0x800 either way, so some constants too */
        *(.sdata .sdata.*)
        . = ALIGN(8);
    } :data
    .tdata : ALIGN(8) {
        __tls_base = .;
        *(.tdata .tdata.*)
        . = ALIGN(8);
    } :data :tls
    __data_end = .;
    __image_bytes = ABSOLUTE(__data_source + (__data_end - __data_start) - ADDR(.text));

    .tbss : { *(.tbss .tbss.* .tcommon) } :zeroed :tls
    .bss (NOLOAD) : AT(ADDR(.bss)) {
        . += SIZEOF(.tbss); /* which the linker gives no room of its own */
        *(.sbss .sbss.*)
        *(.bss .bss.* COMMON)
#ifdef OVERLAYS
        . = ALIGN(8);
        __overlay_start = .;
        . += __overlay_bytes;
#endif
        . = ALIGN(. + 4, 16); /* with the stack's guard */
        __bss_end = .;
    } :zeroed

    __heap_start = __bss_end;
    __ram_needed = ABSOLUTE(__heap_start + HEAP_BYTES + __stack_bytes - RAM_BASE);

#ifdef OVERLAYS
    /* Each game is linked to run in the same variables' room. */
    OVERLAYS
#endif

#ifdef DATA_STAYS
    .cart CART_DATA_BASE : AT(CART_DATA_BASE) { CART_SECTIONS } :cart
#endif

    .riscv.attributes 0 : { *(.riscv.attributes) }
    .comment 0 : { *(.comment) }
    .debug_abbrev 0 : { *(.debug_abbrev) }
    .debug_aranges 0 : { *(.debug_aranges) }
    .debug_frame 0 : { *(.debug_frame) }
    .debug_info 0 : { *(.debug_info) }
    .debug_line 0 : { *(.debug_line) }
    .debug_line_str 0 : { *(.debug_line_str) }
    .debug_loc 0 : { *(.debug_loc) }
    .debug_loclists 0 : { *(.debug_loclists) }
    .debug_macro 0 : { *(.debug_macro) }
    .debug_ranges 0 : { *(.debug_ranges) }
    .debug_rnglists 0 : { *(.debug_rnglists) }
    .debug_str 0 : { *(.debug_str) }
    .symtab 0 : { *(.symtab) }
    .strtab 0 : { *(.strtab) }
    .shstrtab 0 : { *(.shstrtab) }
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note .note.* .rela.*) }
}
