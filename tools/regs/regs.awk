# Turns register descriptions into C, SystemVerilog, Markdown or shell variables
# (-v format=c, sv, md or sh). At the first mistake it names the file and line, and prints nothing.
#
#   block  NAME ADDRESS text          a group of registers; its name prefixes what follows
#   const  NAME VALUE text            a number
#   clocks NAME VALUE text            a number of clocks at 50 MHz, which grows with -v mhz=N
#   array  COUNT STRIDE               the block's later registers come COUNT times, STRIDE bytes
#                                     apart; each is a number, a const of the block, or A*B
#   reg    NAME OFFSET r|w|rw text    a register. For an r and a w to share an address, the second
#                                     gives the first's name as its OFFSET
#   record NAME text                  a bit layout with no address of its own
#   field  NAME MSB:LSB text          part of the reg or record above, listed from bit 0 up
#
# A line that starts with "+" continues the text above it.

function refuse(why, place) {
    printf "%s: %s\n", place ? place : here, why >"/dev/stderr"
    failed = 1
    exit 1
}

function hex(value) { return sprintf("%04x%04x", int(value / 65536), value % 65536) }

function number(text, bits,    value, i) {
    if (text ~ /^(0|[1-9][0-9]*)$/) value = text + 0
    else if (text !~ /^0x[0-9a-fA-F]+$/) refuse("'" text "' is not a number such as 12 or 0x0c")
    else for (i = 3; i <= length(text); i++)
        value = value * 16 + index("0123456789abcdef", tolower(substr(text, i, 1))) - 1
    if (value >= 2 ^ bits) refuse(text " is too large; the most is " sprintf("%.0f", 2 ^ bits - 1))
    return value
}

function product(text,    factors, n, result, constant) {
    result = 1
    for (n = split(text, factors, "*"); n; n--) {
        constant = block "_" factors[n]
        result *= constant in constants ? constants[constant] : number(factors[n], 16)
    }
    return result
}

function text_after(words,    text) {
    text = $0
    while (words--) sub(/^[ \t]*[^ \t]+[ \t]*/, "", text)
    if (text ~ /\\$/) refuse("a backslash would hide the next line of C; continue with + instead")
    return text
}

function claim_name(full_name) {
    if (full_name in named) refuse(full_name " is already defined at " named[full_name])
    named[full_name] = here
}

# Starts an item, from a line that must have the words of `form` and then some text.
function add(full_name, form,    words, unused) {
    words = 1 + split(form, unused, " ")
    if (NF <= words) refuse("expected: " $1 " " form " and a description")
    if ($2 !~ /^[A-Z][A-Z0-9_]*$/) refuse("'" $2 "' is not a name of capitals, digits and _")
    claim_name(full_name)
    kind[++items] = $1; name[items] = full_name; about[items] = text_after(words)
    line_of[items] = here; block_of[items] = block_item
}

function read_block() {
    add($2 "_BASE", "NAME ADDRESS")
    block = title[items] = $2; block_item = items; count = 1; stride = 0
    value[items] = number($3, 32)
    if (value[items] % 4) refuse("the address " $3 " is not a multiple of 4")
}

function read_const() {
    add(block "_" $2, "NAME VALUE")
    value[items] = constants[name[items]] = number($3, 31)
    if ($1 == "clocks" && mhz) value[items] = value[items] * mhz / 50
    kind[items] = "const"
}

function read_array() {
    if (NF != 3) refuse("expected: array COUNT STRIDE")
    count = product($2); stride = product($3)
    if (!count || !stride || stride % 4) refuse("an array needs a count, and a stride of whole words")
}

function claim_address(address, way,    key) {
    key = hex(address)
    if (key in register_at && !($3 ~ /^[A-Z]/ && access[register_at[key]] way ~ /^(rw|wr)$/ &&
        !(key in shared)))
        refuse(name[items] " and " name[register_at[key]] " are both at 0x" key)
    if (key in register_at) shared[key]
    register_at[key] = items
}

function read_reg(    twin, n) {
    add(owner = block "_" $2, "NAME OFFSET r|w|rw")
    if ($4 !~ /^(r|w|rw)$/) refuse("the access is '" $4 "'; choose r, w or rw")
    access[items] = $4
    twin = block "_" $3
    value[items] = twin in address_of ? address_of[twin] : value[block_item] + number($3, 32)
    address_of[owner] = value[items]
    last_address[items] = value[items] + (count - 1) * stride
    if (value[items] % 4) refuse("the offset " $3 " is not a multiple of 4")
    if (last_address[items] >= 2 ^ 32) refuse(owner " is beyond the last address")
    for (n = 0; n < count; n++) claim_address(value[items] + n * stride, $4)
    has_registers[block_item]
}

function read_field(    above, range, ends, msb) {
    above = items
    if (kind[above] !~ /^(reg|record|field)$/) refuse("a field must follow its reg or record")
    add(owner "_" $2, "NAME MSB:LSB")
    claim_name(name[items] "_LSB"); claim_name(name[items] "_BITS")
    if (kind[above] != "field") claim_name(owner "_BITS")
    if ((ends = split($3, range, ":")) > 2) refuse("'" $3 "' is not a bit or MSB:LSB")
    msb = number(range[1], 5); value[items] = number(range[ends], 5)
    if (msb < value[items]) refuse("the bits " $3 " are backwards; write MSB:LSB")
    if (kind[above] == "field" && value[items] < value[above] + bits[above])
        refuse($2 " (" $3 ") " (msb < value[above] ? "must be listed before " : "overlaps ") \
            short[above] " (" span[above] ")")
    bits[items] = msb - value[items] + 1; short[items] = $2; span[items] = $3; parent[items] = owner
}

# What only the whole can show. A block without registers is a memory, or a window round others.
function check_item(i,    other) {
    if (kind[i] == "record" && kind[i + 1] != "field") refuse(name[i] " has no fields", line_of[i])
    for (other in has_registers) {
        if (kind[i] == "reg" && other + 0 != block_of[i] && value[other] >= value[block_of[i]] &&
            value[other] <= last_address[i])
            refuse(name[i] " lies in the block " title[other], line_of[i])
    }
}

{ here = FILENAME ":" FNR; sub(/[ \t\r]+$/, "") }
FNR == 1 { block = "" }
/^[ \t]*(#|$)/ { next }
$1 == "block" { read_block(); next }
!block { refuse("expected: block NAME ADDRESS and a description") }
$1 == "+" { about[items] = about[items] " " text_after(1); next }
$1 == "const" || $1 == "clocks" { read_const(); next }
$1 == "array" { read_array(); next }
$1 == "reg" { read_reg(); next }
$1 == "record" { add(owner = block "_" $2, "NAME"); next }
$1 == "field" { read_field(); next }
{ refuse("'" $1 "' is not block, const, array, reg, record, field or +") }

function print_c(i) {
    printf "\n// %s\n", about[i]
    if (kind[i] == "const") printf "#define %s %d\n", name[i], value[i]
    else if (kind[i] == "field") {
        printf "#define %s 0x%su\n", name[i], hex((2 ^ bits[i] - 1) * 2 ^ value[i])
        printf "#define %s_LSB %d\n#define %s_BITS %d\n", name[i], value[i], name[i], bits[i]
    } else if (kind[i] != "record") printf "#define %s 0x%su\n", name[i], hex(value[i])
}

# The fields that end at item `last`, as a struct just wide enough to hold them.
function print_struct(last,    i, gap) {
    print "  typedef struct packed {"
    for (i = last; kind[i] == "field"; i--) {
        printf "    logic [%d:0] %s;\n", bits[i] - 1, tolower(short[i])
        gap = value[i] - (kind[i - 1] == "field" ? value[i - 1] + bits[i - 1] : 0)
        if (gap) printf "    logic [%d:0] unused%d;\n", gap - 1, value[i] - gap
    }
    printf "  } %s_t;\n", tolower(parent[last])
    printf "  localparam int %s_BITS = %d;\n", parent[last], value[last] + bits[last]
}

function print_sv(i) {
    if (kind[i] == "const") printf "  localparam int %s = %d;\n", name[i], value[i]
    else if (kind[i] == "field") {
        printf "  localparam int %s_LSB = %d;\n", name[i], value[i]
        printf "  localparam int %s_BITS = %d;\n", name[i], bits[i]
        if (kind[i + 1] != "field") print_struct(i)
    } else if (kind[i] != "record")
        printf "  localparam logic [31:0] %s = 32'h%s;\n", name[i], hex(value[i])
}

function print_sh(i) {
    if (kind[i] == "const") printf "%s=%d\n", name[i], value[i]
}

function print_md(i,    place) {
    gsub(/\|/, "\\|", about[i])
    if (kind[i] == "block") {
        printf "\n## %s (0x%s)\n\n%s\n", title[i], hex(value[i]), about[i]
        if (i < items && kind[i + 1] != "block") print "\n| Name | Where | Meaning |\n|---|---|---|"
    } else if (kind[i] == "field") printf "| &emsp;`%s` | bit %s | %s |\n", short[i], span[i], about[i]
    else {
        place = kind[i] == "reg" ? "0x" hex(value[i]) " " access[i] : "layout"
        printf "| `%s` | %s | %s |\n", name[i], kind[i] == "const" ? "= " value[i] : place, about[i]
    }
}

END {
    if (failed) exit 1
    if (format !~ /^(c|sv|md|sh)$/) refuse("the format must be c, sv, md or sh", "regs.awk")
    if (!items) refuse("there is no block in the files given", "regs.awk")
    for (i = 1; i <= items; i++) check_item(i)

    origin = "Generated from the .regs files under hw/."
    if (format == "c") print "// " origin "\n#pragma once"
    if (format == "sv") print "// " origin "\npackage regs_pkg;"
    if (format == "md") {
        print "# Registers\n\n" origin " Edit those and run `make format`.\n"
        print "In C, a register's name is its address, `REGISTER_FIELD` is the field's mask, and `_LSB`"
        print "and `_BITS` give its place. The RTL has the same names, and a struct for each layout, in"
        print "`regs_pkg`."
    }
    for (i = 1; i <= items; i++) {
        if (format == "c") print_c(i)
        if (format == "sv") print_sv(i)
        if (format == "md") print_md(i)
        if (format == "sh") print_sh(i)
    }
    if (format == "sv") print "endpackage"
}
