#!/usr/bin/env bash
# scores.sh PREFIX RUN COREMARK DHRYSTONE: prints both scores, under keys that begin with PREFIX. It
# fails unless CoreMark says that its CRCs were right.
set -euo pipefail
"${@:2}" | awk -v prefix="$1" '
    /^Correct operation validated/ { valid = 1 }
    $1 == "stopwatch" { print prefix (scores++ ? "dmips_per_mhz" : "coremark_per_mhz"), $2 }
    $1 == "stopwatch" && scores == 1 && !prefix { print "coremarks_at_75_mhz", 75 * $2 }
    END { exit !valid }'
