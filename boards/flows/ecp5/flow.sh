# shellcheck shell=bash
# An ECP5 with nextpnr and Project Trellis, which make has linked into tools/.

flows=${flows:?} out=${out:?}
# shellcheck source=boards/flows/nextpnr.sh
source "$flows/nextpnr.sh"

find_router() { identify "$(readlink "$out/tools/nextpnr-ecp5")" "$(readlink "$out/tools/ecppack")"; }

attempt() {
    local part
    read -ra part <<<"${PART:?}"
    nextpnr "$(system_hz)" "$out/tools/nextpnr-ecp5" "${part[@]}" --lpf pins.lpf --textcfg rvcade.config
}

# Without --freq the chip reads its flash at 2.4 MHz.
pack() { "$out/tools/ecppack" --compress --freq 38.8 rvcade.config rvcade.bit; }

# The start of the flash may hold a bootloader, which not every flash chip or openFPGALoader protects.
find_flasher() {
    [[ $PERSIST != 1 || -z $DFU_FLAGS || -n ${DFU:-} ]] ||
        die "PERSIST=1 would overwrite a DFU bootloader, if this $BOARD has one. Add DFU=1 to write through" \
            'the bootloader and keep it, or DFU=0 if there is none. docs/boards.md says how to tell'
}

# The bootloader writes the flash itself.
if [[ $PERSIST == 1 && ${DFU:-} == 1 && -n $DFU_FLAGS ]]; then export LOADER_FLAGS=$DFU_FLAGS PERSIST=0; fi
