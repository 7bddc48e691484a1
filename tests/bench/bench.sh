#!/usr/bin/env bash
# bench.sh TARGETS JSON CHOSEN PART...: has make measure the chosen parts afresh, or all of them, and
# reports. A part is a file NAME.txt, and CHOSEN is some of the names. They run one at a time, since
# some of them time the clock. It fails if a part does, or if a target is missed.
set -euo pipefail
targets=$1 json=$2
read -ra chosen <<<"$3"
shift 3
names=("${@##*/}")
names=("${names[@]%.txt}")

for name in "${chosen[@]}"; do
    [[ " ${names[*]} " == *" $name "* ]] && continue
    echo "rvcade: there is no part $name; choose PARTS from: ${names[*]}" >&2
    exit 2
done

rm -f "$json"
fresh=() stale=() failed=()
for part; do
    name=$(basename "$part" .txt)
    if ((${#chosen[@]})) && [[ " ${chosen[*]} " != *" $name "* ]]; then
        [ ! -s "$part" ] || stale+=("stale=$(date -r "$part" '+%F %R')" "$part")
    elif rm -f "$part" && "${MAKE:-make}" "$part" && [ -s "$part" ]; then
        fresh+=("$part")
    else
        rm -f "$part"
        failed+=("$name")
    fi
done

status=0
mkdir -p "$(dirname "$json")"
awk -v json="$json" -v whole=$((${#chosen[@]} == 0)) -f "${0%/*}/report.awk" \
    "$targets" "${fresh[@]}" "${stale[@]}" || status=1
if ((${#failed[@]})); then
    echo "rvcade: these parts could not be measured: ${failed[*]}" >&2
    status=1
fi
exit $status
