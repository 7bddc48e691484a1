#!/usr/bin/env bash
# In a project, `make play` is the console, whatever the host is like; and `make watch` follows edits.
programs=$PWD/tests/system/programs
source tests/system/project_lib.sh
said() { grep -qE -- "$1" "$work/said"; }
rm src/* tests/*

proves "char, arguments, long, rand() and malloc() are the console's, and main() needs no return"
cp "$programs/dialect.c" src/game.c
run make play SHOW=0
equal "$(xargs <"$work/out")" 'char 254 names 10 arguments 1 2 long 4 rand 1481765933 malloc refuses'

proves "on the host too, char is unsigned, and a game's variables may be called open, fail or format"
run make play SHOW=0 CHECKED=1 HASHES=hashes
equal "$(head -n 2 "$work/out" | xargs) $(wc -l <hashes)" 'char 254 names 10 2'
printf '%s\n' '#include "support/rig.h"' 'extern int open, format;' \
    'TEST(names_and_char) { assert_int_equal(open + format + (char)-1, 259); }' >tests/names_test.c
run make test
said 'PASSED.* 1 test'

proves 'a slow game is slow, and is told so'
game_of 'for (volatile int i = 0; i < 300000; i++) {}'
run make play FRAMES=10 REPORT=report PROFILE=1
said '^frame [0-9]+: it took [0-9]{7} cycles, .* falls below 60 Hz'
said ' (99|100)\.[0-9]% .* main$'
(($(figure cycles report) > 10 * 2 * 833333))

proves 'a program that does not fit is refused'
game_of 'static volatile int world[256][256]; world[1][1]++'
if run make play FRAMES=1; then false; fi
said 'needs [0-9]+ bytes of RAM'

proves 'a crash is reported, and shows the crash screen'
game_of '*(volatile int *)0x70000000 = 1'
if run make play FRAMES=5 SHOT=crash.png; then false; fi
said '^trap: store to a bad address at .* in main'
grep -q '^crash: bad store' "$work/out"
test -s crash.png

proves 'a program that stops presenting frames ends a run with FRAMES, which keeps its last'
game_of 'static int frames; while (frames == 2) { __asm__("wfi"); } frames++'
if run make play FRAMES=5 SHOT=idle.png; then false; fi
said 'stopped presenting frames after 2'
test -s idle.png

proves 'interrupts play: the example, and a sky that the timer shades'
run make play GAME=interrupts FRAMES=5
cp "$programs/sky.c" src/game.c
run make play FRAMES=3 TRACE=trace
(($(grep -c 'write 20000800 00000fff' trace) >= 2))

proves 'SRC runs any C file, and the host builds refuse it'
printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("hello"); }' >hello.c
run make -s play SRC=hello.c
equal "$(<"$work/out")" hello
refused 'not SRC, ELF or CART' make play SRC=hello.c CHECKED=1

proves 'make watch waits for a game that compiles, and then plays it'
game_of 'mistake here'
rm hashes
start_watching
eventually said 'the build failed'
game_of 'draw_map(&my_meadow, 0, 0); draw_sprite(&my_coin, 0, 100, 100, 0)'
eventually shows_other_than ''
first=$(picture)

proves 'it plays on through a compile error, and starts again when that is mended'
game_of 'second mistake'
eventually said 'second'
frames=$(wc -l <hashes)
has_played_on() { (($(wc -l <hashes) > frames + 60)); }
eventually has_played_on
equal "$(picture)" "$first"
game_of 'draw_map(&my_meadow, 0, 0); draw_sprite(&my_coin, 0, 200, 100, 0)'
eventually shows_other_than "$first"
equal "$(grep -c "$first" hashes)" 0

proves 'it starts again for new art, and after a crash'
second=$(picture)
cp roms/robot.png roms/coin.png
eventually shows_other_than "$second"
game_of '*(volatile int *)0x70000000 = 1'
eventually said '^trap: store'
game_of 'draw_backdrop(0xf00); __builtin_puts("mended")'
eventually grep -q mended "$work/out"
