# shellcheck shell=bash
# Starts a game project on this checkout, and goes there, as a user would.
source tests/system/lib.sh
unset MAKEFLAGS MAKELEVEL MFLAGS
run tools/sdk/rvcade new "$work/game"
cd "$work/game" || exit

# game_of STATEMENTS: a game that does this in each frame.
game_of() {
    printf '%s\n' '#include <rvcade.h>' "int main(void) { console_start(&my_assets);
        for (;;) { frame_begin(); $1; frame_present(); } }" >src/game.c
}

# `make watch` with no window, which writes each frame's hash.
start_watching() {
    make watch SHOW=0 HASHES=hashes >"$work/out" 2>"$work/said" &
}
picture() { tail -n 1 hashes 2>/dev/null | cut -d' ' -f2; }
shows_other_than() {
    local now
    now=$(picture)
    [ "$now" ] && [ "$now" != "$1" ]
}
