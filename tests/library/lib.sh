# shellcheck shell=bash
# For scripts that use a console through its serial port. They set `console` to its command.
work=$(mktemp -d)
trap 'cut_the_power; rm -rf "$work"' EXIT
console=() running=

await() {
    timeout 900 bash -c "until $1; do sleep 0.1; done" || { echo "never true: $1" && exit 1; }
}

switch_on() {
    rm -f "$work/port"
    "${console[@]}" SHOW=0 FLASH="$work/flash" PTY="$work/port" 2>"$work/console" &
    running=$!
    await "[ -e $work/port ] || ! kill -0 $running"
}

cut_the_power() {
    [ -z "$running" ] || { kill -KILL "$running" && wait "$running"; } 2>/dev/null || true
    running=
}

# to_board ARGUMENT...: make, with what it says in $work/said.
to_board() {
    make -s PORT="$work/port" TIMEOUT=300000 "$@" >"$work/said" 2>&1
}

said() {
    grep -qE -- "$1" "$work/said" || { echo "expected '$1', not: $(<"$work/said")" && exit 1; }
}
