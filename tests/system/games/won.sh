#!/usr/bin/env bash
# won.sh SCRIPT IMAGES GAME PLACE: a built-in game from its title to its ending, in the launcher and alone.
source tests/system/agreement.sh
SUBJECT=$3
first=$((12 + 2 * $4)) frames=$(tail -1 "$1" | cut -d= -f2)
{
    for ((frame = 11; frame < first - 1; frame += 2)); do printf '%s\n' "$frame RIGHT" $((frame + 1)); done
    printf '%s\n' "$((first - 1)) A" "$first"
    awk -v first="$first" '/^[0-9]/ { $1 += first; print }' "$1"
} >"$work/script"
run "${emulate[@]}" ELF="$2/$3.elf" INPUT="$1" FRAMES="$frames" HASHES="$work/alone"
run "${emulate[@]}" ELF="$2/launcher.elf" INPUT="$work/script" FRAMES=$((first + frames)) HASHES="$work/within" REPORT="$work/report"

# The pictures from a frame on, with each run of black ones as one.
pictures() {
    awk -v first="$2" -v black="$(black_hash)" '$1 == first "" { on = 1 } on && ($2 != black || last != black) { print $2 } { last = $2 }' "$work/$1"
}

proves 'the launcher shows the same pictures, and each on time'
cmp <(pictures alone 13) <(pictures within $((first + 13))) # after the load that Start brings
equal "$(figure late_frames "$work/report")" 0

proves "the stack's peak, of $(figure stack_peak "$work/report") bytes, is within the launcher's share"
(($(figure stack_peak "$work/report") < $(riscv64-unknown-elf-nm -t d "$2/launcher.elf" | awk '$3 == "__stack_bytes" { print $1 + 0 }')))
