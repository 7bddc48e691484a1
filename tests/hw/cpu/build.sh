#!/usr/bin/env bash
# build.sh FOLDER NAME GEN WARNINGS TOOLS FLAG...: builds FOLDER/NAME.bin, a flat image for the core's
# bench. GEN is the folder of generated headers, and TOOLS the prefix of gcc and objcopy.
set -euo pipefail
out=$1/$2 name=$2 gen=$3 tools=$5
vendor=$1/packages/ibex/vendor programs=tests/hw/cpu/programs
read -ra warnings <<<"$4"
shift 5
# shellcheck source=/dev/null
source "$gen/regs.sh"
origin=$RAM_BOOT_BYTES
runtime=("$programs/start.S" "$programs/console.c")
mkdir -p "${out%/*}"

case $name in
rom)
    origin=0
    set -- "$@" -nostdlib $programs/rom.S
    ;;
isa/*) # They use two CSR names that later assemblers have dropped.
    set -- "$@" -nostdlib -mno-relax -Dsptbr=satp -Dmbadaddr=mtval -I"$vendor/riscv-test-env" \
        -I"$vendor/riscv-tests/isa/macros/scalar" "$vendor/riscv-tests/$name.S"
    ;;
arch/*)
    suite=$vendor/riscv-arch-tests/riscv-test-suite
    set -- "$@" -nostdlib -mno-relax -w -DTEST_CASE_1=True -I"$suite/env" "$suite/rv32i_m/${name#*/}.S"
    ;;
csmith/*) # Csmith leaves a file in its working directory. A pointer to a packed member may be misaligned.
    mkdir -p "$out.d"
    seed=${name#*/}
    (cd "$out.d" && csmith --seed "${seed%-*}" --no-argc --no-packed-struct --max-funcs 5) >"$out.c"
    rm -r "$out.d"
    set -- "$@" "-${name##*-}" -w -DPICOLIBC_INTEGER_PRINTF_SCANF -I/usr/include/csmith "$out.c" "${runtime[@]}"
    ;;
coremark)
    set -- "$@" -O2 $programs/coremark_port.c "${runtime[@]}" -I"$vendor/eembc_coremark" \
        "$vendor"/eembc_coremark/core_*.c
    ;;
dhrystone)
    source=$vendor/riscv-tests/benchmarks/dhrystone
    set -- "$@" -O2 -std=gnu99 -w -Wno-implicit -Wl,--wrap=main $programs/dhrystone_port.c "${runtime[@]}" \
        -I"$source" "$source"/*.c
    ;;
*) set -- "$@" -O2 "${warnings[@]}" "$programs/$name.c" $programs/check.c "${runtime[@]}" ;;
esac

"${tools}gcc" -nostartfiles -T$programs/program.ld -Wl,--no-warn-rwx-segments,--defsym=origin="$origin" \
    -I$programs -Ifw -I"$gen" "$@" -o "$out.elf"
"${tools}objcopy" -O binary "$out.elf" "$out.bin"
