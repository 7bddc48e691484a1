# Reads nextpnr's log, and prints the least ratio of a clock's fastest rate to its real one, then
# that clock's figures. It exits with `missed` if timing is not met, and with 1 if a clock was not
# timed at its real rate. Variables: system_hz, missed.

function refuse(why) {
    print "rvcade: nextpnr " why >"/dev/stderr"
    exit 1
}

# Each clock is reported after placement, after routing and after each repair; the last word counts.
/Max frequency for clock/ {
    split($0, quoted, "'")
    fastest[quoted[2]] = $(NF - 5)
    needed[quoted[2]] = $(NF - 1)
}

/Hold\/min time violation/ { hold = 1 }
/[0-9]+ hold violation\(s\) remain/ { hold = $0 !~ / 0 hold violation/ }

END {
    for (clock in needed) {
        if (needed[clock] + 0 == 1) refuse("did not derive the rate of the clock " clock " from its PLL")
        if ((needed[clock] - system_hz / 1e6) ^ 2 < 0.01) has_system = 1
        ratio = fastest[clock] / needed[clock]
        if (worst == "" || ratio < least) {
            least = ratio
            worst = clock
        }
    }
    if (!has_system) refuse("did not time the " system_hz / 1e6 " MHz clock")
    printf "%.2f ", int(100 * least + 1e-6) / 100
    print hold ? "a hold time is too short" : fastest[worst] " MHz, where " needed[worst] + 0 " is needed"
    exit hold || least < 1 ? missed : 0
}
