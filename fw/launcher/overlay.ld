/* Gathers a game's code and constants into the one section that the launcher keeps packed. What its
   card shows stays outside, as does art that is packed already. */
SECTIONS {
    .rodata : { *(.rodata.*_game .rodata.*_icon .rodata.str1.* .rodata.Dense* .srodata.Dense*) }
    games 0 : { KEEP(*(games)) }
    .overlay 0 : { *(.text .text.*) *(.rodata .rodata.* .srodata .srodata.*) }
}
