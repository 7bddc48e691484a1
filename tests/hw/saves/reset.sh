#!/usr/bin/env bash
# reset.sh FRAMES STEP SIMULATE...: presses reset before a save, and then at every STEP microseconds
# of it. The program must have loaded its table well within FRAMES.
source tests/system/lib.sh
frames=$1
step=$2
rtl=("${@:3}" CYCLES=40000000)
NEVER=1000000

# interrupt FRAMES WRITE_AT sets reset_at and found.
interrupt() {
    cp "$work/before" "$work/save"
    echo "$2" >"$work/time"
    run "${rtl[@]}" SAVE="$work/save" UART="$work/time" RESET="$1"
    read -r reset_at found < <(tail -1 "$work/out")
}

run "${rtl[@]}" SAVE="$work/before"

proves 'a reset before the writing boots cleanly and finds the old table'
interrupt "$frames" $NEVER
equal "$found" old

proves 'a reset during the writing boots cleanly, and finds the old table or the new'
outcomes=()
write_at=$reset_at
until grep -q finished "$work/out"; do
    ((write_at -= step, write_at > 0))
    interrupt "$frames" "$write_at"
    outcomes+=("$found")
done
echo "    ${outcomes[*]}"
[[ ${outcomes[*]} =~ ^(old\ )+new(\ new)*$ ]]
