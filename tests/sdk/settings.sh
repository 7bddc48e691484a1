#!/usr/bin/env bash
# settings.sh ARCHIVE: a project takes settings from the command line and its own Makefile alone.
source tests/system/lib.sh
tar -xzf "$1" -C "$work"
unset MAKEFLAGS MAKELEVEL MFLAGS BUILD
run "$work/rvcade/bin/rvcade" new "$work/game"
cd "$work/game"
rm src/* tests/*
mkdir include
echo 'enum { FOUND = 7 };' >include/found.h
cat >src/game.c <<'TEXT'
#include <rvcade.h>
#include <stdio.h>
#ifndef LEVEL
#define LEVEL 1
#endif
int level(void);
int level(void) { return LEVEL; }
int main(void) {
    printf("level %d\n", level());
    for (console_start(&my_assets);; frame_present()) { frame_begin(); }
}
TEXT
cat >tests/level_test.c <<'TEXT'
#include "support/rig.h"
#include <stdio.h>
int level(void);
TEST(says) { printf("level %d\n", level()); }
TEXT

# everywhere LEVEL SETTING...
everywhere() {
    local command
    for command in 'play FRAMES=1' 'play FRAMES=1 CHECKED=1' test; do
        # shellcheck disable=SC2086 # a command and its settings
        run make $command "${@:2}"
        equal "$(grep '^level' "$work/out")" "level $1"
    done
}

proves 'CFLAGS on the command line is obeyed everywhere, and forgotten afterwards'
everywhere 5 CFLAGS='-DLEVEL=5 -mno-relax'
everywhere 1

proves "so is CFLAGS in the project's Makefile, with its paths and the variables that it declares"
# shellcheck disable=SC2016 # make's own text
printf '%s\n' 'START ?= 2' 'CFLAGS += -Iinclude -include found.h -DLEVEL=$(START)*FOUND # a remark' \
    'notes: ; @echo noted' >>Makefile
everywhere 14
everywhere 21 START=3
run make notes
equal "$(<"$work/out")" noted

proves 'the environment adds nothing to them'
mkdir "$work/theirs" && touch "$work/theirs/thesis.txt"
CFLAGS=--nonsense BUILD=$work/theirs SDK=/opt/other BOARD=zedboard everywhere 14

proves "a board that the project's Makefile names is used, unless the command line names another"
echo 'BOARD ?= nexys3' >>Makefile
BOARD=ulx3s run make -n load
grep -q board=nexys3 "$work/out"
run make -n load BOARD=ulx3s
grep -q board=ulx3s "$work/out"

proves 'what neither declares is refused, and so is source in another language'
refused 'no setting BAORD; the nearest is BOARD' make play BAORD=ulx3s
refused 'no CHECKED=yes' make play CHECKED=yes
for file in src/x.cpp src/y.S tests/z.cpp; do
    touch $file
    refused "$file is not built" make play
    rm $file
done

proves 'clean deletes only what was built'
touch build/mine.txt
BUILD=$work/theirs run make clean
equal "$(find build "$work/theirs" -type f -printf '%P ')" 'mine.txt thesis.txt '
refused 'holds files that rvcade did not make' make clean BUILD=src
