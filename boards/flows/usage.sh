#!/usr/bin/env bash
# usage.sh YOSYS NETLIST BOARD HAS [by-module]: prints what the JSON netlist's `top` uses beside what
# the chip has, given as "LUT=20800 FF=41600 ...", and fails if that is more. Yosys picks out the cells.
set -euo pipefail
yosys=$(realpath -s "$1") table=$(realpath "${0%/*}/cells.txt")
cd "$(dirname "$2")"
trap 'rm -f usage.{ys,cells,unknown}' EXIT

{
    echo "read_json ${2##*/}"
    echo 'hierarchy -top top; setattr -mod -unset keep_hierarchy'
    # Only the names of modules' instances are kept, for the paths below.
    awk '/^[^#]/ { for (i = 3; i <= NF; i++) types = types " t:" $i } END { print "rename -hide" types }' "$table"
    echo 'rename -enumerate -pattern cell%; flatten; tee -q -o usage.cells log'
    awk '/^[^#]/ {
        types = ""
        for (i = 3; i <= NF; i++) types = types " top/t:" $i
        print "tee -q -a usage.cells log takes " $1, $2 "; tee -q -a usage.cells select -list" types
        known = known types
    }
    END { print "select -set known" known "\nselect -set unknown top/t:* @known %d" }' "$table"
    echo 'tee -q -o usage.unknown stat @unknown; select -assert-none @unknown; select -assert-any @known'
} >usage.ys
if ! said=$("$yosys" -qq -w 'did not match' usage.ys 2>&1); then
    [[ $said == *@unknown* ]] || { echo "$2: $said" >&2 && exit 1; }
    echo "rvcade: $2 has cells that cannot be counted; add their types to $table:" >&2
    sed -n '/ cells$/,$p' usage.unknown >&2
    exit 1
fi

# A cell's name is now the path of its instance.
awk -v board="$3" -v has="$4" -v by_module="${5:-}" '
    $1 == "takes" { resource = $2; amount = $3; next }
    NF {
        sub("/", ".")
        for (path = $0; sub(/\.[^.]*$/, "", path); used[path, resource] += amount) paths[path]
    }
    END {
        columns = split(has, pairs, /[ =]/)
        if (by_module) print_modules()
        else print_totals()
        exit failed
    }
    function print_modules(    c, path, name, row, sorter) {
        printf "%-40s", "instance"
        for (c = 1; c < columns; c += 2) printf " %8s", pairs[c]
        print ""
        fflush()
        sorter = "LC_ALL=C sort | cut -f 2"
        for (path in paths) {
            name = path
            gsub(/[^.]*\./, "  ", name)
            row = sprintf("%s\t%-40s", path, name)
            for (c = 1; c < columns; c += 2) row = row sprintf(" %8s", used[path, pairs[c]] + 0)
            print row | sorter
        }
        close(sorter)
    }
    function print_totals(    c, uses, limit) {
        printf "%-10s %8s %8s\n", board, "uses", "of"
        for (c = 1; c < columns; c += 2) {
            uses = used["top", pairs[c]] + 0
            limit = pairs[c + 1] + 0
            printf "%-10s %8s %8d %4d%%\n", pairs[c], uses, limit, limit ? 100 * uses / limit + 0.5 : 0
            if (uses <= limit) continue
            printf "rvcade: the design needs %s %s, and %s has %d\n", uses, pairs[c], board, limit >"/dev/stderr"
            failed = 1
        }
    }' usage.cells
