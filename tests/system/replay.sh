#!/usr/bin/env bash
# replay.sh SCRIPT PLAYER SIMULATE...: plays a script, whose last line is `# FRAMES=n`, on the desktop
# and on the RTL. It leaves the RTL's figures beside the script.
source tests/system/lib.sh
script=$1
report=${script%.txt}.report
replay=(INPUT="$script" "$(tail -1 "$script" | cut -c3-)")
SUBJECT=$(basename "$script" .txt)

proves "all ${replay[1]#*=} frames are the same on the RTL as on the desktop"
run "$2" "${replay[@]}" HASHES="$work/desktop"
run "${@:3}" "${replay[@]}" HASHES="$work/rtl" LOG="$work/log" REPORT="$report"
diff <(frames_of "$work/desktop") <(frames_of "$work/rtl") | head
(($(cut -d' ' -f2 "$work/rtl" | sort -u | wc -l) > 10)) # and the game did play

proves 'every picture at the pins is one of those frames, or black: none is half drawn'
black=$(head -c $((640 * 480 * 2)) /dev/zero | gzip | tail -c8 | od -An -N4 -tx4 | xargs)
equal "$(awk -v black="$black" 'NR == FNR { frames[$2]; next }
    $2 == "picture" && !($3 in frames) && $3 != black' "$work/rtl" "$work/log")" ''

proves "the slowest frame of play, of $(figure slowest_frame_cycles "$report") cycles, ends in blanking"
equal "$(figure late_frames "$report")" 0
(($(figure slowest_frame_cycles "$report") > 0))
(($(figure slowest_frame_cycles "$report") < $(figure blanking_cycles "$report")))

proves "the stack's peak, of $(figure stack_peak "$report") bytes, has room"
(($(figure stack_peak "$report") > 0))
(($(figure stack_peak "$report") < $(figure stack_room "$report")))
