#!/usr/bin/env bash
# chaos.sh PROGRAMS FRAMES: random programs on the whole console, and others that use its devices.
source tests/system/agreement.sh
logged() { grep -c "write 200001b0 $1" "$work/rtl.trace"; }

proves "for $2 frames of random programs, the emulator is the RTL to the clock"
agrees ELF="$1/chaos.elf" FRAMES="$2"
succeeded

proves 'they took every trap and both interrupts, made sounds and changed the picture'
for cause in 0000000{0..7} 0000000b 80000007 8000000b; do (($(logged "$cause") > 0)); done
(($(grep -c sample "$work/rtl.trace") > 1000))
(($(awk '$2 == "picture" { print $3 }' "$work/rtl.log" | sort -u | wc -l) > $2 / 2))

proves 'so is it on the very clocks of the swap, HIDE, the alarm, the UART and the pads'
printf '%s\n' {1,3,5,7}' A' {2,4,6,8}' B' | sort >"$work/script"
agrees ELF="$1/edges.elf" FRAMES=8 INPUT="$work/script"
succeeded

proves 'colours that an interrupt changes in mid-line begin at the same pixel'
agrees ELF="$1/sky.elf" FRAMES=4
succeeded

proves 'a save takes the same clocks, and leaves the same file'
for console in emulate simulate; do
    declare -n command=$console
    run "${command[@]}" ELF="$1/scorer.elf" FRAMES=24 SAVE="$work/$console.sav" TRACE="$work/$console.trace"
done
cmp "$work"/{emulate,simulate}.sav
cmp "$work"/{emulate,simulate}.trace
