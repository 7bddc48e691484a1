#!/usr/bin/env bash
# A setting is obeyed or refused, and never comes from the environment.
source tests/commands/lib.sh

proves 'a name that is not a setting is refused, with the nearest'
refused 'no setting BAORD; the nearest is BOARD' make bit BAORD=ulx3s
refused 'no setting game; the nearest is GAME' make play game=dino
refused 'no setting FRAME; the nearest is FRAMES' make sim FRAME=3
refused 'no setting RAM_BYTES' make play RAM_BYTES=999999
refused 'no setting BIULD; the nearest is BUILD' make clean BIULD=elsewhere

proves 'so is a value that a setting does not have'
refused 'no PERSIST=yes; choose from: 1 0' make flash PERSIST=yes
refused 'no CHECKED=yes; choose from: 1 0' make play CHECKED=yes
refused "FRAMES must be a whole number, not '1e3'" make play FRAMES=1e3
refused 'no BOARD=basys; .* the nearest is basys3' make play BOARD=basys
refused "no game called 'dinno'; .* the nearest is dino" make play GAME=dinno

proves 'and a setting that the command would not use'
refused 'make bit does not take PERSIST, which is for: load flash' make bit PERSIST=1
refused 'make flash does not take SRC' make flash SRC=Makefile
refused 'make sim does not take CHECKED' make sim CHECKED=1
refused 'no CHIP=50T for basys3' make bit CHIP=50T

proves 'each setting that the help and the manual show with a command is taken by it'
grep -ohE '\bmake( -s)? [a-z-]+( \[?[A-Z_]+=[^ `]*)+' README.md docs/*.md docs/*/*.md tools/setup/help.txt |
    sed -E '/ LEVEL=/d; s/^make( -s)? //; s/\[//g; s/=[^ ]*/=/g' | sort -u >"$work/shown"
[ "$(wc -l <"$work/shown")" -gt 20 ]
while read -r goal settings; do
    read -ra settings <<<"$settings"
    tools/make/check_settings.sh "$goal" "$(echo Makefile ./*/*.mk ./*/*/*.mk)" '' "${settings[@]}" >&2
done <"$work/shown"

proves "the environment's settings are not obeyed, and that is said"
run env BUILD="$work/theirs" BOARD=nexys3 GAME=maze CFLAGS=-DINHERITED CC=false PORT=/dev/inherited \
    TIMEOUT=77 RAM_BYTES=1 DEFINES=-DINHERITED make -n load
grep -q 'PORT in the environment is not used' "$work/said"
grep -q 'board=basys3 .* build/basys3/fw/launcher.rvc' "$work/out"
equal "$(grep -ciE 'inherited|theirs|false |timeout|RAM_BYTES=1 ' "$work/out")" 0
[ ! -e "$work/theirs" ]

proves "the command line's are, with make's usual variables"
run make -n load GAME=maze PORT=/dev/given CC=gcc CFLAGS=-DGIVEN CPPFLAGS=-DTOO LDFLAGS=-Lhere LDLIBS=-lmine
for given in "port='/dev/given'" '^gcc -std' '-DTOO -DGIVEN .*maze.c' '-Lhere .*maze.o' '-lmine'; do
    grep -q -- "$given" <(sed -z 's/\\\n//g' "$work/out")
done
