#!/usr/bin/env bash
# replay.sh SCRIPT ELF: plays a script, whose last line is `# FRAMES=n`, in the emulator and on the RTL.
source tests/system/agreement.sh
frames=$(tail -1 "$1" | cut -c3-) report=$work/rtl.report
SUBJECT=$(basename "$1" .txt)

proves "for all ${frames#*=} frames, the emulator agrees with the RTL"
agrees ELF="$2" INPUT="$1" "$frames"
succeeded
(($(cut -d' ' -f2 "$work/rtl.hashes" | sort -u | wc -l) > 10)) # and the game did play

proves 'every picture at the pins is one of those frames, or black: none is half drawn'
equal "$(awk -v black="$(black_hash)" 'NR == FNR { frames[$2]; next }
    $2 == "picture" && !($3 in frames) && $3 != black' "$work/rtl.hashes" "$work/rtl.log")" ''

proves "the slowest frame of play, of $(figure slowest_frame_cycles "$report") cycles, ends in blanking"
equal "$(figure late_frames "$report")" 0
(($(figure slowest_frame_cycles "$report") > 0))
(($(figure slowest_frame_cycles "$report") < $(figure blanking_cycles "$report")))

proves "the stack's peak, of $(figure stack_peak "$report") bytes, has room"
(($(figure stack_peak "$report") > 0))
(($(figure stack_peak "$report") < $(figure stack_room "$report")))
