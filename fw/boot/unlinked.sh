#!/usr/bin/env bash
# Passes on what the linker says, except that a call for an operating system gets one line.
set -euo pipefail
said=$(cat)
[ -n "$said" ] || exit 0

advice() {
    case $1 in
    __sync_*) echo 'use <stdatomic.h>' ;;
    pthread_* | thrd_* | mtx_* | cnd_* | fork | alarm | sigaction | timer_create)
        echo 'do a little of each job in every frame, or use hal/interrupt.h' ;;
    getentropy) echo 'use random_below(), or rand()' ;;
    *) grep -rqE "[ *	]$1[ 	]*\(" /usr/lib/picolibc/riscv64-unknown-elf/include &&
        echo 'docs/api.md lists what its C library has' ;;
    esac
}

while read -r name; do
    if cure=$(advice "$name"); then
        grep -vE ': in function |undefined references? to |^collect2: ' <<<"$said" >&2 || true
        echo "$name: the console has no operating system, and so lacks this; $cure" >&2
        exit 0
    fi
done < <(sed -n "s/.*undefined reference to .\([A-Za-z0-9_]*\)'.*/\1/p" <<<"$said" | sort -u)
echo "$said" >&2
