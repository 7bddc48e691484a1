#!/usr/bin/env bash
# lag.sh CONSOLE...: plays a game twice, and in one run holds a direction once play is under way. Prints
# how many whole pictures pass, at the pins, between the reading of the pads that sees the press and the
# first picture that differs. The pads are read during the last lines of a picture, so that one does
# not count. With --no-title first, the program takes no Start.
source tests/system/lib.sh
START=12  # the first frame at which a game is sure to heed Start
PRESS=130 # after the longest wait for the player to get ready
MOST_LAG=20
opening=("$START START" $((START + 1)))
if [ "$1" = --no-title ]; then
    opening=() PRESS=2 MOST_LAG=3
    shift
fi
console=("$@")

# play NAME [BUTTON]
play() {
    printf '%s\n' "${opening[@]}" "$PRESS ${2-}" >"$work/script"
    run "${console[@]}" INPUT="$work/script" FRAMES=$((PRESS + MOST_LAG)) LOG="$work/$1"
}

lag() {
    paste "$work/idle" "$work/pressed" | awk -F'\t' '
        { split($1, idle, " "); split($2, pressed, " ") }
        idle[2] == "pads" && idle[3] != pressed[3] { seen = 1 }
        idle[2] == "picture" && idle[3] != pressed[3] && !differs { differs = 1; lag = pictures - 1 }
        idle[2] == "picture" && seen { pictures++ }
        END {
            if (!differs || lag < 0) exit 1
            print "lag", lag
        }'
}

# The player may already be going one way, or stand at a wall.
play idle
for direction in RIGHT LEFT; do
    play pressed $direction
    if lag; then exit; fi
done
echo "rvcade: ${*: -1}: neither Right nor Left, pressed at frame $PRESS, shows within $MOST_LAG pictures" >&2
exit 1
