#!/usr/bin/env bash
# watch.sh ELF SRC FOLDER... -- MAKE... -- PLAY...: `make watch`. Whenever a file of SRC or of the folders
# is saved it makes the ELF, and if that has changed, the player starts it afresh in the same window.
set -euo pipefail

elf=$1 watched=("$2") build=() player=''
[ -f "$2" ] || read -ra watched <<<"$2"
for ((i = 3; i <= $#; i++)); do [ "${!i}" != -- ] || break; watched+=("${!i}"); done
for ((i++; i <= $#; i++)); do [ "${!i}" != -- ] || break; build+=("${!i}"); done
play=("${@:i+1}")

work=$(mktemp -d)
finish() {
    [ -z "$player" ] || { kill "$player" && wait "$player"; } 2>/dev/null || true
    rm -rf "$work"
}
trap finish EXIT

is_playing() { [ -z "$player" ] || kill -0 "$player" 2>/dev/null; }
tell() { [ -z "$player" ] || kill "-$1" "$player" 2>/dev/null || true; }

# A folder is newer when a file in it is added, removed or replaced.
was_saved() {
    [ -n "$(find -L "${watched[@]}" -name '.?*' -prune -o -newer "$work/built" -print -quit 2>/dev/null)" ]
}

# The player reads a copy, which the next build cannot be half-way through writing.
rebuild() {
    touch "$work/built"
    if ! "${build[@]}" -s "$elf"; then
        echo 'the build failed; waiting for the next save' >&2
        touch "$work/failed"
        tell USR2
    elif [ -e "$work/failed" ] || ! cmp -s "$elf" "$work/elf"; then
        rm -f "$work/failed"
        cp "$elf" "$work/next" && mv "$work/next" "$work/elf"
        tell USR1
        if [ -z "$player" ]; then
            # Until it has its own handlers, news of a build must not end it.
            (trap '' USR1 USR2 && exec "${play[@]}" ELF="$work/elf" WATCH=1) &
            player=$!
        fi
    fi
}

rebuild
while is_playing; do
    if was_saved; then rebuild; fi
    sleep 0.05
done
wait "$player"
