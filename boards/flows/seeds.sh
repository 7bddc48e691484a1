# shellcheck shell=bash
# The search for a placement. It ends at the first seed with the flow's WANTED_MARGIN; failing that,
# it takes the best that met timing. Any failure but a miss would only happen again, and ends it.

out=${out:?}

# is_at_least A B
is_at_least() { awk -v a="$1" -v b="$2" 'BEGIN { exit !(a + 0 >= b + 0) }'; }

# logged FOLDER FUNCTION runs it there, adding to route.log, and sets $status.
logged() {
    set +e
    (
        set -e
        cd "$1"
        "$2"
    ) >>"$1/route.log" 2>&1
    status=$?
    set -e
    cp "$1/route.log" "$out"
    ((status != 0 && status != MISSED_TIMING)) || return 0
    grep '^rvcade:' "$out/route.log" >&2 || grep -i -m 5 error "$out/route.log" >&2 || tail -n 5 "$out/route.log" >&2
    die "place and route failed; see $OUT/route.log"
}

search_seeds() {
    local SEED status margin words best=0 best_seed
    rm -rf "$BITSTREAM" "$out"/{attempt,route,report.json}
    # shellcheck source=/dev/null
    source "$out/router.txt"

    for SEED in ${SEEDS:?}; do
        printf '  %-9s seed %s\n' ROUTE "$SEED" >&2
        rm -rf "$out/attempt"
        cp -r "$out/project" "$out/attempt"
        cp "$out/netlist.json" "$out/attempt"
        echo 1 >"$out/attempt/margin"
        logged "$out/attempt" attempt
        read -r margin words <"$out/attempt/margin"
        if ((status)); then
            tell "seed $SEED missed timing${words:+: $words}"
            continue
        fi
        tell "seed $SEED met timing${words:+, with a margin of $margin: $words}"
        if ! is_at_least "$best" "$margin"; then
            best=$margin best_seed=$SEED
            rm -rf "$out/route"
            mv "$out/attempt" "$out/route"
        fi
        if is_at_least "$margin" "$WANTED_MARGIN"; then break; fi
    done

    [ -d "$out/route" ] || die "no seed met timing, so there is no bitstream; see $OUT/route.log, or try other SEEDS"
    is_at_least "$best" "$WANTED_MARGIN" || tell "no seed had a margin of $WANTED_MARGIN, so seed $best_seed is used, with" \
        "$best. This router's figures are optimistic: if the board is unsteady, try other SEEDS, or VIVADO=1"
    logged "$out/route" pack
    [ ! -e "$out/route/report.json" ] || cp "$out/route/report.json" "$out"
    cp "$out/route/${BITSTREAM##*/}" "$BITSTREAM"
}
