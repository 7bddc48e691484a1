#!/usr/bin/env bash
# edit_time.sh CARTRIDGE SOURCE CONSOLE...: prints the time from saving a C file of a large game to
# its start on a console that has its data already. The console must keep to real time.
set -eu
# shellcheck source=tests/library/lib.sh
. tests/library/lib.sh
game=$1 edited=$2 console=("${@:3}")

switch_on
to_board load CART="$game"
said 'DATA .*; 1[0-9]{6} bytes'
began=$EPOCHREALTIME
make -s -W "$edited" "$game"
built=$EPOCHREALTIME
to_board load CART="$game"
ended=$EPOCHREALTIME
said 'DATA .*; 0 bytes'
echo "$began $built $ended" | awk '{
    printf "large_edit_to_board_s %.2f\n", $3 - $1
    printf "large_edit_to_board_build_s %.2f\nlarge_edit_to_board_load_s %.2f\n", $2 - $1, $3 - $2
}'
