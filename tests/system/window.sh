#!/usr/bin/env bash
# window.sh PROGRAMS GAME_ELF: the window, under Xvfb, with real key presses.
if [ -z "${SCREEN-}" ]; then
    SCREEN=$(mktemp -d)
    trap 'rm -r "$SCREEN"' EXIT
    export SCREEN
    xvfb-run -a -s "-screen 0 1600x1200x24 -fbdir $SCREEN" "$0" "$@"
    exit
fi
source tests/system/agreement.sh
programs=$(realpath "$1")
player=("$(realpath "${emulate[0]}")" ROM="$(realpath "${emulate[1]#ROM=}")" "${emulate[@]:2}")
card=("${player[@]}" ELF="$programs/card.elf" NAME=card)
scorer=("${player[@]}" ELF="$programs/scorer.elf")
game=("${player[@]}" ELF="$2")
export XDG_DATA_HOME=$work/data SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$work/speaker.raw
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# open COMMAND...: starts it, and waits until its window has the keyboard and has shown a frame.
open() {
    rm -f "$work/hashes"
    "$@" HASHES="$work/hashes" >"$work/out" 2>"$work/said" &
    running=$!
    eventually test -s "$work/hashes"
    window=$(xdotool search --sync --onlyvisible --name rvcade)
    xdotool windowfocus --sync "$window"
}

close() {
    xdotool key Escape
    wait "$running"
}

frames() { wc -l <"$work/hashes"; }
reached() { (($(frames) >= $1)); }
holds() { [ "$(tail -1 "$work/out" | cut -d' ' -f2)" = "$1" ]; }
titled() { [ "$(xdotool getwindowname "$window")" = "$1" ]; }

# colour_at X Y: of the window's pixel, from Xvfb's picture of the screen, which is an XWD file.
colour_at() {
    local file=$SCREEN/Xvfb_screen0 header X Y
    read -ra header < <(od -An -N100 -w100 -tu4 --endian=big "$file")
    eval "$(xdotool getwindowgeometry --shell "$window" | grep '^[XY]=')"
    od -An -j $((header[0] + 12 * header[19] + (Y + $2) * header[12] + 4 * (X + $1))) -N4 -tx4 "$file" | cut -c4-
}
shows() { [[ $(colour_at "$1" "$2") =~ $3 ]]; }

# press KEY BUTTONS
press() {
    xdotool keydown "$1"
    eventually holds "$2"
    xdotool keyup "$1"
    eventually holds 0000
}

# Its file appears only once every key before it has been obeyed.
screenshot() {
    xdotool key F12
    eventually test -e "$work/screenshot-$1.png"
}

proves 'the window opens at the largest whole-number scale that fits'
open env -C "$work" "${card[@]}" RECORD="$work/recording"
xdotool getwindowgeometry "$window" | grep -q 'Geometry: 1280x960'

proves 'each key presses its button, for both players'
for key in space:0001 x:0001 z:0002 Shift_L:0004 Return:0008 Up:0010 Down:0020 Left:0040 Right:0080 \
    w:0010 s:0020 a:0040 d:0080 m:0100 n:0200 u:0400 o:0800 i:1000 k:2000 j:4000 l:8000; do
    press "${key%:*}" "${key#*:}"
done

proves 'P pauses, the full stop plays one frame, and a tap in between is not lost'
xdotool key p
eventually titled 'rvcade: card (paused)'
paused_at=$(frames)
xdotool key z period
eventually reached $((paused_at + 1))
screenshot 1
equal "$(frames)" $((paused_at + 1))
holds 0002

proves 'Escape quits, and the recording replays every frame and the screenshot'
close
run "${card[@]}" INPUT="$work/recording" FRAMES="$(frames)" HASHES="$work/replayed" SHOT="$work/shot.png"
cmp "$work/hashes" "$work/replayed"
cmp "$work/screenshot-1.png" "$work/shot.png"

proves 'a window that is shrunk still shows the whole picture, out to its white border'
open "${card[@]}" SCALE=1 RECORD="$work/recording"
xdotool windowsize --sync "$window" 320 300
for place in '0 150' '319 150' '160 30' '160 269'; do
    # shellcheck disable=SC2086 # two words
    eventually shows $place '^[4-9a-f]'
done

proves 'F2 widens it, for video RAM and the palettes; F1 lays the meter over the picture'
xdotool key F2
eventually shows $((640 + 368 + 15 * 16 + 4)) $((22 + 2 * 16 + 4)) 00ff00 # palette 2, colour 15
xdotool key F1
eventually shows 4 454 33cc44 # the bar of cycles
xdotool key F1 F2
eventually shows 321 454 000000

proves 'Tab runs on, even in a pause'
xdotool key p
eventually titled 'rvcade: card (paused)'
xdotool keydown Tab
eventually reached $(($(frames) + 100))
xdotool keyup Tab key p

proves 'Backspace winds back to before a press, and the recording is of what was then played'
press Right 0080
eventually grep -q RIGHT "$work/recording"
is_forgotten() { ! grep -q RIGHT "$work/recording"; }
xdotool keydown BackSpace
eventually is_forgotten
xdotool keyup BackSpace
eventually titled 'rvcade: card'
press Left 0040
close
equal "$(grep -oE '[A-Z]+$' "$work/recording" | xargs)" LEFT
run "${card[@]}" INPUT="$work/recording" FRAMES="$(frames)" HASHES="$work/replayed"
cmp "$work/hashes" "$work/replayed"

proves 'a crash stays on the screen, and fails the run when the window is closed'
echo l >"$work/task"
open "${player[@]}" ELF="$programs/tasks.elf" UART="$work/task" SCALE=1
eventually titled 'rvcade: crashed'
eventually shows 2 2 000088
if close; then false; fi
grep -q '^trap: load from a bad address' "$work/said"

proves 'a program that shows a frame and then spins for ever still closes'
echo h >"$work/task"
open "${player[@]}" ELF="$programs/tasks.elf" UART="$work/task" SCALE=1
close

proves 'the title gives the rate of a game that is slow'
echo z >"$work/task"
open "${player[@]}" ELF="$programs/tasks.elf" UART="$work/task" SCALE=1
eventually titled 'rvcade: slow, 20 Hz'
close

proves 'a game starts at a key, and is heard'
open "${game[@]}" SCALE=1 RECORD="$work/recording"
eventually reached 20
xdotool key Return
eventually grep -q START "$work/recording"
eventually reached $(($(frames) + 30))
close
run "${game[@]}" FRAMES="$(frames)" HASHES="$work/idle"
[ "$(tail -1 "$work/idle")" != "$(tail -1 "$work/hashes")" ]
(($(tr -d '\0' <"$work/speaker.raw" | wc -c) > 1000))

proves "a score is in the user's data folder as soon as it would be in the flash, so a kill loses nothing"
open "${scorer[@]}" SCALE=1
eventually reached 60
{ kill -KILL "$running" && wait "$running"; } 2>/dev/null || true
run "${scorer[@]}" FRAMES=1 SAVE="$XDG_DATA_HOME/rvcade/scores.sav"
equal "$(<"$work/out")" 'best 1'

proves 'a run with FRAMES neither reads nor writes that file'
cp -r "$XDG_DATA_HOME" "$work/data_before"
run "${scorer[@]}" FRAMES=5
equal "$(<"$work/out")" 'best 0'
diff -r "$XDG_DATA_HOME" "$work/data_before"

proves "the RTL's window takes keys as well"
open "${simulate[@]}" ELF="$programs/card.elf" SHOW=1 SCALE=1
press Right 0080
close
