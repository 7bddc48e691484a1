#!/usr/bin/env bash
# sweep.sh STEP ELF CONSOLE...: programs/sweep.c in frames of many lengths, STEP cycles apart where
# it matters. With a STEP under 1000, it also tries what takes many frames.
source tests/system/lib.sh
step=$1 elf=$2
console=("${@:3}")
ONLY_SPRITES=1 FEW_CHANGES=2 MOST_CHANGES=3 EFFECTS=4
PROMISE=830000
FEW_WRITING=4500 # more than video_present takes for the few changes

# play CHANGES LENGTH...: sets `seen` to a letter for each picture after the program's two samples:
# n is the next frame, r the last one again, b black, and X anything else, such as half changed.
play() {
    printf '%s\n' "${ZEROS-}$1" "${AFTERWARDS:-0}" "${HANDLER:-0}" "${@:2}" 0 >"$work/plan"
    run "${console[@]}" ELF="$elf" UART="$work/plan" FRAMES=$(($# + 1)) LOG="$work/log" \
        HASHES="$work/hashes" REPORT="$work/report"
    seen=$(awk 'NR == FNR { if ($1 == "black") black = $2; if ($1 == "0") due = $2; if ($1 == "1") last = $2; next }
        $2 != "picture" { next }
        !begun { begun = $3 "" == last && last != due ""; next }
        $3 "" == due { printf "n"; due = last; last = $3; next }
        { printf $3 "" == last ? "r" : $3 "" == black ? "b" : "X" }' "$work/hashes" "$work/log")
    seen_frames=${seen//[^n]/}
    equal "${#seen_frames}" $(($# - 1))
}

saw() { [[ $seen =~ ^$1$ ]] || equal "$seen" "$1"; }
measured() { figure "$1" "$work/report"; }

# across CHANGES FIRST_LENGTH: from frames that fit blanking to frames that do not, and back.
across() {
    mapfile -t lengths < <(seq "$2" "$step" $((blanking + step)))
    play "$1" "${lengths[@]}" 1 1
    saw 'n+rn+' # falling behind must repeat one picture
    # Those from there on are late, and the first short one. The last is on time again.
    late=${seen#*r}
    equal "$(measured late_frames) $(measured slow_frames)" "$((${#late} - 1)) 0"
}

if [[ $* != *' CACHE_BYTES=0 '* ]]; then
    proves 'behind a cache no picture is half changed, wherever in blanking its frame ends'
    ZEROS=$(printf %01000d 0) # to be lost while the program starts
    mapfile -t lengths < <(seq 760000 "$step" 840000)
    for changes in $MOST_CHANGES $FEW_CHANGES; do
        play "$changes" "${lengths[@]}"
        # The most changes outlast a short blanking, and are then a load.
        if [[ $* == *1280x800* && $changes == "$MOST_CHANGES" ]]; then saw '[nrb]+'; else saw '[nr]+'; fi
    done
    exit
fi

proves "a frame of $PROMISE cycles that changes 256 colours, 1,200 cells and both waves keeps 60 Hz"
play $MOST_CHANGES 1 812000
blanking=$(measured blanking_cycles)
longest=$((812000 + PROMISE - $(measured slowest_frame_cycles) + 25)) # a turn of the program's loop
play $MOST_CHANGES "$longest" "$longest" "$longest"
saw 'rnnn'
(($(measured slowest_frame_cycles) >= PROMISE))

proves 'frames that end on either side of the end of blanking are new and whole, with changes'
across $FEW_CHANGES $((blanking - FEW_WRITING))
proves 'and without'
across $ONLY_SPRITES $((blanking - 1000))

((step < 1000)) || exit 0

proves 'so are those of every length up to the longest'
mapfile -t lengths < <(seq 200000 $((step * 100)) "$longest" && seq $((longest - 20 * step)) "$step" "$longest")
play $MOST_CHANGES "${lengths[@]}"
saw 'rn+'

proves 'longer frames repeat pictures, but each is whole'
mapfile -t lengths < <(seq "$longest" "$step" $((longest + 12000)))
play $MOST_CHANGES "${lengths[@]}"
saw 'rn+(r+n+)+'

proves 'so is each of those with a canvas, a table of lines, a fade and second colours'
mapfile -t lengths < <(seq $((longest - 2000)) $((4 * step)) $((longest + 22000)))
play $EFFECTS "${lengths[@]}"
saw 'rn+(r+n+)+'

proves 'long and short frames in turn fall behind twice, and then keep 60 Hz'
play $FEW_CHANGES 1 500000 1 1 500000 1 1 500000 1 1 1 500000
saw 'nrnnnrn+'
play $FEW_CHANGES 500000 1 500000 1 500000 1
saw 'rnnrn+'
equal "$(measured slow_frames)" 0

proves 'work between one frame and the next may run into blanking'
AFTERWARDS=808000 play $FEW_CHANGES 1 1 1 1
saw 'n+'

proves 'interrupts spoil no picture, wherever they come'
mapfile -t lengths < <(seq $((longest - 20000)) $((3 * step)) $((longest + 6000)))
HANDLER=3000 play $MOST_CHANGES "${lengths[@]}"
saw '[nr]+'
mapfile -t lengths < <(seq $((blanking - 12000)) $((3 * step)) "$blanking")
HANDLER=3000 play $FEW_CHANGES "${lengths[@]}"
saw 'n+r(n+r)?n+' # they make the frames' lengths vary
