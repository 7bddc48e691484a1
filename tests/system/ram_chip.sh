#!/usr/bin/env bash
# ram_chip.sh PROGRAMS [LAUNCHER]: a board whose RAM is another chip, from a real power-up, at its pins.
# With LAUNCHER it also does what takes minutes.
source tests/system/agreement.sh
cold=("${simulate[@]}" COLD=1 SHOW=0)

names() {
    if run "${cold[@]}" ELF="$programs/card.elf" STUCK="$1"; then false; fi
    equal "$(<"$work/out")" "RAM chip: $2 line $1 is bad"
}
programs=$1

proves 'it checks the chip, boots from the flash, and keeps a score over a power cut'
for best in 0 1; do
    run "${cold[@]}" ELF="$programs/scorer.elf" SAVE="$work/save" FRAMES=8
    equal "$(<"$work/out")" "best $best"
done

proves 'a stuck wire is named'
names D0 data
names A15 address

[ "${2-}" ] || exit 0

proves 'so is every other'
for wire in {1..15}; do
    names "D$wire" data
    names "A$((wire - 1))" address
done

proves 'the launcher shows within a second'
run "${cold[@]}" ELF="$2" FRAMES=1 HASHES="$work/rtl" REPORT="$work/report"
run "${emulate[@]}" ELF="$2" FRAMES=1 HASHES="$work/desktop"
diff <(frames_of "$work/desktop") <(frames_of "$work/rtl")
(($(figure cycles "$work/report") < 50000000))

proves 'with a blank flash it says what to do, and takes a program over the serial port'
"${cold[@]}" ELF="$2" FLASH="$work/flash" PTY="$work/port" 2>"$work/said" &
until [ -e "$work/port" ]; do sleep 0.1; done
timeout 600 grep -qm1 'make flash' "$work/port"
read -ra loader <<<"${LOAD:?}"
run "${loader[@]}" --port="$work/port" --timeout=600000 --keep-first "$programs/card.rvc"
kill -KILL %%

proves 'which is there after a power cut'
run "${cold[@]}" ELF="$2" FLASH="$work/flash" FRAMES=2
equal "$(<"$work/out")" '0 0000'
