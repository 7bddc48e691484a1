#!/usr/bin/env bash
# shipped.sh IMAGES GAME...: the games that come as cartridges are in the launcher of `make play`, and
# `make flash PERSIST=1` leaves a board with the same.
set -eu
# shellcheck source=tests/library/lib.sh
. tests/library/lib.sh
read -ra console <<<"$EMULATE ELF=$1/launcher.elf"
images=$1
shift

echo the_last_step_of_flashing_keeps_each_game
switch_on
to_board keep-shipped || { cat "$work/said" && exit 1; }
cut_the_power
for game; do said "KEPT +$game;"; done

pictures() { cut -d' ' -f2 "$work/$1"; }
steps=$#
for game; do
    echo "the_launcher_lists_and_starts_$game"
    for ((step = 0; step < steps; step++)); do printf '%s\n' "$((10 + 2 * step)) LEFT" $((11 + 2 * step)); done >"$work/input"
    printf '%s\n' '20 A' 21 >>"$work/input"
    steps=$((steps - 1))
    options=(INPUT="$work/input" FRAMES=30)
    make -s play "${options[@]}" HASHES="$work/desktop" 2>"$work/said"
    "${console[@]}" "${options[@]}" SHOW=0 FLASH="$work/flash" HASHES="$work/board" 2>"$work/said"
    $EMULATE CART="$images/$game.rvc" FRAMES=9 SHOW=0 HASHES="$work/alone" 2>"$work/said"
    diff <(pictures desktop) <(pictures board)
    diff <(pictures desktop | tail -9) <(pictures alone)
done
