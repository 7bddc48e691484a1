#!/usr/bin/env bash
# scripts.sh AUTOPLAY PROGRAM-KIND-FRAMES GAMES: prints an input script, with its length in a last line
# `# FRAMES=n`. The kinds are:
#
#   random  starts a game, and presses anything on both pads
#   whole   the automatic player, who then lets go until the game ends
#   short   the automatic player, and no more
#   won     the automatic player, through the ending, which must come by that frame
#   trip    from the launcher into each game, for that long, and back
#   visit   the same, into the first game only
set -euo pipefail

START=12        # the first frame at which a game is sure to heed Start
AFTER_THE_END=90 # frames of the game-over screen

# Sets `number` below $1. Bash's own RANDOM differs between its versions.
draw() {
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    number=$((seed / 65536 % $1))
}

some_buttons() {
    for button in UP DOWN LEFT RIGHT A B; do
        draw 3
        ((number)) || printf ' %s' $button
    done
}

random() {
    seed=$1
    echo "$START START"
    for ((frame = START + 1; frame < $2; frame += number + 1)); do
        printf %d $frame
        some_buttons
        draw 20
        ((number)) || printf ' START'
        printf ' PAD2'
        some_buttons
        echo
        draw 12
    done
    echo "# FRAMES=$2"
}

short() {
    "$@"
    echo "# FRAMES=$3"
}

whole() {
    "$@" | awk -v after=$AFTER_THE_END '{ print }
        /^# over/ && $8 > 0 { frames = $5 + after }
        END { if (!frames) { print "the game did not score and end" >"/dev/stderr"; exit 1 }
              print "# FRAMES=" frames }'
}

won() {
    "$@" | awk '!frames { print } !frames && /after the ending/ { frames = $6 + 0 }
        END { if (!frames) { print "the game was not won" >"/dev/stderr"; exit 1 }
              print "# FRAMES=" frames }'
}

# Each visit is marked with the frame at which the game begins.
trip() {
    frame=$START
    for game in $1; do
        printf '%s\n' "$frame A" $((++frame)) "# $game begins at $frame"
        printf '%s\n' "$((frame + START)) START" "$((frame + START + 1)) RIGHT A"
        frame=$((frame + $2))
        printf '%s\n' "$frame SELECT START" $((frame + 1)) "$((frame + START)) RIGHT" $((frame + START + 1))
        frame=$((frame + START + 2))
    done
    echo "# FRAMES=$frame"
}

IFS=- read -r program kind frames <<<"$2"
case $kind in
random) random "$(cksum <<<"$2" | cut -d' ' -f1)" "$frames" ;;
short) short "$1" "$program" "$frames" ;;
whole) whole "$1" "$program" "$frames" ;;
won) won "$1" "$program" "$frames" ;;
trip) trip "$3" "$frames" ;;
visit) trip "${3%% *}" "$frames" ;;
esac
