#!/usr/bin/env bash
# A game is a folder: what adding, removing and outgrowing one does to the launcher.
source tests/commands/lib.sh
launcher=build/basys3/fw/launcher.elf
rm -r fw/games/*

# new_game NAME POINTS: each has a function and a variable of the same names as the others'.
new_game() {
    mkdir -p "fw/games/$1/more"
    echo "int speed = $2; int player_move(void) { return speed; }" >"fw/games/$1/more/player.c"
    cat >"fw/games/$1/game.c" <<TEXT
#include <rvcade.h>
#include <stdio.h>
typedef struct { Round round; } State;
int player_move(void);
static void $1_start(State *s) {}
static void $1_update(State *s, const Input *i) {}
static void $1_draw(const State *s) {}
static Buttons $1_autoplay(const State *s) { return 0; }
__attribute__((constructor)) static void hello(void) { printf("$1 %d\n", player_move()); }
GAME($1, State, .id = "$1", .title = "$1", .help = "", .assets = &$1_assets);
TEXT
    cp -R roms/examples "roms/$1"
}
play() { run make play FRAMES=1 "$@"; }
holds() { riscv64-unknown-elf-nm $launcher | awk '$2 ~ /[A-Z]/ { print $3 }' | grep -E "$1" | xargs; }

proves 'two games may use the same names, and only their entries are visible'
new_game alpha 1
new_game beta 2
play
equal "$(sort "$work/out" | xargs)" 'alpha 1 beta 2'
equal "$(holds 'player_move|speed|^alpha|^beta')" 'alpha_game beta_game'
play CHECKED=1
equal "$(sort "$work/out" | xargs)" 'alpha 1 beta 2'

proves 'a removed game leaves the launcher'
rm -r fw/games/beta
play
equal "$(<"$work/out")" 'alpha 1'
equal "$(holds '^alpha|^beta')" alpha_game

proves 'source in another language is refused by name'
for file in x.cpp y.S more/z.cc; do
    touch fw/games/alpha/$file
    refused "fw/games/alpha/$file is not built, since programs are in C" make play
    rm fw/games/alpha/$file
done

proves 'a program that is too large has its largest parts listed'
echo 'char huge[99000], large[40000]; __attribute__((constructor)) static void use(void) {
    __asm__("" :: "r"(huge), "r"(large)); }' >fw/games/alpha/big.c
if run make $launcher; then false; fi
grep -q 'launcher: needs [0-9]* bytes of RAM' "$work/said"
equal "$(grep -m 2 LARGEST "$work/said" | xargs)" 'LARGEST 99000 huge (variable) LARGEST 40000 large (variable)'

proves 'a program is built for speed where it fits, and for size where it must'
mkdir fw/examples/tight
for bytes in 1000:1 200000:0; do
    cat >fw/examples/tight/main.c <<TEXT
#ifndef __OPTIMIZE_SIZE__
enum { FOR_SPEED = 1 };
#else
enum { FOR_SPEED = 0 };
#endif
#include <stdio.h>
volatile char room[1 + FOR_SPEED * ${bytes%:*}];
int main(void) { return room[0] + !printf("%d\n", FOR_SPEED); }
TEXT
    run make -s play GAME=tight CYCLES=1000000
    equal "$(<"$work/out")" "${bytes#*:}"
done
