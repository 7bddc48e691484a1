# shellcheck shell=bash
# Types at `make debug` on a real terminal, as a user does.
source tests/system/lib.sh

# gdb_start SETTING...
gdb_start() {
    rm -f "$work/keys" && mkfifo "$work/keys"
    : >"$work/said"
    # A job in the background would otherwise ignore Ctrl-C.
    TERM=dumb SHELL=$BASH env --default-signal=INT script -qfec "stty -echo; make -s debug ${*@Q}" \
        /dev/null <"$work/keys" >>"$work/said" &
    gdb=$! seen=0
    exec {keys}>"$work/keys"
    sees '^Temporary breakpoint 1, main .*'
    sees '^(gdb) '
    types 'set width 0'
    types 'set confirm off'
}

has_shown() {
    local match
    match=$(tail -c "+$((seen + 1))" "$work/said" | tr '\r' ' ' | LC_ALL=C grep -abo -m1 -- "$1" | sed -n 1p) || return
    local LC_ALL=C
    local text=${match#*:}
    seen=$((seen + ${match%%:*} + ${#text}))
}

# sees PATTERN: waits for it, after whatever was seen last.
sees() {
    local tries=0
    until has_shown "$1"; do
        if ((++tries == 12000)) || ! kill -0 "$gdb" 2>/dev/null; then
            has_shown "$1" || { echo "never saw: $1" >&2 && false; }
            return
        fi
        sleep 0.02
    done
}

# types LINE PATTERN...: the command's output holds each, in order.
types() {
    local pattern from=$seen
    echo "$1" >&"$keys"
    sees '(gdb) '
    local prompt=$seen
    seen=$from
    for pattern in "${@:2}"; do
        has_shown "$pattern" || { echo "'$1' did not show: $pattern" >&2 && false; }
    done
    seen=$prompt
}

ctrl_c() {
    printf '\003' >&"$keys"
    sees 'received signal SIGINT'
    sees '(gdb) '
}

gdb_quit() {
    echo quit >&"$keys"
    wait "$gdb"
    exec {keys}>&-
}
