#!/usr/bin/env bash
# contracts.sh PLANT SEED: wakes each fault of contracts.txt, and wants its assertion to stop a bench.
source tests/mutation/lib.sh

# Lines of NUMBER ASSERTION BENCH.
awk 'FNR == NR { number = $1; sub(/^[^ ]* /, ""); sub(/^\+/, "", number); numbers[$0] = number; next }
    /^[a-z]/ && NF == 2 { assertion = $0 }
    sub(/^ +hw/, "hw") {
        if ($0 in numbers) print numbers[$0], assertion
        else { printf "%s:%d: the RTL has no place for this fault\n", FILENAME, FNR >"/dev/stderr"; failed = 1 }
    }
    END { exit failed }' "$out/faults.txt" $here/contracts.txt >"$out/contracts"

mapfile -t benches < <(cut -d' ' -f3 "$out/contracts" | sort -u)
for bench in "${benches[@]}"; do
    build "$bench"
done

silent=0
while read -r number assertion bench; do
    if wake "$number" "$out/$bench.commands" || ! grep -q "Assertion failed in .*\.$assertion:" "$out/logs/$number"; then
        echo "SILENT  $assertion; see $out/logs/$number"
        silent=1
    else
        echo "fires   $assertion"
    fi
done <"$out/contracts"
exit $silent
