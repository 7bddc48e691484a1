#!/usr/bin/env bash
# Cartridges in a game project.
rvcade=$PWD/tools/sdk/rvcade
source tests/system/project_lib.sh

proves "make cart gives one file, with the game's title and the project's id"
run make cart
grep -aq 'Coin Shower' build/my.rvc
equal "$(dd if=build/my.rvc bs=1 skip=48 count=32 status=none | tr -d '\0')" "$(sed -n 's/^GAME_ID := //p' Makefile)"

proves 'it plays from the project, and by the rvcade command, as the game does'
cp build/my.rvc 'a gift.rvc'
run make play FRAMES=20 HASHES=game
run make play CART='a gift.rvc' FRAMES=20 HASHES=cart
diff game cart
run "$rvcade" 'a gift.rvc' FRAMES=20 HASHES="$PWD/command"
diff game command
run make web CART='a gift.rvc'
grep -q '^<title>Coin Shower</title>' 'build/a gift.html'

proves 'a file of a mebibyte in roms/ stays in the cartridge, and is read to its last byte'
seq -w 0 149999 >roms/story.txt
cat >src/game.c <<'C'
#include <rvcade.h>
#include <stdio.h>
int main(void) {
    char line[100] = "";
    console_start(&my_assets);
    size_t got = rom_file_read(&my_story_txt, my_story_txt.size - 7, line, sizeof line);
    printf("%d %d %s", (int)got, (int)rom_file_read(&my_story_txt, -1u, line, 1), line);
}
C
for how in CYCLES=50000000 'CHECKED=1 SHOW=0'; do
    # shellcheck disable=SC2086 # one or two settings
    run make -s play $how
    equal "$(<"$work/out")" '7 0 149999'
done
run make cart
(($(wc -c <build/my.rvc) > 1050000))

proves 'an edit of its C changes none of its data'
data() { tail -c "$(od -An -j36 -N4 -tu4 build/my.rvc | xargs)" build/my.rvc | cksum; }
before=$(data)
sed -i 's/printf(/puts("Hello"), &/' src/game.c
run make cart
grep -aq Hello build/my.rvc
equal "$(data)" "$before"

proves 'a bitstream cannot hold it'
refused 'my: its data stays in its cartridge' make build/basys3/fw/my.hex

proves 'clean deletes the cartridge, and no other'
mv 'a gift.rvc' build
run make clean
equal "$(find build -type f)" 'build/a gift.rvc'
