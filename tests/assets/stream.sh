#!/usr/bin/env bash
# stream.sh ELF FRAMES: scroll_world.c, which streams a map and an animation from the flash.
source tests/system/agreement.sh

proves "$2 frames of a streamed map and animation are the same on the RTL as in the emulator"
agrees ELF="$1" FRAMES="$2"
succeeded

proves 'each of them is another picture, and reached the pins whole'
frames_of "$work/rtl.hashes" | cut -d' ' -f2 | sort -u >"$work/drawn"
equal "$(wc -l <"$work/drawn")" "$2"
equal "$(awk '$2 == "picture" { print $3 }' "$work/rtl.log" | sort -u | comm -13 - "$work/drawn")" ''
