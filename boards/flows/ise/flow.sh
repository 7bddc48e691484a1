# shellcheck shell=bash
# A Spartan-6 with ISE 14.7, which alone can route it, and Digilent's Adept.

# ISE's settings put its old C++ library before the system's, so only its own steps may have them.
find_router() {
    local settings=${ISE:-${XILINX:-/opt/Xilinx/14.7/ISE_DS/ISE}/..}/settings64.sh
    if [ -f "$settings" ]; then
        settings=$(realpath "$settings")
        identify "$settings"
        echo "settings=${settings@Q}"
    else
        [ -z "${ISE:-}" ] || die "there is no $settings; ISE= names the folder ISE_DS"
        require ngdbuild 'install Xilinx ISE 14.7 WebPACK and its free licence, and add ISE=/path/to/ISE_DS unless' \
            'it is in /opt/Xilinx; or run make project and build that folder elsewhere'
    fi
}

# The batch file is also a shell script. The seed is map's cost table.
attempt() {
    if ! bash -c "${settings:+source ${settings@Q}; }$(sed "s/ -t 1 / -t $SEED /" ise.bat)" 2>&1 | tee attempt.log; then
        if grep -q '^ERROR:Security' attempt.log; then
            die "ISE has no licence; get the free WebPACK one from AMD's site, and save it as ~/.Xilinx/Xilinx.lic"
        fi
        return 1
    fi
    grep -q 'All constraints were met' rvcade.par || return "$MISSED_TIMING"
}

find_flasher() {
    [ "$PERSIST" != 1 ] || die "no command writes the flash of $BOARD: run make bit and give the file to Adept on Windows"
    require djtgcfg 'install the Adept 2 runtime and utilities from Digilent' >/dev/null
    [ "$PORT" ] || die "the program goes into the flash of $BOARD over its UART socket; add PORT=, such as /dev/ttyUSB0"
}

flash() { aloud djtgcfg prog -d "$ADEPT_NAME" -i 0 -f "$BITSTREAM"; }
