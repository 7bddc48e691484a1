# Reads the targets and then the measured `key value` lines, and prints them side by side. It fails if
# a target is missed, or with -v whole=1 if one was not measured. -v json= names a file for the figures.
# Files that follow an argument stale=DATE are from an earlier run: they are marked, and not judged.

function complain(what) {
    print "rvcade: " what | "cat >&2"
    failed = 1
}

FNR == NR {
    if (NF != 3 || $2 !~ /^(least|most)$/) complain(FILENAME ":" FNR ": a target is KEY least|most NUMBER")
    goals[++goal_count] = $1
    bound[$1] = $2
    target[$1] = $3
    next
}
NF != 2 || $2 !~ /^-?[0-9]+(\.[0-9]+)?$/ {
    if (!stale) complain(FILENAME ":" FNR ": '" $0 "' is not a key and a number")
    next
}
$1 in value {
    if (!stale) complain(FILENAME ":" FNR ": " $1 " is measured twice")
    next
}
{
    keys[++count] = $1
    value[$1] = $2
    if (stale) dated[$1] = stale
}

function mark(key) {
    return key in dated ? "STALE, from " dated[key] : ""
}

function verdict(key) {
    if (key in dated) return mark(key)
    if (bound[key] == "least" ? value[key] + 0 >= target[key] + 0 : value[key] + 0 <= target[key] + 0) return "met"
    missed = missed " " key
    return "MISSED"
}

function write_json(    i, key, fresh, old) {
    for (i = 1; i <= count; i++) {
        key = keys[i]
        if (!(key in dated)) fresh = fresh sprintf("  \"%s\": %s,\n", key, value[key])
        else old = old sprintf("%s\n    \"%s\": {\"value\": %s, \"from\": \"%s\"}", old ? "," : "", key, value[key], dated[key])
    }
    printf "{\n%s  \"stale\": {%s}\n}\n", fresh, old ? old "\n  " : "" >json
}

END {
    for (i = 1; i <= goal_count; i++) {
        key = goals[i]
        if (key in value) printf "%-36s %10s   at %-5s %-6s %s\n", key, value[key], bound[key], target[key], verdict(key)
        else if (whole) absent = absent " " key
    }
    for (i = 1; i <= count; i++) {
        key = keys[i]
        if (!(key in target)) printf "%-36s %10s%s\n", key, value[key], key in dated ? "   " mark(key) : ""
    }
    fflush()
    if (json) write_json()
    if (missed) complain("these targets were missed:" missed)
    if (absent) complain("these targets were not measured:" absent)
    exit failed
}
