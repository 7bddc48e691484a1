# shellcheck shell=bash
# A Cyclone with Quartus, since no open tool routes one.

ADVICE="install the free $QUARTUS with $CHIP_FAMILY support and add its quartus/bin to PATH;"
ADVICE+=' or run make project and build that folder elsewhere'

# Quartus wants its pins in the project's own file, and a RAM's contents as a Memory Initialization File.
complete_project() {
    cat pins.qsf >>rvcade.qsf
    rm pins.qsf
    local file mif
    for file in rtl/firmware.mem*; do
        mif=firmware${file//[^0-9]/}.mif
        awk '{ for (i = 1; i <= NF; i++) if ($i !~ /^@0+$/) words[count++] = $i }
            END {
                print "WIDTH=32;\nDEPTH=" count ";\nADDRESS_RADIX=HEX;\nDATA_RADIX=HEX;\nCONTENT BEGIN"
                for (i = 0; i < count; i++) {
                    if (words[i] !~ /^[0-9a-fA-F]+$/) exit 1
                    printf "%X : %s;\n", i, words[i]
                }
                print "END;"
            }' "$file" >"$mif" || die "$file is not one run of words from address 0"
        echo "set_global_assignment -name MIF_FILE $mif" >>rvcade.qsf
    done
}

find_router() { require quartus_map "$ADVICE"; }

attempt() {
    quartus_map rvcade
    quartus_fit rvcade --seed="$SEED"
    quartus_sta rvcade
    grep '^Slack' rvcade.sta.summary >slack.txt
    ! grep -q ': -' slack.txt || return "$MISSED_TIMING"
}

pack() { quartus_asm rvcade; }

# A board that starts from its flash, and has no serial port to fill that through, needs the same as PERSIST.
writes_flash() { [[ $PERSIST == 1 || ($RAM_CHIP && ! $PORT) ]]; }

find_flasher() {
    require quartus_pgm "$ADVICE" >/dev/null
    if writes_flash && [ "$OVERWRITE" != 1 ]; then
        die "Quartus erases all of the flash, with any games and scores that are kept there; add OVERWRITE=1 to" \
            "agree, or leave out PERSIST=1${RAM_CHIP:+ and add PORT= to send the program over the serial port}"
    fi
}

# Writing the flash leaves Quartus's own loader in the FPGA, so the console always goes last.
# shellcheck disable=SC2153 # PART is from make, as PORT is
flash() {
    if writes_flash; then
        if [ "$RAM_CHIP" ]; then
            (cd "$OUT" && cp project/rvcade.cof . && aloud quartus_cpf -c rvcade.cof)
        else
            aloud quartus_cpf -c -d "$CONFIGURATION_FLASH" -s "${PART%%F*}" "$BITSTREAM" "$OUT/rvcade.jic"
        fi
        aloud quartus_pgm -m jtag -o "ip;$OUT/rvcade.jic@1"
    fi
    aloud quartus_pgm -m jtag -o "p;$BITSTREAM@1"
}
