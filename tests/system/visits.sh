#!/usr/bin/env bash
# visits.sh TRIP_SCRIPT HOST_LAUNCHER IMAGES FRAMES: no game inherits anything from the launcher, or from
# the game before it. replay.sh shows that the RTL makes the same trip.
source tests/system/agreement.sh
trip=(INPUT="$1" "$(tail -1 "$1" | cut -c3-)")

proves 'a script plays the same frames in the emulator as in the build for the host'
run "${emulate[@]}" ELF="$3/launcher.elf" "${trip[@]}" HASHES="$work/trip" REPORT="$work/report"
run "$2" "${trip[@]}" HASHES="$work/host"
cmp <(frames_of "$work/trip") <(frames_of "$work/host")

proves "the stack leaves an eighth of its share, in play and in each game's demo"
tests/system/scripts.sh - launcher-trip-420 "$(awk '/begins at/ { print $2 }' "$1")" |
    grep -vE '^[0-9]+ (START|RIGHT A)$' >"$work/demos"
run "${emulate[@]}" ELF="$3/launcher.elf" INPUT="$work/demos" "$(tail -1 "$work/demos" | cut -c3-)" REPORT="$work/demos.report"
share=$(riscv64-unknown-elf-nm -t d "$3/launcher.elf" | awk '$3 == "__stack_bytes" { print $1 + 0 }')
for report in "$work/report" "$work/demos.report"; do
    ((8 * $(figure stack_peak "$report") <= 7 * share))
done

proves "gdb's stub would fit beside the launcher"
stub=$(riscv64-unknown-elf-size "$3/gdb_stub.o" | awk 'END { print $4 }')
(($(figure stack_room "$work/report") >= share + stub + 256)) # with the calls of it

while read -r _ game _ _ first; do
    proves "$game plays from the launcher exactly as it does alone"
    awk -v first="$first" '/^[0-9]/ && $1 >= first { $1 -= first; print }' "$1" >"$work/script"
    run "${emulate[@]}" ELF="$3/$game.elf" INPUT="$work/script" FRAMES="$4" HASHES="$work/alone"
    frames_of "$work/trip" | awk -v first="$first" -v frames="$4" '{ $1 -= first } $1 >= 0 && $1 < frames' |
        diff - <(frames_of "$work/alone")
done < <(grep 'begins at' "$1")
