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
    if [[ $EMULATE != *' CACHE_BYTES=0 '* ]]; then
        agrees_behind_a_cache
        return
    fi
    # Scanned digits take a picture to change.
    paste -d'[' "$work"/{emulator,rtl}.log | awk -F'[' -v most="${PICTURE_DELAY:-0}" '/picture/ {
        if ($3 - $1 < 0 || $3 - $1 > most || ($2 == digits && $2 != $4)) { print $0; exit 1 }
        digits = $2 }' >&2
    for kind in trace log hashes report summary; do
        diff <(comparable "$work/emulator.$kind") <(comparable "$work/rtl.$kind") >"$work/difference" ||
            { head -n 6 "$work/difference" >&2 && false; }
    done
    test -s "$work/rtl.trace"
}

# There the emulator promises the same frames and ending, and each count of cycles to within 5%.
agrees_behind_a_cache() {
    diff <(frames_of "$work/emulator.hashes") <(frames_of "$work/rtl.hashes") >&2
    equal "$(tail -n 1 "$work/emulator.summary")" "$(tail -n 1 "$work/rtl.summary")"
    paste "$work"/{emulator,rtl}.report |
        awk '$1 ~ /cycles/ && ($2 < 0.95 * $4 || $2 > 1.05 * $4) { print; exit 1 }' >&2
}

comparable() {
    local delayed='s/^[0-9]+ picture//; /^cycles /d'
    ((${PICTURE_DELAY:-0})) || delayed=''
    sed -E "s/ digits .*//; $delayed" "$1"
}

succeeded() { equal "$(tail -n 1 "$work/rtl.summary")" 'status 0'; }
