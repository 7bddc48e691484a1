#!/usr/bin/env bash
# The order in which make reads the fragments means nothing.
source tests/commands/lib.sh
export LC_ALL=C

# Each target with each of its prerequisites, and each word of each variable that has been expanded.
database() {
    { make -pq help "$@" || true; } | awk '
        /^[#\t]/ || /^(FRAGMENTS|Makefile|reversed|MAKE|MFLAGS|TABLE|-\*-)/ { next }
        { for (i = 2; i <= NF; i++) print $1, $i }' | sort -u
}

proves 'the fragments give the same rules and variables in reverse'
database >"$work/forward"
[ "$(wc -l <"$work/forward")" -gt 2000 ]
backwards=$(make -pq help | sed -n 's/^FRAGMENTS := //p' | tr ' ' '\n' | tac | xargs) || true
sed "s|^include tools/make/basics.mk|FRAGMENTS := $backwards\n&|" Makefile >reversed
database -f reversed | diff "$work/forward" - >&2

proves 'hw/ does not depend on boards/, nor anything else on tests/'
equal "$(grep -rlE 'BOARD|boards/' --include='*.mk' hw)" ''
rm -r tests
run make -n play sim
