#!/usr/bin/env bash
# debug.sh GAME: gdb and the sanitizers on the desktop build.
source tests/system/lib.sh
echo '12 START' >"$work/script"
play=(make -s play GAME="$1" INPUT="$work/script" FRAMES=20)

proves 'gdb stops in the rules, with nothing optimised away'
printf '%s\n' 'set width 0' "break $1_update" run 'print *input' 'info args' kill quit | run "${play[@]}" DEBUG=1
grep -q "Breakpoint 1, $1_update .*fw/games/$1/" "$work/out"
grep -q 'held = 8' "$work/out"
equal "$(grep -c 'optimized out' "$work/out")" 0

proves 'the game plays the same under the sanitizers'
run "${play[@]}" HASHES="$work/plain"
run "${play[@]}" HASHES="$work/checked" CHECKED=1
cmp <(frames_of "$work/plain") <(frames_of "$work/checked")
nm "$BUILD/checked/play/$1" | grep __asan_ >/dev/null
