#!/usr/bin/env bash
# The register generator: what it makes of a good file, and that it refuses each kind of mistake.
# shellcheck source=tests/system/lib.sh
source tests/system/lib.sh

# generate FORMAT LINE...: the lines follow a block at 0x100, so the first is line 2.
generate() {
    printf '%s\n' 'block B 0x100 A block.' "${@:2}" >"$work/t.regs"
    awk -v format="$1" -f tools/regs/regs.awk "$work/t.regs"
}

# mistake MESSAGE LINE...: the last line is refused by its number, and nothing is generated.
mistake() {
    refused "t.regs:$#: .*$1" generate c "${@:2}"
    [ ! -s "$work/out" ]
}

proves 'addresses, masks and constants reach each language'
good=('const N 0x1F A|B.' 'reg R 0x0c rw One' '+ more.' $'\tfield\tLOW 0\tA bit.\r' 'field TOP 31:28 Four.')
run generate c "${good[@]}"
equal "$(sed -n 's/^#define //p' "$work/out" | xargs)" "B_BASE 0x00000100u B_N 31 B_R 0x0000010cu \
B_R_LOW 0x00000001u B_R_LOW_LSB 0 B_R_LOW_BITS 1 B_R_TOP 0xf0000000u B_R_TOP_LSB 28 B_R_TOP_BITS 4"
grep -qx '// One more.' "$work/out"
grep -qx '// A bit.' "$work/out"
run generate sv "${good[@]}"
equal "$(grep '^    logic' "$work/out" | xargs)" 'logic [3:0] top; logic [26:0] unused1; logic [0:0] low;'
run generate md "${good[@]}"
grep -qF '| = 31 | A\|B. |' "$work/out"
equal "$(generate sh "${good[@]}")" B_N=31

proves 'a number is decimal or hexadecimal throughout, and fits'
for bad in 0x0g 0x 12a 1e3 -4 4.0 010 0X10 1_000 four; do
    mistake "'$bad' is not a number" "const N $bad Text."
    mistake "'$bad' is not a number" "reg R $bad r Text."
    mistake "'$bad' is not a number" "block C $bad Text."
    mistake "'$bad' is not a number" 'reg R 0 r Text.' "field F $bad Text."
done
mistake 'too large' 'const N 0x80000000 Text.'
mistake 'too large' 'block C 0x100000000 Text.'
mistake 'beyond the last address' 'reg R 0xffffff00 r Text.'

proves 'fields lie within a word, in order, and apart'
mistake 'G \(7:3\) overlaps F \(3:0\)' 'reg R 0 r Text.' 'field F 3:0 Text.' 'field G 7:3 Text.'
mistake 'G \(5\) overlaps F' 'record R Text.' 'field F 7:4 Text.' 'field G 5 Text.'
mistake 'must be listed before F' 'reg R 0 r Text.' 'field F 7:4 Text.' 'field G 3:0 Text.'
mistake 'backwards' 'reg R 0 r Text.' 'field F 0:3 Text.'
mistake '32 is too large' 'reg R 0 r Text.' 'field F 32:0 Text.'
mistake 'not a bit or MSB:LSB' 'reg R 0 r Text.' 'field F 3:2:1 Text.'
mistake 'not a number' 'reg R 0 r Text.' 'field F 3: Text.'
mistake 'must follow its reg' 'reg R 0 r Text.' 'const N 1 Text.' 'field F 0 Text.'
mistake 'has no fields' 'record R Text.'

proves 'a register has a whole word of its own block to itself'
mistake 'B_S and B_R are both at 0x00000104' 'reg R 4 w Text.' 'reg S 0x04 w Text.'
mistake 'both at' 'reg R 4 w Text.' 'reg S 4 r Text.'
mistake 'C_S and B_R are both at' 'reg R 4 w Text.' 'block C 0x104 Text.' 'reg S 0 w Text.'
mistake 'both at 0x00000118' 'const N 2 Text.' 'array N*N 8' 'reg R 0 w Text.' 'reg S 24 w Text.'
mistake 'stride of whole words' 'array 2 6'
mistake 'not a multiple of 4' 'reg R 2 r Text.'
mistake 'not a multiple of 4' 'block C 0x202 Text.'
mistake 'C_S lies in the block B' 'reg R 0 r Text.' 'block C 0xc0 Text.' 'reg S 0x44 r Text.'
mistake 'C_S lies in the block B' 'reg R 0 r Text.' 'block C 0xc4 Text.' 'array 9 8' 'reg S 0 r Text.'

proves 'one register that is read and one that is written share an address only by name'
run generate c 'reg R 4 w Text.' 'reg S R r Text.'
grep -qx '#define B_S 0x00000104u' "$work/out"
mistake 'both at' 'reg R 4 w Text.' 'reg S R w Text.'
mistake 'both at' 'reg R 4 rw Text.' 'reg S R r Text.'
mistake 'both at' 'reg R 4 w Text.' 'reg S R r Text.' 'reg T R w Text.'

proves 'a name is defined once, also where the generator makes it'
mistake 'B_R is already defined at .*t.regs:2' 'reg R 0 r Text.' 'const R 1 Text.'
mistake 'B_BASE is already' 'block B 0x200 Text.'
mistake 'B_R_F_LSB is already' 'reg R 0 r Text.' 'field F 0 Text.' 'field F_LSB 1 Text.'
mistake 'B_R_BITS is already' 'reg R 0 r Text.' 'field BITS 0 Text.'
mistake "'a-b' is not a name" 'const a-b 1 Text.'

proves 'a line has its words, and a file starts with its block'
mistake "the access is 'Text'" 'reg R 0 Text here.'
mistake 'expected: const NAME VALUE and a description' 'const N 1'
mistake "'register' is not block" 'register R 0 r Text.'
mistake 'backslash' "const N 1 Text \\"
echo 'const N 1 Text.' >"$work/u.regs"
refused 'u.regs:1: expected: block' awk -v format=c -f tools/regs/regs.awk hw/memory.regs "$work/u.regs"
refused 'format must be' generate vhdl
