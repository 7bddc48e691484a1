#!/usr/bin/env bash
# board.sh IMAGES CONSOLE: two games through their whole life, as a user types it. CONSOLE is
# $EMULATE or $SIMULATE, and either must show the same pictures as the emulator given a folder.
set -eu
# shellcheck source=tests/library/lib.sh
. tests/library/lib.sh
games=$1/tests/library/programs launcher=ELF=$1/launcher.elf
read -ra console <<<"${!2} $launcher"

# play FRAMES SCRIPT OPTION...
play() {
    tr , '\n' <<<"$2" >"$work/input"
    "${console[@]}" SHOW=0 FLASH="$work/flash" INPUT="$work/input" FRAMES="$1" HASHES="$work/hashes" \
        "${@:3}" >"$work/played" 2>"$work/console" || { cat "$work/console" && exit 1; }
}

echo two_games_are_kept_and_the_power_is_cut
switch_on
to_board load PERSIST=1 CART="$games/ant.rvc" || true
said 'KEPT +ant; [0-9]{5} bytes'
to_board load PERSIST=1 CART="$games/bee.rvc" || true
said STARTED
cut_the_power

echo the_launcher_shows_both_and_each_plays_and_returns
both='9 LEFT,10,11 A,12,21 SELECT START,22,32 LEFT,33,34 A,35,44 SELECT START,45,55 A,56'
if [ "$2" = SIMULATE ]; then
    play 68 "$both" RESET=58
    echo reset_returns_to_the_launcher
    awk '$1 == 0 { first = $2 } $1 + 0 > 58 && $2 == first { back = 1 } END { exit !back }' "$work/hashes"
else
    play 58 "$both"
fi
diff "$work/played" <(printf '%s plays\n' Bee Ant Ant)

echo a_folder_of_the_same_cartridges_gives_the_same_pictures
mkdir "$work/folder"
cp "$games"/{ant,bee}.rvc "$work/folder"
head -c 3000 "$games/bee.rvc" >"$work/folder/a cut one.rvc"
$EMULATE "$launcher" SHOW=0 LIBRARY="$work/folder" INPUT="$work/input" FRAMES=58 HASHES="$work/from_folder" >"$work/said" 2>&1
said 'left out of the library: .*a cut one.rvc: the cartridge is cut short'
diff <(grep -v black "$work/hashes" | head -n 58) <(grep -v black "$work/from_folder")

echo one_is_replaced_and_one_removed
switch_on
to_board load PERSIST=1 CART="$games/second_ant.rvc" || true
said STARTED
to_board library REMOVE=bee || true
said '^ant +64 KiB +Second ant$'
grep '^bee' "$work/said" && exit 1
cut_the_power
play 14 '9 LEFT,10,11 A,12'
diff "$work/played" <(echo Second ant plays)
