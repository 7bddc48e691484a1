#!/usr/bin/env bash
# libc.sh ELF...: the compiler and the C library, through `make sim SRC=`. The programs given are
# searched for foreign instructions too.
source tests/system/lib.sh
here=tests/system/libc

proves 'printf, assert, errno and malloc work, with half of the stack to spare'
run make -s sim SRC=$here/library.c PROGRAM_ELF="$work/library.elf" REPORT="$work/report"
equal "$(<"$work/out")" '-1234564186430 1.414214'
(($(figure stack_peak "$work/report") <= 1024))

proves 'memcpy, memmove, memset and memcmp are right at every alignment'
run make -s play SRC=$here/strings.c

proves 'libgcc and picolibc are the RV32IM ones'
arch=$(riscv64-unknown-elf-readelf -A "$work/library.elf" | grep Tag_RISCV_arch)
grep -qE '"rv32i2p[01]_m2p0(_zicsr2p0|_zifencei2p0|_zmmul1p0)*"' <<<"$arch"

proves 'an image holds only instructions that the core has'
known='lui|auipc|jalr?|b(eq|ne|ltu?|geu?)|l[bh]u?|lw|s[bhw]|(add|and|x?or|sll|sr[al])i?|slti?u?|sub'
known+='|mul(h|hsu|hu)?|(div|rem)u?|fence(\.i)?|csrr[wsc]i?|ecall|ebreak|mret|wfi'
for elf in "$work/library.elf" "$@"; do
    # Between the functions may lie data.
    riscv64-unknown-elf-readelf -sW "$elf" | awk '$4 == "FUNC" { print $8 "\t" $3 / 4 }' >"$work/functions"
    riscv64-unknown-elf-objdump -dz -M no-aliases "$elf" | awk -F '[\t<>]' \
        'NR == FNR { words[$1] = $2; next } />:$/ { left = words[$2]; next } left-- > 0 { print $3 }' \
        "$work/functions" - | sort -u >"$work/used"
    grep -qx jalr "$work/used"
    equal "$(grep -vxE "$known" "$work/used")" ''
done

proves 'every kind of variable starts right, from junk and again after a reset'
run make -s sim SRC=$here/globals.c RESET=1 CYCLES=10000000
equal "$(<"$work/out")" $'cold, from junk\nwarm'

proves 'a failed assert names its place, and fails the run'
printf '#include <assert.h>\nint main(void) { assert(1 == 2); }\n' >"$work/wrong.c"
if run make -s sim SRC="$work/wrong.c"; then false; fi
grep -q 'wrong.c:2: 1 == 2' "$work/out"

proves 'a section that start-up would not know fails the link'
echo '__attribute__((section(".stray"))) int stray = 1; int main(void) { return stray - 1; }' >"$work/stray.c"
if run make -s sim SRC="$work/stray.c"; then false; fi
grep -q 'unplaced orphan section `.stray' "$work/said"

proves 'clocks, sleeps, atomics and signals work, and a file is refused with what to use'
if run make -s sim SRC=$here/hosted.c; then false; fi
equal "$(cut -d: -f1,3 "$work/out" | xargs)" 'the console has no files written crash'
grep -q '^crash: signal 15 has no handler' "$work/out"

proves 'any other call for an operating system is refused in one line, and a slip of the pen as ever'
printf '#include <unistd.h>\nint main(void) { return fork() + chdir("a"); }\n' >"$work/forks.c"
refused '^chdir: the console has no operating system' make -s sim SRC="$work/forks.c"
echo 'int jumpp(void); int main(void) { return jumpp(); }' >"$work/slip.c"
if run make -s sim SRC="$work/slip.c"; then false; fi
grep -q "undefined reference to .jumpp" "$work/said"

deep() { echo "$1" >"$work/way" && run make -s sim SRC=$here/deep.c UART="$work/way"; }
proves 'the stack may use all the RAM that is free, and malloc then keeps clear of it'
deep n
deep m

proves 'a stack that meets the heap is explained at the next frame, at the end, or with the trap'
for way in f e h; do
    if deep $way; then false; fi
    grep -qE '^(crash: )?stack overflow' "$work/out"
    equal "$(grep -c 'not noticed' "$work/out")" 0
done

proves 'one that steps over the guard still fails the run'
if deep s; then false; fi
grep -q '^stack overflow: it went' "$work/said"

proves 'a program that ends finishes its saving'
run make -s sim SRC=$here/last_save.c SAVE="$work/save"
run make -s sim SRC=$here/last_save.c SAVE="$work/save"
equal "$(<"$work/out")" 1

proves "a program's own input_read or unpack does not take the engine's place"
cat >"$work/names.c" <<'C'
#include <rvcade.h>
void input_read(void), keyboard_read(void), unpack(void);
void input_read(void) { abort(); }
void keyboard_read(void) { abort(); }
void unpack(void) { abort(); }
int main(void) { console_start(NULL); frame_begin(); }
C
run make -s sim SRC="$work/names.c"
