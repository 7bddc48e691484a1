# shellcheck shell=bash
# What the system tests share: a scratch folder, names for the tests, and a few assertions.
set -Eeuo pipefail

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
trap '((BASH_SUBSHELL)) || complain' ERR
: >"$work/said"
sentence='setting up'
export GCOV_PREFIX=$work/counts # the sanitized builds count lines, and complain of older counts

complain() {
    echo "FAILED: ${SUBJECT:+$SUBJECT: }$sentence (${BASH_SOURCE[-1]}:${BASH_LINENO[-2]})" >&2
    tail "$work/said" >&2
}

# Names the test that follows.
proves() {
    sentence=$1
    echo "  ${SUBJECT:+$SUBJECT: }$sentence"
}

# Runs a command, keeping its output in $work/out and what it says in $work/said.
run() {
    "$@" >"$work/out" 2>"$work/said"
}

equal() {
    [ "$1" = "$2" ] || { printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2 && false; }
}

# refused PATTERN COMMAND...: it fails, with one line that matches. Make's own last word, and the
# names of what it builds, do not count.
refused() {
    if run "${@:2}"; then false; fi
    grep -vE '^  [A-Z+-]+ |^make.*(\] Error [0-9]+| not remade because of errors\.)$' "$work/said" >"$work/cause"
    equal "$(wc -l <"$work/cause")" 1
    grep -qE -- "$1" "$work/cause"
}

# figure KEY FILE: a value from a REPORT.
figure() {
    awk -v key="$1" '$1 == key { print $2 }' "$2"
}

# frames_of FILE: a HASHES without its black pictures, of which a load has none on the host.
frames_of() {
    grep -v '^black' "$1"
}

# eventually COMMAND...: waits for it to succeed. The limit only keeps a broken run from hanging.
eventually() {
    local tries=0
    until "$@"; do
        ((++tries < 3000))
        sleep 0.1
    done
}

black_hash() { head -c $((640 * 480 * 2)) /dev/zero | gzip | tail -c8 | od -An -N4 -tx4 | xargs; }
