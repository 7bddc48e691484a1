#!/usr/bin/env bash
# need.sh GROUP: installs what is missing of the group in packages.txt, saying so. Where it may not
# or cannot, it names the packages and fails.
set -euo pipefail

rows=$(grep -E "^$1 +\|" "${0%/*}/packages.txt") || { echo "rvcade: no packages are called $1" >&2 && false; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Leaves the packages that are not there in $missing.
is_complete() {
    local row check packages
    missing=()
    while read -r row; do
        check=${row#*| }
        read -ra packages <<<"${row##*| }"
        probe=$scratch/probe bash -c "${check% |*}" &>/dev/null </dev/null || missing+=("${packages[@]}")
    done <<<"$rows"
    ((${#missing[@]} == 0))
}

give_up() {
    echo "rvcade: $1: ${missing[*]}" >&2
    exit 1
}

is_complete && exit
command -v apt-get >/dev/null || give_up 'please install what Debian calls'

# Parallel make jobs take turns, since apt allows one at a time.
exec 9<"$0"
flock 9
is_complete && exit

root=(env DEBIAN_FRONTEND=noninteractive)
echo "rvcade: installing ${missing[*]}" >&2
if [ "$(id -u)" != 0 ]; then
    { command -v sudo >/dev/null && sudo true; } || give_up 'that needs root; ask an administrator to run apt-get install'
    root=(sudo "${root[@]}")
fi
apt=("${root[@]}" apt-get -qq -o DPkg::Lock::Timeout=300)
# One source that is out of reach fails the update, and need not stop the rest.
"${apt[@]}" update >&2 || true
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >"$scratch/log" 2>&1 || cat "$scratch/log" >&2
is_complete || give_up 'could not install'
