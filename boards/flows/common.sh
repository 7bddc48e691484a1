# shellcheck shell=bash
# What a flow.sh may use, and what it defines if the default does not suit it.

# ---- To use.

flows=${flows:?} board=${board:?} out=${out:?}

# The status with which `attempt` asks for another seed.
export MISSED_TIMING=75

tell() { echo "rvcade: $*" >&2; }

die() {
    tell "$@"
    exit 1
}

# require PROGRAM ADVICE... prints which program that is, or fails with the advice.
require() {
    command -v "$1" >/dev/null || die "$1 is not on PATH: ${*:2}"
    identify "$(command -v "$1")"
}

# identify FILE... prints a comment that changes when any of them is replaced.
identify() { stat -L -c '# %n %s %Y' -- "$@"; }

# Shows a command, and runs it.
aloud() {
    echo "$*" >&2
    "$@"
}

# ---- To define.

# find_router prints bash that identifies the tools and sets what `attempt` and `pack` need.
# attempt routes with $SEED, in a copy of the project that also holds netlist.json. If it knows how
# much faster than needed the route is, it writes "RATIO WORDS" to the file `margin`.

# The ratio at which the search for a better seed ends.
export WANTED_MARGIN=1

# Runs in a new project folder, before synthesis.
complete_project() { :; }

# Fails on a netlist that the router is known to get wrong.
check_netlist() { :; }

# Makes the bitstream, in the folder of the best attempt.
pack() { :; }

find_flasher() { :; }

flash() {
    local flags
    read -ra flags <<<"$LOADER_FLAGS"
    [ "$PERSIST" != 1 ] || flags+=(-f)
    aloud openFPGALoader "${flags[@]}" "$BITSTREAM"
}
