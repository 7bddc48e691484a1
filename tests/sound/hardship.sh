#!/usr/bin/env bash
# hardship.sh ELF WAV_STEADY EMULATOR...: sound that streams from the flash, through hard times.
source tests/system/lib.sh
elf=$1 steady=$2
play() { run "${@}" ELF="$elf" SHOW=0 WAV="$work/sound.wav"; }

proves 'eight voices stream unbroken through late frames, a load and two saves'
play "${@:3}"
"$steady" "$work/sound.wav"
equal "$(figure saved "$work/out")" 1

proves "meanwhile the program keeps 60 Hz, and its own alarm is at most ${LATEST_US:?} us late"
equal "$(figure pictures_on_time "$work/out")" 12
(($(figure latest_tick_us "$work/out") <= LATEST_US))

proves 'a program that keeps interrupts off for 35 ms does break the sound'
echo '8 B' >"$work/input"
play "${@:3}" INPUT="$work/input"
refused 'the tone is broken' "$steady" "$work/sound.wav"
