#!/usr/bin/env bash
# nearest.sh WORD CHOICE...: prints the choice that the fewest slips of the keys turn into the word.
set -euo pipefail

awk 'function least(a, b) { return a < b ? a : b }

    function slips(a, b,    cost, i, j) {
        for (i = 0; i <= length(a); i++) for (j = 0; j <= length(b); j++) {
            if (!i || !j) { cost[i, j] = i + j; continue }
            cost[i, j] = least(least(cost[i - 1, j], cost[i, j - 1]) + 1,
                cost[i - 1, j - 1] + (substr(a, i, 1) != substr(b, j, 1)))
            if (i > 1 && j > 1 && substr(a, i - 1, 2) == substr(b, j, 1) substr(b, j - 1, 1))
                cost[i, j] = least(cost[i, j], cost[i - 2, j - 2] + 1)
        }
        return cost[length(a), length(b)]
    }

    BEGIN {
        for (n = 2; n < ARGC; n++) {
            distance = slips(tolower(substr(ARGV[1], 1, 40)), tolower(ARGV[n]))
            if (n == 2 || distance < best) { best = distance; nearest = ARGV[n] }
        }
        print nearest
    }' "$@"
