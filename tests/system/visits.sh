#!/usr/bin/env bash
# visits.sh TRIP_SCRIPT FRAMES PLAYERS_FOLDER: no game inherits anything from the launcher, or from
# the game before it. replay.sh shows that the RTL makes the same trip.
source tests/system/lib.sh
run "$3/launcher" INPUT="$1" "$(tail -1 "$1" | cut -c3-)" HASHES="$work/trip"

while read -r _ game _ _ first; do
    proves "$game plays from the launcher exactly as it does alone"
    awk -v first="$first" '/^[0-9]/ && $1 >= first { $1 -= first; print }' "$1" >"$work/script"
    run "$3/$game" INPUT="$work/script" FRAMES="$2" HASHES="$work/alone"
    frames_of "$work/trip" | awk -v first="$first" -v frames="$2" '{ $1 -= first } $1 >= 0 && $1 < frames' |
        diff - <(frames_of "$work/alone")
done < <(grep 'begins at' "$1")
