# shellcheck shell=bash disable=SC2154 # the variables are those of link.sh
# Sourced by fw/boot/link.sh for the launcher, whose OVERLAYS are its games.

# A game that is not packed has none.
dump_overlay() {
    : >"$2"
    [[ $(riscv64-unknown-elf-objdump -h "$elf") != *".overlay.$1 "* ]] ||
        riscv64-unknown-elf-objcopy --dump-section ".overlay.$1=$2" "$elf" /dev/null
}

# Links with each game packed. Their sizes move what they refer to, so it links until they hold still.
link_packed() {
    local game files=() packed=0 room=-1 largest=0 size
    while ((packed > room)); do
        room=$((packed + 16)) files=()
        command+=("-Wl,--defsym=__packed_bytes=$room,--defsym=__overlay_bytes=$largest")
        link "launcher/$name.ld"
        unset 'command[-1]'
        for game in $OVERLAYS; do
            files+=("${elf%.elf}.$game")
            dump_overlay "$game" "${files[-1]}"
            size=$(wc -c <"${files[-1]}")
            ((size <= largest)) || largest=$size room=-1
        done
        "$OVERLAY_PACK" "$(symbol __overlay_start)" "${elf%.elf}.packed" "${files[@]}" >"${elf%.elf}.txt"
        packed=$(wc -c <"${elf%.elf}.packed")
    done
    truncate -s $(($(symbol __data_source) - $(symbol __packed_games))) "${elf%.elf}.packed"
    riscv64-unknown-elf-objcopy --update-section ".packed=${elf%.elf}.packed" "$elf"
    rm "${elf%.elf}.packed" "${files[@]}"
}
