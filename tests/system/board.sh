#!/usr/bin/env bash
# board.sh LOOK PROGRAMS: one board's top, in one video mode, seen from its pins.
# VIDEO, COLOUR_BITS and DIGITS are the board's. CONTROLS=1 also tries the keyboard and the buttons.
source tests/system/agreement.sh
look=$1
desktop=("${emulate[@]}" ELF="$2/card.elf")
rtl=("${simulate[@]}" ELF="$2/card.elf")

# same_as_desktop SCRIPT FRAMES OPTION...
same_as_desktop() {
    printf '%b' "$1" >"$work/script"
    run "${desktop[@]}" INPUT="$work/script" FRAMES="$2" HASHES="$work/desktop"
    run "${rtl[@]}" INPUT="$work/script" FRAMES="$2" HASHES="$work/rtl" "${@:3}"
    diff "$work/desktop" "$work/rtl"
}

# The different values that the card has reported, in some bits of pad 1.
reported() {
    while read -r _ held; do printf '%02x\n' $((0x$held & $1)); done <"$work/out" | uniq | xargs
}

proves 'it boots from random state when the clock locks late, and both pads play'
same_as_desktop '1 A SELECT UP LEFT PAD2 B START DOWN RIGHT\n2 B START DOWN RIGHT PAD2 A UP\n' 4 \
    SEED=2 LOCK=50000 SHOT="$work/shot.png" LOG="$work/log"
equal "$(xargs <"$work/out")" '0 0000 1 aa55 2 11aa'

proves "the border is on the outermost pixels, and the ramps have the board's colour depth"
border='row 0 x640, row 479 x640, column 0 x480, column 639 x480'
[ "$VIDEO" != 1280x800 ] || border='column 0 x400, column 639 x400'
levels='16 16 16'
[ "$COLOUR_BITS" != 8 ] || levels='8 8 4'
equal "$("$look" "$work/shot.png")" "$border, levels $levels"

proves 'the digits and the LEDs show what the program wrote'
digits=89abdcaa
equal "$(grep -o 'leds.*' "$work/log" | tail -1)" "$(printf 'leds 0f digits [%8s]' "${digits:8-DIGITS}")"

proves 'the pads are read once in each picture'
equal "$(cut -d' ' -f2 "$work/log" | uniq -c | awk '$2 == "pads" { print $1 }' | uniq)" 1

proves 'the emulator is this board, with its picture, pads, serial port and save memory'
PICTURE_DELAY=12 agrees ELF="$2/scorer.elf" FRAMES=3
succeeded

[ "${CONTROLS-}" ] || exit 0

proves 'every key plays as its button does'
same_as_desktop '1 A SELECT UP LEFT\n2 B START DOWN RIGHT\n3\n' 4 VIA=keyboard

proves "each of the board's bouncing buttons and switches is one press"
printf '%s\n' '1 START' '2 START UP' '3 DOWN' '4 LEFT' '5 RIGHT' '6 A' '7 SELECT' 9 \
    '13 SELECT START' 15 >"$work/script"
run "${rtl[@]}" INPUT="$work/script" VIA=buttons FRAMES=21
equal "$(reported 0xf1)" '00 10 20 40 80 01 00'
equal "$(reported 0x0c | sed 's/00//g' | xargs)" '08 04 0c'

proves 'reset starts the program again, and the picture comes back'
run "${rtl[@]}" RESET=1 FRAMES=9 LOCK=0
equal "$(xargs <"$work/out")" '0 0000 0 0000'
