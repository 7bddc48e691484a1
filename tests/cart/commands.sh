#!/usr/bin/env bash
# commands.sh BUILD GAME: cartridges as a user meets them. EMULATE runs the emulator.
source tests/system/lib.sh
build=$1 game=$2
read -ra emulate <<<"${EMULATE:?}"
cart="$work/it's my \$game.rvc"
program=$work/program.c

# program_of DEFINITIONS STATEMENTS
program_of() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#include "hal/cart.h"' '#include "hal/reg.h"' \
        "$1" "int main(void) { $2; }" >"$program"
}
play() { make -s play SRC="$program" CYCLES=9000000 "$@"; }
field() { dd if="$1" bs=1 skip="$2" count="$3" status=none | tr -d '\0'; }

proves "a game's cartridge has its id, title and icon, and under any name plays as the game does"
run make cart GAME="$game"
mv "$build/$game.rvc" "$cart"
equal "$(field "$cart" 48 32)" "$game"
grep -qrF ".title = \"$(field "$cart" 80 64)\"" "fw/games/$game"
(($(field "$cart" 272 1152 | wc -c) > 100))
run make play GAME="$game" FRAMES=30 HASHES="$work/game"
run make play CART="$cart" FRAMES=30 HASHES="$work/cart"
diff "$work/game" "$work/cart"

proves 'the fixture of format 1 plays'
run "${emulate[@]}" CART=tests/cart/format1.rvc SHOW=0 CYCLES=1000000
equal "$(<"$work/out")" 'read from the flash'

proves 'one that is damaged, or that the console cannot play, is refused with the reason'
refused 'needs all 480 lines' "${emulate[@]}" CART="$cart" VIDEO=1280x800
refused 'too large: it needs [0-9]+ bytes of RAM, and this console has 32768' "${emulate[@]}" CART="$cart" RAM_BYTES=32768
refused 'only one of' make play CART="$cart" GAME="$game"
printf x | dd of="$cart" bs=1 seek=9999 conv=notrunc status=none
refused "game.rvc: the cartridge's program is damaged" make play CART="$cart"

# of_size BYTES STATEMENTS: a program with so much data, which ends in "ok", and more that it never uses.
of_size() {
    program_of "enum { SIZE = $1 }; const char big[SIZE] CART_DATA = {[SIZE - 2] = 111, 107}, unused[99999] CART_DATA = {1};" "$2"
}
reading='static char got[3]; cart_read(got, big + SIZE - 2, 2); puts(got)'

proves 'data is in RAM, with no flash driver, until the program has no room for it'
of_size 100000 "$reading"
run play TRACE="$work/trace"
equal "$(<"$work/out") $(grep -c 'stay in' "$work/said") $(grep -c 'write 2000014' "$work/trace")" 'ok 0 0'
of_size 130000 "$reading"
run play
equal "$(<"$work/out")" ok
grep -q '; 130000 bytes stay in the cartridge' "$work/said"

proves 'a plain load from the cartridge, and a read beyond it, are explained'
of_size 130000 'return *(const volatile char *)big'
if run play; then false; fi
grep -q 'that is in the cartridge, so use cart_read' "$work/said"
of_size 130000 'char got; cart_read(&got, big + 200000, 1)'
if run play; then false; fi
grep -q 'cart_read: there is no data at 0x40030d40' "$work/out"

proves 'RAM is lent to video as the program needs, and the stack and the heap have what is left'
program_of '' 'char *volatile all = malloc(60000), *volatile here = __builtin_frame_address(0);
    vram()[vram_bytes() - 1] = 1; printf("%u %u %d\n", vram_bytes(), (unsigned)here / 1024 + 1, all != NULL)'
for case in '32768:32768 128 1' '32769:65536 96 1' '98304:98304 64 0'; do
    sed -i '/__vram_size/d' "$program"
    echo "__asm__(\".globl __vram_size; .set __vram_size, ${case%:*}\");" >>"$program"
    run play
    equal "$(<"$work/out")" "${case#*:}"
done

proves 'a program that needs more of either is refused, with both sizes'
sed -i s/98304/98305/ "$program"
refused 'needs 98305 bytes of video RAM.* has 98304' play
program_of '__asm__(".globl __vram_size, __heap_size; .set __vram_size, 40000; .set __heap_size, 95000");' ''
if run play; then false; fi
grep -qE 'needs 1[0-9]{5} bytes of RAM .* has 98304, which lends 32768 more to video' "$work/said"

proves 'a label that is too long, or holds control characters, is made to fit'
sed 's/\.id = "titled"/.id = "an id of more than thirty-one letters"/; s/\.title = .*/.title = "a\\033[2J\\n'"$(printf 'é%.0s' {1..40})"'");/' \
    tests/web/programs/titled.c >"$program"
run make cart SRC="$program"
mv "$build/src.rvc" "$cart"
[[ $(field "$cart" 48 32) =~ ^'an id of more than thi-'[0-9a-f]{8}$ ]]
equal "$(field "$cart" 80 64)" "a [2J $(printf 'é%.0s' {1..28})"
