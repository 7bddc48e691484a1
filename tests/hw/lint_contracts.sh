#!/usr/bin/env bash
# lint_contracts.sh RTL...: lints the assertions, which synthesis and the other linters never see, and
# wants a remark on each port but a clock, and a fault that fires each assertion.
set -euo pipefail
verilator --lint-only -Wall --assert -DASSERTIONS --top-module soc boards/sim/waivers.vlt "$@"

awk 'function complain(what) { printf "%s:%d: %s\n", FILENAME, FNR, what >"/dev/stderr"; failed = 1 }
    FNR == NR { fired[$1]; next }
    /^    (input|output) / && !/\/\// && !/ clk(_[a-z]+)?,$/ { complain("this port needs a remark") }
    /^[^\/]*assert \(/ {
        if (!match($0, /[a-z0-9_]+ : assert/)) complain("this assertion needs a name, on the same line")
        else if (!((name = substr($0, RSTART, RLENGTH - 9)) in fired))
            complain("add a fault that fires " name " to " ARGV[1])
    }
    END { exit failed }' tests/mutation/contracts.txt "$@"
