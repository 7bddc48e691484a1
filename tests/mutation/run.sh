#!/usr/bin/env bash
# run.sh PLANT SEED [PATTERN]: wakes each fault in turn, and runs benches until one fails. Without a
# pattern, it passes over the faults in harmless.txt and wants 95% of the rest caught.
source tests/mutation/lib.sh
pattern=${3-}
LEAST_PERCENT=95

# The benches that a file's faults meet.
benches_for() {
    awk -v file="$1" '/^test/ && file ~ $2 && !seen[$1]++ { print $1 }' $here/benches.txt
}

# Builds a bench, and sees that it passes with every fault asleep. With one awake, a process that takes
# three times as long as they all did has hung. A rerun of some faults trusts the last check, unless
# the bench has been built since.
prepare() {
    local script=$out/$1.sh seconds TIMEFORMAT='%U %S'
    build "$1"
    [[ $pattern && -e $script && ! $(find "${needs[@]}" -newer "$script") ]] && return

    echo "  NO FAULT  $1" >&2
    seconds=$({ time wake 0 "$out/$1.commands"; } 2>&1) || { cat "$out/logs/0" >&2 && false; }
    awk '{ printf "ulimit -S -c 0 -t %d\n", 3 * ($1 + $2) + 1.2 }' <<<"$seconds" |
        cat - "$out/$1.commands" >"$script"
}

# try "NUMBER FILE: CHANGE" prints its outcome.
try() {
    local number file bench
    read -r number file _ <<<"$1"
    for bench in $(benches_for "$file"); do
        if ! wake "$number" "$out/$bench.sh"; then
            grep -q 'CPU time limit' "$out/logs/$number" && echo "hung $bench $1" || echo "caught $bench $1"
            return
        fi
    done
    echo "MISSED - $1"
}

grep '^hw/' $here/harmless.txt >"$out/harmless"
if cut -d' ' -f2- "$out/faults.txt" | grep -vxFf - "$out/harmless" >&2; then
    echo "$here/harmless.txt: the RTL no longer has a place for the faults above; delete them" >&2
    exit 1
fi

: >"$out/results.txt"
grep '^[0-9a-f]' "$out/faults.txt" | grep -E -- "$pattern" | while read -r number name; do
    if [ -z "$pattern" ] && grep -qxF -- "$name" "$out/harmless"; then
        echo "harmless - $number $name" >>"$out/results.txt"
    else
        echo "$number $name"
    fi
done >"$out/chosen" || { echo "no fault in $out/faults.txt matches FAULTS=$pattern" >&2 && false; }

for bench in $(cut -d' ' -f2 "$out/chosen" | uniq | while read -r file; do benches_for "$file"; done | sort -u); do
    prepare "$bench"
done

export here out
export -f benches_for try wake
# shellcheck disable=SC2016
xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" bash -c 'try "$0"' <"$out/chosen" | tee -a "$out/results.txt"

awk -v least=$LEAST_PERCENT '{ n[$1]++ } END {
    caught = n["caught"] + n["hung"]
    percent = 100 * caught / (caught + n["MISSED"])
    printf "%d faults: %d harmless, %d missed, %d caught (%d by hanging), which is %.1f%%\n",
        NR, n["harmless"], n["MISSED"], caught, n["hung"], percent
    exit percent < least
}' "$out/results.txt"
