#!/usr/bin/env bash
# fast_clock.sh USUAL_EMULATOR TIMES GAME: programs that were built at 50 MHz, on the console at 75.
source tests/system/agreement.sh
read -ra usual <<<"$1"

proves 'the timer, the C library and the serial port keep time'
agrees ELF="$2"
equal "$(<"$work/out")" '50 50 20'

proves 'the same cartridge gives the same frames, with half as many cycles again for each'
printf '12 START\n13 RIGHT A\n' >"$work/script"
agrees CART="$3" INPUT="$work/script" FRAMES=20
run "${usual[@]}" CART="$3" INPUT="$work/script" FRAMES=20 SHOW=0 HASHES="$work/usual" REPORT="$work/report"
diff <(frames_of "$work/usual") <(frames_of "$work/rtl.hashes")
((100 * $(figure blanking_cycles "$work/rtl.report") >= 149 * $(figure blanking_cycles "$work/report")))
