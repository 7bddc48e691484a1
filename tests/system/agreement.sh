# shellcheck shell=bash
# Holds the emulator to the RTL. EMULATE and SIMULATE are the commands that run them.
source tests/system/lib.sh
read -ra emulate <<<"${EMULATE:?}"
read -ra simulate <<<"${SIMULATE:?}"

# run_into NAME COMMAND...: leaves all that a run can say in $work/NAME.*, less its speed.
run_into() {
    local at=$work/$1 status=0
    run "${@:2}" SHOW=0 PROFILE=1 TRACE="$at.trace" LOG="$at.log" HASHES="$at.hashes" REPORT="$at.report" || status=$?
    sed -i /^cpu_seconds/d "$at.report"
    { grep -vE '^frame [0-9]|frames/s$' "$work/said" || true; echo "status $status"; } >"$at.summary"
}

# agrees OPTION...: the two make the same register writes, sound samples, pictures and readings of
# the pads, on the same clocks, and give the same figures and profile. Where a board's DAC or DVI
# output delays the picture, PICTURE_DELAY is the most clocks by which it may come later at the pins.
agrees() {
    local kind
    run_into emulator "${emulate[@]}" "$@"
    run_into rtl "${simulate[@]}" "$@"
    paste -d' ' "$work"/{emulator,rtl}.log | awk -v most="${PICTURE_DELAY:-0}" '$2 == "picture" {
        for (i = NF; $i != "picture"; i--); late = $(i - 1) - $1
        if (late < 0 || late > most) { print "a picture is", late, "clocks later:", $0; exit 1 } }' >&2
    for kind in trace log hashes report summary; do
        diff <(comparable "$work/emulator.$kind") <(comparable "$work/rtl.$kind") >"$work/difference" ||
            { head -n 6 "$work/difference" >&2 && false; }
    done
    test -s "$work/rtl.trace"
}

comparable() {
    if ((${PICTURE_DELAY:-0})); then sed -E 's/^[0-9]+ picture//; /^cycles /d' "$1"; else cat "$1"; fi
}

succeeded() { equal "$(tail -n 1 "$work/rtl.summary")" 'status 0'; }
