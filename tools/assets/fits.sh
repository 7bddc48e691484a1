#!/usr/bin/env bash
# fits.sh BOARD VRAM_BYTES HEADER...: refuses compiled art that needs more video RAM than there is.
set -euo pipefail
board=$1 vram=$2
shift 2

for header; do
    needed=$(sed -n 's/^enum { .*_VRAM_BYTES = \([0-9]*\) };/\1/p;T;q' "$header")
    if ((${needed:-0} > vram)); then
        echo "$(basename "$header" .h): its art needs $needed bytes of video RAM with the" \
            "engine's, but $board has $vram; use less art or choose another BOARD" >&2
        exit 1
    fi
done
