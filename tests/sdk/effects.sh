#!/usr/bin/env bash
# effects.sh emulated|simulated ELF...: the examples of the effects keep 60 Hz, and lose no sprite, while
# their buttons are pressed. When simulated, they do so on the RTL, with the emulator's pictures.
source tests/system/agreement.sh

printf '%s\n' '10 A LEFT UP' '20 SELECT A RIGHT UP' '100 A RIGHT DOWN' >"$work/input"
for elf in "${@:2}"; do
    proves "$(basename "$elf" .elf) keeps 60 Hz when $1"
    if [ "$1" = simulated ]; then
        agrees ELF="$elf" FRAMES=40 INPUT="$work/input"
    else
        run_into emulator "${emulate[@]}" ELF="$elf" FRAMES=150 INPUT="$work/input"
    fi
    equal "$(tail -n 1 "$work/emulator.summary")" 'status 0'
    equal "$(figure slow_frames "$work/emulator.report")" 0
    equal "$(grep -c 'sprites' "$work/emulator.summary" || true)" 0
done
