#!/usr/bin/env bash
# suite.sh isa | arch | csmith COUNT: prints the names of a suite's programs, as build.sh takes them.
set -euo pipefail

RV32I=(add addi and andi auipc beq bge bgeu blt bltu bne jal jalr lui or ori sll slli slt slti sltiu sltu
    sra srai srl srli sub xor xori)
MEMORY=(lb lbu lh lhu lw sb sh sw)
RV32M=(div divu mul mulh mulhsu mulhu rem remu)

# riscv-tests. Left out: rv32mi/breakpoint, which needs the debug triggers (Sdtrig).
isa() {
    printf 'isa/rv32ui/%s\n' "${RV32I[@]}" "${MEMORY[@]}" fence_i simple
    printf 'isa/rv32um/%s\n' "${RV32M[@]}"
    printf 'isa/rv32mi/%s\n' csr illegal {lh,lw,sh,sw}-misaligned ma_addr ma_fetch mcsr sbreak scall shamt zicntr
}

# riscv-arch-test: all of I, M and Zifencei.
arch() {
    printf 'arch/I/src/%s-01\n' "${RV32I[@]}" "${MEMORY[@]/%/-align}" fence misalign1-jalr
    printf 'arch/M/src/%s-01\n' "${RV32M[@]}"
    echo arch/Zifencei/src/Fencei
}

csmith() {
    for ((seed = 1; seed <= $1; seed++)); do printf "csmith/$seed-%s\n" O0 Os O2; done
}

"$@"
