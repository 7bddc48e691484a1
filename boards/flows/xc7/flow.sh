# shellcheck shell=bash
# An Artix-7 with openXC7.

flows=${flows:?} board=${board:?} out=${out:?}
# shellcheck source=boards/flows/nextpnr.sh
source "$flows/nextpnr.sh"
# shellcheck source=boards/flows/xc7/router.sh
source "$flows/xc7/router.sh"

# This nextpnr models one speed grade, and has given 1.13 to 1.96 times Vivado's figure.
export WANTED_MARGIN=1.4
# No seed has that at 75 MHz.
[ "$CLOCK" = 50 ] || WANTED_MARGIN=1.14

check_netlist() { "$flows/xc7/faults.sh" "$out/tools/yosys" "$out/netlist.json"; }

attempt() {
    nextpnr "$(system_hz)" "${router[@]:?}"

    local flash_clock=0 ones
    if grep -q artix7_flash_clock rtl/top.sv; then flash_clock=$SAVES; fi
    ones=$(awk '!/^@/ { n += gsub(/[1248]/, "") + 2 * gsub(/[3569aAcC]/, "") + 3 * gsub(/[7bBdDeE]/, "") + 4 * gsub(/[fF]/, "") }
        END { print n }' rtl/firmware.mem*)
    awk -v pull_ups="$(grep -c '^set_property.*PULLTYPE PULLUP' pins.xdc)" -v flash_clock="$flash_clock" \
        -v ones="$ones" -f "$flows/xc7/check_fasm.awk" rvcade.fasm
}

# xc7frames2bit leaves the configuration clock at 3 MHz: six seconds of black screen from flash. This
# puts in the COR0 register what Vivado does for CONFIGRATE 33. The bitstream has no CRC to mend.
speed_up_boot() {
    local head
    head=$(od -An -v -tx1 -N 1024 rvcade.bit | tr -d '\n')
    local before=${head%% 30 01 20 01 02 00 3f e5*}
    if [[ $before == "$head" || $(tail -c 4096 rvcade.bit | od -An -v -tx1 | tr -d '\n') == *' 30 00 00 01 '* ]]; then
        echo 'rvcade: this xc7frames2bit writes another header, so the clock for booting from flash is left alone'
        return
    fi
    printf '\x42' | dd of=rvcade.bit bs=1 seek=$((${#before} / 3 + 5)) conv=notrunc status=none
}

pack() {
    "${fasm2frames:?}" --db-root "${database%/*}" --part "$PART" rvcade.fasm >rvcade.frames
    "${xc7frames2bit:?}" --part_name "$PART" --part_file "${database:?}/part.yaml" --frm_file rvcade.frames \
        --output_file rvcade.bit
    speed_up_boot
}
