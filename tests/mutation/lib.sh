# shellcheck shell=bash
# Given PLANT SEED, makes one copy of hw/ that holds all the faults, so that each bench is built once,
# and lists them in $out/faults.txt. The functions run a bench with one fault awake.
set -euo pipefail
here=tests/mutation
out=${1%/*}/$2
FAULT_COUNT=200

# A file that has not changed keeps its date, and one that hw/ no longer has goes.
mapfile -t rtl < <(find hw -name '*.sv' | sort)
find hw -type d -printf "$out/%p\0" | xargs -0 mkdir -p "$out/logs"
find "$out/hw" -name '*.sv' ! -name fault_pkg.sv -printf '%P\n' | while read -r file; do
    [ -e "hw/$file" ] || rm "$out/hw/$file"
done
cp -p $here/fault_pkg.sv "$out/hw"
"$1" "$2" $FAULT_COUNT $here/contracts.txt "$out" "${rtl[@]}" >"$out/faults.txt"

# build BENCH builds what that target needs, which is left in `needs`, and takes its commands from make.
build() {
    local goal board
    IFS=@ read -r goal board <<<"$1"
    local make=(make -s HW="$out/hw" ${board:+"BOARD=$board"})
    read -ra needs < <("${make[@]}" -npq "$goal" | sed -n "s/^$goal: //p" | tr -d '|')
    "${make[@]}" "${needs[@]}"
    "${make[@]}" -n "${needs[@]/#/--old-file=}" "$goal" |
        sed '/\\$/!a(($? == 0))' >"$out/$1.commands" # as in make, a line `a && b` fails if `a` does
}

# wake NUMBER SCRIPT fails if the bench does. The abort stops cmocka at its first failure.
wake() {
    FAULT=$1 CMOCKA_TEST_ABORT=1 bash -e -o pipefail "$2" >"$out/logs/$1" 2>&1 </dev/null
}
