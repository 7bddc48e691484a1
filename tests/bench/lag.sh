#!/usr/bin/env bash
# lag.sh SIMULATE...: plays a game twice, and in one run holds Right once play is under way. Prints how
# many whole pictures pass, at the pins, between the reading of the pads that sees the press and the
# first picture that differs. The pads are read during the last lines of a picture, so that one does
# not count.
source tests/system/lib.sh
START=12      # the first frame at which a game is sure to heed Start
PRESS=130     # after the longest wait for the player to get ready
MOST_LAG=20

printf '%s\n' "$START START" $((START + 1)) | tee "$work/idle.txt" >"$work/pressed.txt"
echo "$PRESS RIGHT" >>"$work/pressed.txt"
for name in idle pressed; do
    run "$@" INPUT="$work/$name.txt" FRAMES=$((PRESS + MOST_LAG)) LOG="$work/$name.log"
done

sentence='Right changes a picture, and only after it is pressed'
paste "$work/idle.log" "$work/pressed.log" | awk -F'\t' '
    { split($1, idle, " "); split($2, pressed, " ") }
    idle[2] == "pads" && idle[3] != pressed[3] { seen = 1 }
    idle[2] == "picture" && idle[3] != pressed[3] && !differs { differs = 1; lag = pictures - 1 }
    idle[2] == "picture" && seen { pictures++ }
    END {
        if (!differs || lag < 0) exit 1
        print "lag", lag
    }'
