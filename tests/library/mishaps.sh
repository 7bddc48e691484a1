#!/usr/bin/env bash
# mishaps.sh IMAGES: make load and make library on the emulator, with a large game and when things
# go wrong.
set -eu
# shellcheck source=tests/library/lib.sh
. tests/library/lib.sh
ant=$1/tests/library/programs/ant.rvc large=$1/tests/library/programs/large.rvc
read -ra console <<<"$EMULATE ELF=$1/launcher.elf"
floor=$(sed -E 's/.*FLASH_FLOOR=([0-9]+).*/\1/' <<<"$EMULATE")

spoil() {
    printf spoilt | dd of="$work/flash" bs=1 seek="$1" conv=notrunc status=none
}

echo something_else_in_the_flash_is_left_until_the_user_agrees
switch_on
spoil $((floor + 70000))
cp "$work/flash" "$work/before"
to_board load PERSIST=1 CART="$ant" && exit 1
said 'holds something else at .* OVERWRITE=1'
cmp "$work/flash" "$work/before"
to_board library OVERWRITE=1 || true
said 'No game is kept'

echo a_game_larger_than_ram_is_loaded_without_being_kept_and_its_data_is_sent_once
for sent in '1[0-9]{5}' 0; do
    to_board load CART="$large" || true
    said "DATA +large; $sent bytes"
done

echo a_game_is_kept_though_the_launcher_has_been_replaced
to_board load PERSIST=1 CART="$large" || true
said 'no launcher to return to'
said 'KEPT +large; [0-9]{5} bytes'
to_board library REMOVE=$'nothing; $(true) \'' && exit 1
said "no game with the id 'nothing; \\$\(true\) ''"
cut_the_power

play() {
    tr , '\n' <<<'9 LEFT,10,11 A,12' >"$work/input"
    "${console[@]}" SHOW=0 FLASH="$work/flash" INPUT="$work/input" FRAMES=16 HASHES="$1" >"$work/said" 2>&1
}
play "$work/whole"
said 'the data is whole'

echo a_damaged_game_does_not_start_and_the_launcher_comes_back
spoil $(($(grep -obUa 'the data is whole' "$work/flash" | cut -d: -f1) + 40))
play "$work/damaged"
grep 'the data is whole' "$work/said" && exit 1
grep -q '^15 ' "$work/damaged"

echo a_file_of_another_size_is_no_flash
echo precious >"$work/flash"
play /dev/null && exit 1
said 'it has 9 bytes'
[ "$(<"$work/flash")" = precious ]
