#!/usr/bin/env bash
# debug.sh ELF LOADER... [-- EMULATOR...]: gdb on a program that was built with the stub. It is on
# the board that the loader's options name, or else in the emulator, behind a pseudo-terminal.
set -euo pipefail

elf=$1
loader=()
shift
while (($#)) && [ "$1" != -- ]; do
    loader+=("$1")
    shift
done

work=$(mktemp -d)
emulator=
trap '[ -z "$emulator" ] || kill -KILL "$emulator" 2>/dev/null || true; rm -rf "$work"' EXIT

if (($#)); then
    # In a session of its own, which Ctrl-C does not reach. It ends if this script is killed.
    # Its advice would be about the stub, so only trouble with saving is shown.
    setsid setpriv --pdeathsig KILL "${@:2}" PTY="$work/port" </dev/null \
        2> >(exec setsid sed -une "w $work/said" -e '/will not be/p' >&2) &
    emulator=$!
    disown
    until [ -e "$work/port" ]; do
        kill -0 "$emulator" 2>/dev/null || { sleep 0.1 && cat "$work/said" >&2 && exit 1; }
        sleep 0.05
    done
    loader+=(--port="$work/port" --timeout=5000 --overwrite) # it has put any data in its flash already
fi

# If a command here fails, gdb skips the rest. It would lose the last words of a loader that ends at
# once, so those go round it.
cat >"$work/start" <<GDB
set remotetimeout 3600
set can-use-hw-watchpoints 0
set \$connected = 0
target extended-remote | exec ${loader[*]@Q} --gdb $(printf %q "${elf%.elf}.rvc") 2>&3
set \$connected = 1
tbreak main
continue
GDB
cat >"$work/check" <<'GDB'
if !$connected
    quit 1
end
GDB

# As a job of its own gdb has the terminal, so Ctrl-C stops the program and not make.
[ ! -t 0 ] || set -m
gdb-multiarch -q -x "$work/start" -x "$work/check" "$elf" 3>&2
