#!/usr/bin/env bash
# board.sh CARTRIDGE FACTS: one board's top plays a cartridge that was built for the Basys 3.
source tests/system/agreement.sh

proves 'one cartridge finds what the board has, and reads its flash among interrupts and saves'
PICTURE_DELAY=12 agrees CART="$1" CYCLES=5000000
succeeded
equal "$(<"$work/out")" "$(printf '%s\n' "$2" 'from RAM' saved)"
