# Reads the EDIF that a Xilinx tool is given, an item a line, and prints it as Verilog. It follows the
# format's own rules, so a bus written the wrong way round does not boot: member 0 is the leftmost bit.

function refuse(why) {
    printf "%s:%d: %s\n", FILENAME, FNR, why >"/dev/stderr"
    failed = 1
    exit 1
}

{
    line = $0
    quoted = match(line, /".*"/) ? substr(line, RSTART + 1, RLENGTH - 2) : ""
    sub(/".*"/, "")
    gsub(/[()]|\(rename |\(interface/, " ")
}

$1 == "library" { in_design = 1; next }
$1 == "cell" {
    cell = $2
    if ((cell in port_count && !in_design) || quoted != "") refuse("the cell " cell " is declared twice, or is not the vendor's")
    port_count[cell] = 0
    next
}

$1 == "port" {
    name = $2 == "array" ? $3 : $2
    ports[cell, ++port_count[cell]] = name
    width[cell, name] = $2 == "array" ? $4 : 1
    direction[cell, name] = tolower($NF)
    if (in_design && $2 == "array" && quoted != name "[" $4 - 1 ":0]") refuse("the constraints could not name " name)
    next
}

$1 == "instance" { instances[++instance_count] = instance = $2 }
($1 == "instance" || $1 == "viewRef") && /cellRef/ { type[instance] = $(NF - 2) }
$1 == "instance" || $1 == "viewRef" { next }

# A string is a sized number, a real or text.
$1 == "property" && $3 ~ /^(integer|string)$/ {
    value = $3 == "integer" ? $4 : quoted ~ /^[0-9]+('h[0-9a-f]+|\.[0-9]+)$/ ? quoted : "\"" quoted "\""
    parameters[instance] = parameters[instance] (parameters[instance] == "" ? "" : ", ") "." $2 "(" value ")"
    next
}

$1 == "net" { nets[++net_count] = net = "n_" $2; next }
$1 == "portRef" {
    owner = $(NF - 1) == "instanceRef" ? $NF : ""
    name = $2 == "member" ? $3 : $2
    member = $2 == "member" ? $4 : 0
    if (member >= width[owner == "" ? "top" : type[owner], name] + 0) refuse("there is no such pin")
    if ((owner, name, member) in joined) refuse("a pin is on two nets")
    joined[owner, name, member] = net
    next
}

NF && $1 !~ /^(edif|edifVersion|edifLevel|keywordMap|comment|external|technology|cellType|view|viewType|contents|design|cellRef)$/ {
    refuse("cannot read: " line)
}

function print_header(cell,    p, name) {
    printf "module %s (", cell
    for (p = 1; p <= port_count[cell]; p++) {
        name = ports[cell, p]
        printf "%s%s [%d:0] %s", (p > 1 ? ", " : ""), direction[cell, name], width[cell, name] - 1, name
    }
    print ");"
}

# The nets on a port, leftmost first; "" if it has none.
function bus(instance, cell, name,    member, key, list, any) {
    for (member = 0; member < width[cell, name]; member++) {
        key = instance SUBSEP name SUBSEP member
        if (key in joined) any = 1
        else if (direction[cell, name] == "input") joined[key] = "1'bx"
        else joined[key] = "open_" ++open_count
        list = list (member ? ", " : "") joined[key]
    }
    return any ? "{" list "}" : ""
}

END {
    if (failed) exit 1
    if (!instance_count || !net_count || !("top" in port_count)) refuse("there is no design")
    for (cell in port_count) {
        if (cell == "top") continue
        printf "(* blackbox *) "
        print_header(cell)
        print "endmodule"
    }
    print_header("top")
    for (n = 1; n <= net_count; n++) print "wire " nets[n] ";"
    for (p = 1; p <= port_count["top"]; p++) {
        name = ports["top", p]
        list = bus("", "top", name)
        if (list != "") print "assign " (direction["top", name] == "input" ? list " = " name : name " = " list) ";"
    }
    for (i = 1; i <= instance_count; i++) {
        instance = instances[i]
        cell = type[instance]
        printf "%s %s i_%s (", cell, (parameters[instance] == "" ? "" : "#(" parameters[instance] ")"), instance
        separator = ""
        for (p = 1; p <= port_count[cell]; p++) {
            if ((list = bus(instance, cell, ports[cell, p])) == "") continue
            printf "%s.%s(%s)", separator, ports[cell, p], list
            separator = ", "
        }
        print ");"
    }
    print "endmodule"
}
