# shellcheck shell=bash
# What the command-level tests of the boards share. A script defines its tests as functions and
# ends with `run_tests NAME...`; each runs in a subshell, with an empty folder in $work.

set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# No test may download openXC7.
export RVCADE_OFFLINE=1

fail() {
    echo "$*" >&2
    exit 1
}

# holds FILE TEXT...: the file has each text. lacks FILE TEXT: it has not.
holds() {
    local text
    for text in "${@:2}"; do
        grep -qF -- "$text" "$1" || fail "expected '$text' in: $(head -c 4000 "$1")"
    done
}

lacks() {
    ! grep -qF -- "$2" "$1" || fail "did not expect '$2' in: $(head -c 4000 "$1")"
}

# These run a command, and leave all that it printed in $work/said.
succeeds() {
    "$@" >"$work/said" 2>&1 || fail "$* failed: $(cat "$work/said")"
}

# refused TEXT COMMAND...
refused() {
    ! "${@:2}" >"$work/said" 2>&1 || fail "${*:2} should have failed"
    holds "$work/said" "$1"
}

run_tests() {
    local test
    for test in "$@"; do
        work=$scratch/$test
        mkdir "$work"
        ("$test")
        echo "ok: ${test//_/ }"
    done
}
