# Reads a route's FASM, and fails on what routers have been known to write wrongly or to drop.
# What is expected, as variables: pull_ups; flash_clock, 1 or 0; ones, the set bits of the program.

function refuse(what) {
    if (!said[what]++) print "rvcade: the router " what >"/dev/stderr"
    failed = 1
}

# The number in a value such as 6'b000101.
function number(value,    sum, i) {
    sub(/.*'b/, "", value)
    for (i = 1; i <= length(value); i++) sum = 2 * sum + substr(value, i, 1)
    return sum + 0
}

function hex(value,    digits, rest) {
    for (rest = number(value); rest > 0; rest = int(rest / 16))
        digits = substr("0123456789ABCDEF", rest % 16 + 1, 1) digits
    return digits
}

BEGIN {
    # What Vivado writes for each multiplier in xilinx_clocks.sv: the loop filter, and the lock detector.
    tables[9] = "3F4 CE7E8FA401"
    tables[10] = "3DC E73E8FA401"
    tables[54] = "130 FFCFAFA401"
    tables[63] = "90 FFCFAFA401"
}

/^[^#]*\.PLLE2_ADV\./ {
    split($1, names, /[.[]/)
    plls[names[1]]
    setting[names[1], names[3]] = $3
    if (names[3] ~ /PHASE_MUX|DELAY_TIME/ && number($3)) refuse("shifted the phase of a PLL")
}

/^[^#]*\.PULLTYPE\.PULLUP$/ { pulled++ }
/^[^#]*\.STARTUP\.USRCCLKO_CONNECTED$/ { connected = 1 }
/^[^#]*\.RAMB18_Y[01]\.DO[AB]_REG/ { refuse("turned on a block RAM's output register") }
/^[^#]*\.RAMB18_Y[01]\.INITP?_[0-9A-F][0-9A-F]\[/ { stored += gsub(/1/, "", $3) }

END {
    for (pll in plls) {
        count++
        times = number(setting[pll, "CLKFBOUT_CLKOUT1_HIGH_TIME"]) + number(setting[pll, "CLKFBOUT_CLKOUT1_LOW_TIME"])
        found = hex(setting[pll, "TABLE"]) " " hex(setting[pll, "LKTABLE"])
        if (!(times in tables)) refuse("set a PLL to x" times ", whose tables check_fasm.awk lacks; add Vivado's")
        else if (found != tables[times]) refuse("gave a x" times " PLL the filter and lock tables " found ", not " tables[times])
    }
    if (!count) refuse("configured no PLL")
    if (pulled < pull_ups + 0) refuse("kept " pulled + 0 " of " pull_ups " pull-ups")
    if (flash_clock && !connected) refuse("did not connect the flash's clock")
    if (stored < ones + 0) refuse("lost some of the program from block RAM")
    exit failed
}
