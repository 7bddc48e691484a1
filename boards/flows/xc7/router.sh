# shellcheck shell=bash
# Which openXC7 to use: the user's own if it passes a trial, and otherwise the pinned release.
# CHIPDB and PRJXRAY_DB_DIR name the data where the user's keeps it somewhere unusual.

flows=${flows:?} board=${board:?} out=${out:?}

first_that_exists() {
    local path
    for path in "$@"; do [ ! -e "$path" ] || { echo "$path" && return; }; done
}

# describe NEXTPNR CHIPDB DATABASES prints router.txt, with the other tools from PATH. Or it prints
# what is wrong, and fails.
describe() {
    local root die=${PART%%t*}t database chipdb router fasm2frames xc7frames2bit
    root=$(dirname "$(realpath "$1")")/..
    [[ $("$1" --help 2>&1) == *--device* ]] || { echo 'it does not run, or is too old to take --device' && return 1; }
    if ! fasm2frames=$(command -v fasm2frames) || ! xc7frames2bit=$(command -v xc7frames2bit); then
        echo 'fasm2frames and xc7frames2bit are not both on PATH' && return 1
    fi
    database=$(first_that_exists {"$3","$root"/share/nextpnr{/external,}/prjxray-db}/artix7/"$PART")
    [ -n "$database" ] || { echo "it has no Project X-Ray data for $PART (PRJXRAY_DB_DIR names its folder)" && return 1; }
    [ -z "$2" ] || [ -e "$2" ] || { echo "there is no CHIPDB=$2" && return 1; }
    chipdb=$(first_that_exists "$2" "$root/chipdb/chipdb-${die/35t/50t}.bin")

    router=("$1" --device "$PART" --router router2 -o xdc=pins.xdc -o fasm=rvcade.fasm)
    [ -z "$chipdb" ] || router+=(--chipdb "$(realpath "$chipdb")")
    [[ $("${router[@]}" -o help 2>&1) != *hold-fix* ]] || router+=(-o hold-fix)
    identify "$1" "$fasm2frames" "$xc7frames2bit" "$database/part.yaml" ${chipdb:+"$chipdb"}
    echo "# $("$1" --version 2>&1 | head -n 1)"
    echo "router=(${router[*]@Q}) database=${database@Q} fasm2frames=${fasm2frames@Q} xc7frames2bit=${xc7frames2bit@Q}"
}

# Routes probe.v, with the board's oscillator as its one pin.
route_probe() {
    local port period
    read -r period port < <(sed -nE 's/^create_clock .*-period ([0-9.]+) .*\{(.*)\}.*/\1 \2/p' "$board/pins.xdc")
    grep -F "{$port}" "$board/pins.xdc" | sed "s/{$port}/{clk}/; s/-period $period/-period 10/" >pins.xdc
    cp "$flows/xc7/probe.v" . &&
        "$out/tools/yosys" -qq -p 'read_verilog probe.v; synth_xilinx -top top; write_json netlist.json' &&
        SEED=1 nextpnr 100000000 "${router[@]:?}" && awk -v flash_clock=1 -f "$flows/xc7/check_fasm.awk" rvcade.fasm
}

# trial DESCRIPTION prints what that router got wrong, and fails. It is run once for each router.
trial() (
    if [ "$(cat "$out/trial/router.txt" 2>/dev/null)" != "$1" ]; then
        rm -rf "$out/trial" && mkdir "$out/trial" && cd "$out/trial" || exit
        eval "$1"
        printf '  %-9s %s\n' TRY "${router[0]}" >&2
        route_probe >log 2>&1 || { grep -m 1 -E '^(rvcade|ERROR):' log || echo 'it failed'; } >fault
        echo "$1" >router.txt
    fi
    [ -e "$out/trial/fault" ] || exit 0
    echo "in a trial, $(sed 's/^rvcade: //' "$out/trial/fault") (see $OUT/trial/log)"
    exit 1
)

find_router() {
    local own said description release
    if [ -z "${OPENXC7:-}${OPENXC7_URL:-}${OPENXC7_SHA256:-}" ] && own=$(command -v nextpnr-xilinx || command -v nextpnr-himbaechel); then
        if description=$(describe "$(realpath -s "$own")" "${CHIPDB:-}" "${PRJXRAY_DB_DIR:-}"); then
            said=$(trial "$description") && echo "$description" && return
        fi
        tell "$own is passed over for the pinned openXC7: ${said:-$description}"
    fi
    release=$("$flows/xc7/download.sh")
    description=$(PATH=$release/bin:$PATH describe "$release/bin/nextpnr-xilinx" '' '') ||
        die "the openXC7 in $release cannot be used: $description. Delete that folder to get it again"
    echo "$description"
}
