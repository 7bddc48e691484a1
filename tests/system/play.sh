#!/usr/bin/env bash
# play.sh PROGRAMS GAME: `make play` without a window, and what it refuses.
source tests/system/agreement.sh
programs=$1
program() { "${emulate[@]}" ELF="$programs/$1.elf" "${@:2}"; }
play=(make -s play GAME="$2")

proves 'make play writes each file that it is asked for, wherever that is'
odd="$work/it's a \$folder"
mkdir "$odd"
printf '%s\n' '# a game' '12 start' '13' '20 right a pad2 b' >"$odd/in"
run "${play[@]}" FRAMES=60 INPUT="$odd/in" RECORD="$odd/out" SHOT="$odd/shot" WAV="$odd/wav" HASHES="$odd/hashes"
equal "$(grep -v '#' "$odd/out" | xargs)" '12 START 13 20 RIGHT A PAD2 B'
equal "$(frames_of "$odd/hashes" | wc -l)" 60
equal "$(od -An -j16 -N8 -tx1 "$odd/shot" | xargs)" '00 00 02 80 00 00 01 e0'

proves 'a WAV holds a second of sound for 60 frames, and says so'
read -r rate _ _ _ bytes < <(od -An -j24 -N20 -w20 -tu4 "$odd/wav")
equal "$rate $((bytes + 44))" "48828 $(wc -c <"$odd/wav")"
read -r _ _ cycles _ < <(grep '^60 frames' "$work/said") # with the pictures that loading takes
((bytes / 2 > rate * 59 / 60 && (bytes / 2 - cycles / 1024) ** 2 < 9))
(($(tail -c +45 "$odd/wav" | tr -d '\0' | wc -c) > rate / 2))

proves 'compile_commands.json knows how the game is compiled'
grep -q "\"file\": \"fw/games/$2/.*RVCADE_ASSETS=\\\\\"assets/$2.h" "$BUILD/compile_commands.json"

proves 'the desktop names the first line that is over the sprite budget'
run program overflow FRAMES=3
equal "$(grep -c budget "$work/said")" 1
grep -q '^frame 2: line 100 is over the sprite budget' "$work/said"

proves 'a bad script line is named'
bad_script() {
    printf '%b' "$2" >"$work/in.txt"
    refused "$1" program card FRAMES=1 INPUT="$work/in.txt"
}
bad_script "in.txt:3: 'JUMP' is not a button" '1 A\n\n2 JUMP\n'
bad_script 'in.txt:2: frame 3 comes after frame 5' '5 A\n3 B\n'
bad_script 'in.txt:1: the frame must be a whole number' 'A 5\n'
bad_script 'in.txt:1: the frame must be a whole number' '99999999999999999999 A\n'

proves 'a missing file, an unknown name or a bad number is named'
refused 'nowhere.txt.*No such file' "${play[@]}" FRAMES=1 INPUT=nowhere.txt
refused 'nowhere/a.png: cannot write' program card FRAMES=1 SHOT="$work/nowhere/a.png"
refused "no game called 'pong'" make play GAME=pong
refused 'no BOARD=zedboard' make play BOARD=zedboard
refused "FRAMES must be a whole number.*'ten'" program card FRAMES=ten
refused "'FRAME=1' is not an option" program card FRAME=1
if run program overflow FRAMES=4; then false; fi
grep -q 'ended after 3 frames, before FRAMES=4' "$work/said"

proves 'no output may overwrite the script, nor may a save file overwrite anything else'
refused 'RECORD would overwrite INPUT' program card FRAMES=1 INPUT="$odd/in" RECORD="$odd/in"
run program scorer FRAMES=20 SAVE="$odd/in"
grep -q 'games will not be saved: .* not a save file' "$work/said"
equal "$(wc -l <"$odd/in")" 4

proves 'a score that is still being saved at the last frame is kept'
run program scorer FRAMES=1 SAVE="$work/save"
run program scorer FRAMES=1 SAVE="$work/save"
equal "$(<"$work/out")" 'best 1'

proves 'a save that fails is reported once, and the game plays on'
run program scorer FRAMES=40 SAVE="$work/nowhere/x.sav" HASHES="$work/hashes"
equal "$(grep -c 'x.sav: scores and games will not be saved: No such file' "$work/said")" 1
grep -q '^39 ' "$work/hashes"

proves 'it reads the UART, and a status or the limit fails the run'
task() { echo "$1" >"$work/task" && program tasks SHOW=0 UART="$work/task" "${@:2}"; }
run task eUart
equal "$(<"$work/out")" uART
refused 'ended with status 7' task 7
refused 'still running after CYCLES=100000$' task x CYCLES=100000

proves 'a program that draws with no window and no end is told how to get one'
"${emulate[@]}" ELF="$programs/card.elf" SHOW=0 >/dev/null 2>"$work/said" &
eventually grep -q 'SHOW=1 opens one' "$work/said"
kill $!
wait $! || true

proves "a program loads through the pseudo-terminal, and the board's ROM starts it"
"${emulate[@]}" ELF="$programs/tasks.elf" SHOW=0 PTY="$work/port" HASHES="$work/loaded" 2>"$work/said" &
eventually test -e "$work/port"
timeout 300 make -s load GAME="$2" PORT="$work/port" TIMEOUT=60000 >/dev/null 2>&1
eventually grep -q '^20 ' "$work/loaded"
equal "$(frames_of "$work/loaded" | head -n 12)" "$(frames_of "$odd/hashes" | head -n 12)"
