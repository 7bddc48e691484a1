#!/usr/bin/env bash
# adventure.sh ARCHIVE: follows the tutorial's second part in a new project, and wins on the console.
source tests/system/lib.sh
source tests/sdk/tutorial.sh
checkout=$PWD
tar -xzf "$1" -C "$work"
sdk=$work/rvcade/lib/rvcade
PATH=$work/rvcade/bin:$PATH
unset MAKEFLAGS MAKELEVEL

proves "the buttons that win the tutorial's adventure in a unit test win it on the console"
run rvcade new "$work/foxlight"
cd "$work/foxlight"
follow_part_two
play_part_two
is_won_by "$work/won.txt"
