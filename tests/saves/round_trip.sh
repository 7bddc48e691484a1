#!/usr/bin/env bash
# What one run of the RTL saves is found by the next, and so are version 1's scores.
#   round_trip.sh SAVE_FILE [MAKE_VARIABLE=VALUE...]
set -euo pipefail

file=$1
shift

expect() {
    local said
    said=$(make -s sim SRC=tests/saves/programs/round_trip.c SAVE="$file" CYCLES=100000000 "${@:2}")
    echo "  ${*:2}: $said" >&2
    [[ $said == "$1"* ]]
}

mkdir -p "$(dirname "$file")"
rm -f "$file"
if [[ " $* " == *" SAVES=0 "* ]]; then
    expect 'not saved:' "$@"
    [[ ! -e $file ]]
else
    cp tests/saves/version1.sav "$file"
    expect saved: "$@"
    [[ $(head -1 "$file") == 'rvcade saves v2' ]]
    expect 'found: dino 65002' "$@"
fi
