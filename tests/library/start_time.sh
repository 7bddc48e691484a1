#!/usr/bin/env bash
# start_time.sh CARTRIDGE CONSOLE...: with the game kept, prints the simulated seconds from the
# reading of the pad that chooses it to the end of its first picture, and the same for leaving it.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(($(wc -c <"$1") > 102400))
cp "$1" "$work"
printf '%s\n' '9 LEFT' 10 '11 A' 12 '22 SELECT START' 23 >"$work/input"
"${@:2}" SHOW=0 LIBRARY="$work" INPUT="$work/input" FRAMES=25 LOG="$work/log" HASHES="$work/hashes"
awk -v black="$(awk '$1 == "black" { hash = $2 } END { print hash }' "$work/hashes")" '
    $2 == "pads" && !since && ($3 == "0001" || $3 == "000c") { since = $1; key = $3; dark = 0 }
    $2 == "picture" && since && $3 == black { dark = 1 }
    $2 == "picture" && since && $3 != black && dark {
        printf "%s %.3f\n", key == "0001" ? "game_start_s" : "game_leave_s", ($1 - since) / 50e6
        since = 0
        found++
    }
    END { exit found != 2 }' "$work/log"
