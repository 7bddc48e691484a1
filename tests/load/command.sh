#!/usr/bin/env bash
# command.sh LOADER CARTRIDGE: how rvcade-load chooses a port, and what it says to bad input.
# LOADER is linked with fake_ports.c, and no port here exists, so its complaint names its choice.
set -eu
loader=$1 image=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
digilent='0403:6010 Digilent Adept'

# refused TEXT ARGUMENT...: it fails, with one line that holds the text.
refused() {
    if "$loader" --baud=1000000 --board=basys3 --usb=0403:6010:Digilent "${@:2}" 2>"$work/said" ||
        ! grep -qF -- "$1" "$work/said" || [ "$(wc -l <"$work/said")" != 1 ]; then
        echo "expected one line with '$1', not: $(<"$work/said")"
        exit 1
    fi
}

ports() {
    FAKE_PORTS=$(printf '%s\n' "${@/#/$work/}")
    export FAKE_PORTS
}

the_uart_is_the_second_port_of_the_boards_bridge() {
    ports ttyS0 "ttyUSB10 $digilent A" "ttyUSB9 $digilent A" 'ttyUSB11 0403:6001 FTDI FT232R B'
    refused "$work/ttyUSB10: No such file" "$image"
    ports "ttyUSB0 $digilent A" "ttyUSB1 $digilent A"
    refused "$work/ttyUSB1: No such file" --monitor
}

a_board_may_be_known_by_its_product_name() {
    ports 'ttyUSB0 0403:6015 FER ULX3S-85K A' 'ttyUSB1 0403:6015 FTDI FT231X B'
    refused "$work/ttyUSB0: No such file" --usb=0403:6015:ULX3S "$image"
}

no_port_is_opened_that_only_shares_the_chip_or_the_maker() {
    ports ttyS0 'ttyUSB0 0403:6010 FTDI Dual A' 'ttyUSB1 0403:6014 Digilent Cable B' 'ttyUSB2 0403:6010'
    refused "no serial port looks like a basys3" "$image"
    refused "ports: $work/ttyUSB0 $work/ttyUSB1 $work/ttyUSB2)" "$image"
    ports ttyS0
    refused "ports: none" "$image"
}

two_boards_or_a_nameless_adapter_need_a_port() {
    ports "ttyUSB1 $digilent A" "ttyUSB3 $digilent B"
    refused "more than one" "$image"
    refused "USB cannot tell" --usb= "$image"
}

a_named_port_is_obeyed_and_a_file_is_left_alone() {
    ports "ttyUSB1 $digilent A"
    refused "$work/mine: No such file" --port="$work/mine" "$image"
    echo precious >"$work/file"
    refused "not a serial port" --port="$work/file" "$image"
    [ "$(<"$work/file")" = precious ]
}

a_bad_image_is_refused_before_any_port_is_tried() {
    refused "$work/none.rvc" "$work/none.rvc"
    : >"$work/empty.rvc"
    refused "empty.rvc: this is not a cartridge" "$work/empty.rvc"
    refused ".elf: this is not a cartridge" "${image%.rvc}.elf"
    head -c 2000 "$image" >"$work/cut.rvc"
    refused "cut.rvc: the cartridge is cut short" "$work/cut.rvc"
}

# Opening /dev/ptmx makes a new pseudo-terminal, with nothing at its other end.
the_library_sets_a_rate_that_termios_refuses() {
    refused 'cannot be set to 4000000 baud' --port=/dev/ptmx --baud=4000000 "$image" >/dev/null
    "$loader" --baud=1000000 --port=/dev/ptmx --timeout=300 --attempts=1 "$image" >"$work/said" 2>&1 || true
    grep -qx '/dev/ptmx at 1000000' "$work/said" && ! grep 'cannot be set' "$work/said"
}

bad_options_are_refused() {
    refused usage
    refused usage "$image" "$image"
    refused usage --library "$image"
    refused usage --remove=x "$image"
    refused usage --fast "$image"
    refused "timeout in milliseconds is '1s'" --timeout=1s "$image"
    refused "attempts is '0'" --attempts=0 "$image"
}

for test in $(compgen -A function | grep _); do
    echo "$test"
    $test
done
