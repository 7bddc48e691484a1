#!/usr/bin/env bash
# fits.sh ELF BOARD RAM_BYTES [NAME]: prints a program's memory use, or refuses one that is too big,
# with both sizes and its largest parts, which the linker cannot do.
set -euo pipefail
elf=$1 board=$2 ram=$3 name=${4:-$(basename "$1" .elf)}

needed=$(riscv64-unknown-elf-nm -t d "$elf" | awk '$3 == "__ram_needed" { print $1 + 0 }')
if ((needed > ram)); then
    echo "$name: needs $needed bytes of RAM with its variables and stack, but" \
        "$board has $ram; make it smaller or choose another BOARD" >&2
    [[ $elf != *-gdb-O0/* ]] || echo 'make debug does not optimise; CFLAGS=-Os may make it fit' >&2
    # A variable with a first value is there twice: in the image, and where it is used.
    riscv64-unknown-elf-nm -t d --size-sort --reverse-sort "$elf" | awk '
        BEGIN { kind["t"] = "code"; kind["r"] = "constant"; kind["d"] = kind["g"] = "variable, twice" }
        NR <= 8 { printf "  LARGEST   %7d  %s (%s)\n", $1, $3, tolower($2) in kind ? kind[tolower($2)] : "variable" }' >&2
    exit 1
fi
printf '  %-9s %s: %d of %d bytes of RAM on %s, with variables and stack\n' MEMORY "$name" "$needed" \
    "$ram" "$board" >&2
