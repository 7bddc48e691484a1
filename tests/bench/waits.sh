#!/usr/bin/env bash
# waits.sh FOLDER REGS_SH: prints how many seconds a user waits for the commonest commands, in a copy
# of the tree that has built nothing. The tools are already installed.
set -euo pipefail
# shellcheck source=/dev/null
source "$2"

rm -rf "$1" && mkdir -p "$1"
cp -R Makefile boards fw hw roms tests tools docs "$1"
cd "$1"
unset MAKEFLAGS MAKELEVEL

timed() {
    local TIMEFORMAT="$1 %1R"
    { time make "${@:2}" >log 2>&1; } 2>&1
}

play=(play GAME=dino FRAMES=1)
timed first_play_s "${play[@]}"
timed play_again_s "${play[@]}"
touch fw/games/dino/player.c
timed play_after_c_edit_s "${play[@]}"
sed -i 's/walk 80ms/walk 100ms/' roms/dino/art.txt
timed play_after_art_edit_s "${play[@]}"
timed first_sim_s sim GAME=dino FRAMES=1
timed first_test_fw_s test-fw
timed test_fw_again_s test-fw

make sim FRAMES=1 2>&1 |
    awk -v hz="$SYSTEM_CLOCK_HZ" '/frames?, [0-9]+ cycles/ { print "power_on_to_launcher_ms", int(1000 * $3 / hz) }'
