#!/usr/bin/env bash
# link.sh ELF NAME ART_HEADER... -- COMMAND...: links a program with all its data in RAM, and if the
# board has no room for that, again with its CART_DATA left in the cartridge. It prints the memory
# used, or refuses the program with both sizes and its largest parts, which the linker cannot do.
# BOARD and LENDING are the board's; IMAGES and GEN are make's. With MAY_SHRINK, a program that is too
# large only leaves no ELF.
set -euo pipefail
# shellcheck source=/dev/null
source "$GEN/regs.sh"
elf=$1 name=$2
art_bytes=0
for ((i = 3; i <= $#; i++)); do
    [ "${!i}" != -- ] || break
    bytes=$(sed -n 's/^enum { \w*_VRAM_BYTES = \([0-9]*\).*/\1/p;T;q' "${!i}")
    if ((${bytes:-0} > art_bytes)); then art_bytes=$bytes art_report=${!i%.h}.txt; fi
done
command=("${@:i+1}")

symbols() { riscv64-unknown-elf-nm -t d "$@" "$elf"; }
symbol() { symbols | awk -v name="$1" '$3 == name { value = $1 } END { print value + 0 }'; }

# link SCRIPT [OBJECT]. The object goes before the libraries, and so takes the place of their own.
link() {
    local word words=()
    for word in "${command[@]}"; do
        [ "$word" != -Wl,--start-group ] || words+=("${@:2}")
        words+=("$word")
    done
    "${words[@]}" -Wl,--defsym=__art_bytes="$art_bytes" -T"$IMAGES/$1" -o "$elf" 2>&1 | "${0%/*}/unlinked.sh"
    needed=$(symbol __ram_needed)
}

if [ -n "$OVERLAYS" ]; then
    # shellcheck source=fw/launcher/pack.sh
    source fw/launcher/pack.sh
    link_packed
else
    link boot/program.ld
fi
vram=$(symbol __vram_needed) data=$(symbol __cart_bytes)
most_vram=$((VRAM_BYTES + LENDING * FACTS_MOST_LENT * FACTS_BANK_BYTES))
if ((vram > most_vram)); then
    echo "$name: needs $vram bytes of video RAM with the engine's art, but $BOARD has" \
        "$most_vram; use less art or choose another BOARD" >&2
    [ ! -f "${art_report-}" ] || cat "$art_report" >&2
    rm "$elf" && exit 1
fi
lent=$((vram > VRAM_BYTES ? (vram - VRAM_BYTES + FACTS_BANK_BYTES - 1) / FACTS_BANK_BYTES * FACTS_BANK_BYTES : 0))
ram=$((RAM_BYTES - lent))
((lent)) && loan=", which lends $lent more to video" || loan=''

staying=''
if ((data && !${#OVERLAYS} && (needed > ram || $(symbol __data_stays)))); then
    link cart/streamed.ld "$IMAGES/obj/fw/cart/streamed.o"
    staying="; $data bytes stay in the cartridge"
fi

if ((needed > ram)); then
    [ -z "$MAY_SHRINK" ] || exec rm "$elf"
    echo "$name: needs $needed bytes of RAM with its variables and stack, but" \
        "$BOARD has $ram$loan; make it smaller, make large constants CART_DATA or choose another BOARD" >&2
    [[ $elf != *-gdb-O0/* ]] || echo 'make debug does not optimise; CFLAGS=-Os may make it fit' >&2
    # A variable with a first value is there twice: in the image, and where it is used.
    symbols --print-size --size-sort --reverse-sort | awk -v end="$needed" '
        BEGIN { kind["t"] = "code"; kind["r"] = "constant"; kind["d"] = kind["g"] = "variable, twice" }
        $1 < end && ++listed <= 8 {
            printf "  LARGEST   %7d  %s (%s)\n", $2, $4, tolower($3) in kind ? kind[tolower($3)] : "variable" }' >&2
    rm "$elf" && exit 1
fi
printf '  %-9s %s: %d of %d bytes of RAM on %s, with variables and stack%s\n' MEMORY "$name" "$needed" \
    "$ram" "$BOARD$loan" "$staying" >&2
