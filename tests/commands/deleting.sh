#!/usr/bin/env bash
# `make clean` and `make install` delete only what they made.
source tests/commands/lib.sh
mkdir -p "$work/theirs/host"
echo thesis >"$work/theirs/host/thesis.txt"

proves 'clean deletes what was built, and does not take BUILD from the environment'
run make build/gen/regs.h
BUILD=$work/theirs run make clean
[ ! -e build ]
[ -s "$work/theirs/host/thesis.txt" ]

proves 'a folder that holds other files is neither cleaned nor built in'
for folder in "$work/theirs" . .. fw; do
    refused 'holds files that rvcade did not make' make clean BUILD="$folder"
    refused 'holds files that rvcade did not make' make play BUILD="$folder"
done
refused 'choose a BUILD without spaces' make clean BUILD=
[ -s "$work/theirs/host/thesis.txt" ]

proves 'a file that was put beside what was built is kept, and named'
for folder in build "$work/other"; do
    run make BUILD="$folder" "$folder/gen/regs.h"
    echo best >"$folder/scores.sav"
    run make clean BUILD="$folder"
    grep -q 'kept .* scores.sav' "$work/said"
    equal "$(find "$folder" -type f -printf %P)" scores.sav
done

proves 'clean knows every name that a fragment builds under'
rm build/scores.sav
# shellcheck disable=SC2016 # make's own text
grep -rohP '\$\(BUILD\)/\K[a-z_.-]*[a-z](?=[/ )]|$)' --include='*.mk' . | (cd build && xargs mkdir -p)
run make clean
equal "$(ls build 2>/dev/null)" ''

prefix=$work/prefix sdk=$work/prefix/lib/rvcade
install() { tools/sdk/install.sh /bin/true "$prefix"; }

proves 'install replaces an earlier installation whole'
touch docs/old.md
run install
rm docs/old.md
run install
[ ! -e "$sdk/docs/old.md" ]
[ ! -e "$sdk/tests" ]

proves 'but not one with a file that was added or changed'
echo mine >"$sdk/fw/my notes.txt"
refused 'fw/my notes.txt is not as an installation left it' install
rm "$sdk/fw/my notes.txt"
echo '// mine' >>"$sdk/fw/rvcade.h"
refused 'fw/rvcade.h is not as an installation left it' install
equal "$(tail -n 1 "$sdk/fw/rvcade.h")" '// mine'

proves "nor another program's folder or command"
rm -r "$prefix" && mkdir -p "$sdk" "$prefix/bin"
echo mine | tee "$sdk/game.c" >"$prefix/bin/rvcade"
refused 'game.c is not as an installation left it' install
rm "$sdk/game.c"
refused 'bin/rvcade is not from an installation' install
equal "$(<"$prefix/bin/rvcade")" mine
