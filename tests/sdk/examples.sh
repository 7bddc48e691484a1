#!/usr/bin/env bash
# examples.sh ELF...: each example's picture moves, and the emulator runs it as the RTL does.
source tests/system/agreement.sh

echo '8 RIGHT A PAD2 UP' >"$work/input" # the pads count from frame 8
for elf; do
    proves "the example $(basename "$elf" .elf) moves, and is the same to the clock in the emulator"
    agrees ELF="$elf" FRAMES=11 INPUT="$work/input"
    succeeded
    (($(frames_of "$work/rtl.hashes" | cut -d' ' -f2 | sort -u | wc -l) > 1))
done
(($(wc -l <fw/examples/walker/main.c) < 30))
