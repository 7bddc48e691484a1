#!/usr/bin/env bash
# project.sh ARCHIVE: unpacks the SDK far from the checkout, makes a project, follows the tutorial,
# and makes a beginner's mistakes.
source tests/system/lib.sh
source tests/sdk/tutorial.sh
checkout=$PWD
tar -xzf "$1" -C "$work"
sdk=$work/rvcade/lib/rvcade
PATH=$work/rvcade/bin:$PATH
unset MAKEFLAGS MAKELEVEL
cd "$work"
touch unpacked

id_of() { grep '^GAME_ID' "$1/Makefile"; }
# fails_saying PATTERN COMMAND...: as `refused`, for when there is more than one line.
fails_saying() { ! run "${@:2}" && grep -qE -- "$1" "$work/said"; }

proves 'rvcade plays the arcade'
run rvcade FRAMES=2 SHOT=arcade.png
[ -s arcade.png ]

proves 'installing again keeps the desktop scores, which may be under the same prefix'
mkdir -p home/share/rvcade
echo best >home/share/rvcade/scores.sav
for _ in 1 2; do
    run env -C "$sdk" tools/sdk/install.sh arcade "$work/home"
done
equal "$(<home/share/rvcade/scores.sav)" best
[ -x home/bin/rvcade ]

proves 'each project has its own id, and none overwrites anything'
run rvcade new hopper
run rvcade new other/hopper
[ "$(id_of hopper)" != "$(id_of other/hopper)" ]
refused 'not an empty folder' rvcade new hopper

proves 'where a path with spaces cannot work, that is said'
refused 'without spaces' rvcade new 'my game'
mv other/hopper 'my game'
refused 'without spaces' make -s -C 'my game' play
cp -R rvcade 'my sdk'
refused 'install rvcade in a path without spaces' 'my sdk/bin/rvcade' new third
refused 'move the checkout' make -s -C 'my sdk/lib/rvcade' test-fw
refused 'BUILD without spaces' make -s -C "$sdk" clean BUILD="$work/a $work/b"
cd hopper
touch 'src/game copy.c'
refused "src/game copy.c'; rename it" make play
rm 'src/game copy.c'

proves "a project offers its own commands, and none that would change the SDK"
run make
grep -q 'unit tests in tests/' ../out
refused "no command 'format'" make format

proves 'a new project plays and passes its tests, after clean, with jobs of its own choosing'
printf '9 START\n10 RIGHT\n40 RIGHT A\n' >'my input.txt'
play() { run make play FRAMES=60 INPUT='my input.txt' HASHES=desktop.txt "$@"; }
mkdir -p build/host && touch build/host/old
play -j2 clean test
[ ! -e build/host/old ]
grep -q a_coin_scores_ten ../out
equal "$(grep -c warning ../said)" 0
grep -q 'hopper/src/game.c' build/compile_commands.json
grep -q 'hopper/tests/game_test.c' build/compile_commands.json

proves 'an exported board project goes in build/'
before=$(ls)
mkdir "$work/mocks" && cp "$checkout/tests/boards/mock_tool.sh" "$work/mocks/yosys" # tests/boards runs the real one
CALLS=/dev/null PATH=$work/mocks:$PATH run make project
[ -s build/basys3/project/rtl/firmware.mem ]
equal "$(ls)" "$before"

proves "each step of the tutorial's second part builds without a warning, and changes the game"
mkdir ../kept && mv src roms tests ../kept
follow_part_two

proves 'it builds the quest example, passes its tests, and is played to its end'
play_part_two
rm -r src roms tests && mv ../kept/* .

proves "so does each step of the first part"
follow "$sdk/docs/tutorial.md" play
run make test
grep -q 'OK.*hopping_right_reaches_the_goal' ../out

proves 'its game is won on the console'
{ echo '9 START' && seq -f '%g RIGHT A' 10 2 600 && seq -f '%g RIGHT' 11 2 600; } | sort -n >../hops.txt
is_won_by ../hops.txt

proves "the tutorial's game is the same on the RTL"
run make sim FRAMES=14 INPUT='my input.txt' HASHES=rtl.txt
frames_of desktop.txt | sed -n 1,14p | cmp - <(frames_of rtl.txt)

proves 'SRC may list several files of the project'
echo 'int other(void); int main(void) { return other(); }' >a.c
echo 'int other(void) { return 0; }' >b.c
run make sim SRC='a.c b.c' CYCLES=100000

proves 'a project must fit in RAM, with the files in the folders of src/'
mkdir src/more
echo 'volatile char big[130000]; __attribute__((constructor)) static void use(void) { big[1] = 1; }' >src/more/big.c
fails_saying 131072 make play BOARD=nexys3 FRAMES=1
rm -r src/more

proves 'a deleted file leaves the program'
echo '__attribute__((constructor)) static void mark(void) { __builtin_puts("extra"); }' >src/extra.c
play
grep -q extra ../out
rm src/extra.c
play
equal "$(<../out)" ''

proves 'the program runs in the project, where its screenshots then go'
echo 'int system(const char *); __attribute__((constructor)) static void where(void) { system("pwd -P"); }' >src/where.c
play CHECKED=1
equal "$(<../out)" "$(pwd -P)"

proves 'each misuse of the engine is explained, on the console as on the host'
rm src/*
refused 'no C file' make play
cp "$checkout/tests/sdk/mistakes.c" src
echo 'tiles.png tileset 8' >>roms/art.txt
echo 'CFLAGS += -DTILESET' >>Makefile
echo none >mistake
play CHECKED=1 <mistake
on_host() { build/checked/play/my FRAMES=3 <<<"$1"; }
mistaken() { echo "$1" >mistake && make -s play UART=mistake FRAMES=3; }
ulimit -c 0
while read -r mistake reason; do
    fails_saying "^crash: $reason" on_host "$mistake"
    if run mistaken "$mistake"; then false; fi
    grep -qE "^crash: $reason" ../out
done <<'TABLE'
frame the 16x16 sheet has no frame -1; its last is 2
recolour the 32x32 sheet has no recolouring 2; art.txt gives it 1$
mask mask_of: the sheet needs .mask.
grid the map has no grid
assets no art is loaded
tile draw_tile: .*draw_map
tileset draw_tile: .* use .tileset 16.
TABLE
fails_saying '^warning: main, .* reads through a null pointer' mistaken null
fails_saying 'mistakes.c:[0-9]+.*null pointer' on_host null

proves 'the desktop says once that sprites past the 512th are left out, and only then'
run mistaken none
equal "$(grep -cE '^(frame [0-9]|warning)' ../said)" 0
run mistaken sprites
equal "$(grep '^frame [0-9]' ../said | cut -d, -f1)" 'frame 1: there are more than 512 sprites'

proves 'nothing is written into the SDK, which may be read-only'
equal "$(find "$sdk" -newer ../unpacked)" ''

proves 'a project finds a moved SDK on the PATH, or says how to, and builds afresh'
mv "$work/rvcade" "$work/moved"
PATH=$(dirname "$(command -v make)"):/bin refused 'cannot find rvcade' make play
PATH=$work/moved/bin:$PATH
run make build/gen/regs.h
[ ! -e build/host/emulator ]

proves 'so does a moved project'
mkdir -p build/host && touch build/host/old
mv "$work/hopper" "$work/jumper"
cd "$work/jumper"
run make build/gen/regs.h
[ ! -e build/host/old ]

proves 'in a checkout too, the goals beside clean come after it'
run make -C "$checkout" BUILD="$PWD/build" clean "$PWD/build/gen/regs.h"
[ -s build/gen/regs.h ]
[ ! -e build/origin ]
