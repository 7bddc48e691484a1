#!/usr/bin/env bash
# slow.sh ELF: programs/slow.c, whose frames 10 to 16 outlast blanking.
source tests/system/agreement.sh
printf '%s\n' '9 UP' '11 A' '12 B' '14' '17 LEFT' '18 DOWN' '19' >"$work/script"

proves 'frames that outlast blanking are the same in the emulator as on the RTL'
agrees ELF="$1" INPUT="$work/script" FRAMES=22
succeeded
(($(figure late_frames "$work/rtl.report") >= 7))

proves 'none of them tears, and after one repeated picture they keep to 60 Hz'
equal "$(awk 'NR == FNR { frame[$2] = $1; next }
    $2 == "picture" && ($3 in frame || shown) { shown = 1; print $3 in frame ? frame[$3] : "torn" }' \
    "$work/rtl.hashes" "$work/rtl.log" | xargs)" "$(echo {0..9} 9 {10..21})"
