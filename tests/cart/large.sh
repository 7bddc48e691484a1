#!/usr/bin/env bash
# large.sh CARTRIDGE FRAMES: a game of a mebibyte plays on the RTL, as in the emulator.
source tests/system/agreement.sh

proves "a game of 1 MiB plays $2 frames on the RTL, each read from the flash in time"
(($(wc -c <"$1") > 1024 * 1024))
printf '%s\n' '9 START' '10 RIGHT' '20' '24 RIGHT' >"$work/script"
agrees CART="$1" INPUT="$work/script" FRAMES="$2"
succeeded
equal "$(figure late_frames "$work/rtl.report")" 0
equal "$(frames_of "$work/rtl.hashes" | tail -n 4 | cut -d' ' -f2 | sort -u | wc -l)" 4
