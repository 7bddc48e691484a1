#!/usr/bin/env bash
# inputs.sh SIMULATE...: every kind of pad and keyboard, on the test card.
source tests/system/lib.sh
rtl=("$@" INPUT="$work/script" FRAMES=3)
printf '%s\n' '1 A SELECT UP LEFT PAD2 RIGHT' '2 B START DOWN RIGHT PAD2 A' >"$work/script"

for pad in original clone snes slow; do
    proves "a pad that is $pad gives its own eight buttons and no others"
    run "${rtl[@]}" PAD=$pad
    equal "$(xargs <"$work/out")" '0 0000 1 8055 2 01aa'
done

proves 'an empty socket presses nothing'
run "${rtl[@]}" PAD=unplugged
equal "$(xargs <"$work/out")" '0 0000'

for keys in keypad wasd; do
    proves "the $keys keys steer too"
    run "${rtl[@]}" VIA=$keys
    equal "$(xargs <"$work/out")" '0 0000 1 8055 2 01aa'
done

proves 'a press is on the first picture after the pads are read'
equal "$(tests/bench/lag.sh --no-title "$@")" 'lag 0'
