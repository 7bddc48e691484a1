# fill.awk REGS_H TEMPLATE: prints the template with each @NAME@ as its number in regs.h.

NR == FNR { if ($1 == "#define") value["@" $2 "@"] = $3; next }

{
    while (match($0, /@[A-Z0-9_]+@/)) {
        name = substr($0, RSTART, RLENGTH)
        if (!(name in value)) {
            printf "%s:%d: no .regs file defines %s\n", FILENAME, FNR, name >"/dev/stderr"
            exit 1
        }
        sub(name, value[name])
    }
    print
}
