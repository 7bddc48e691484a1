// The clocks that each kind of instruction takes, as docs/internals/cpu.md gives them.
#include "check.h"

// Times the code on the last of several laps, by when the predictor has learnt it. The code finds
// its operand in a1 and the laps that remain in a5, and may change a0 and a2.
#define CLOCKS(operand, code)                                                                      \
    ({                                                                                             \
        uint32_t before_, after_;                                                                  \
        __asm__ volatile("mv a1, %3; li a5, 8; 9: addi a5, a5, -1; lw %0, 0(%2); " code            \
                         "; lw %1, 0(%2); bnez a5, 9b"                                             \
                         : "=&r"(before_), "=&r"(after_)                                           \
                         : "r"(BENCH_CLOCK), "r"(operand)                                          \
                         : "a0", "a1", "a2", "a5");                                                \
        after_ - before_ - 1;                                                                      \
    })

static void most_instructions_take_one_clock_even_in_a_chain(void) {
    EXPECT(CLOCKS(1, "add a0, a1, a1; sll a0, a0, a0; slt a0, a0, a1; xor a0, a1, a0"), 4);
    EXPECT(CLOCKS(SLOT(0), "sw a1, 0(a1); lw a0, 0(a1); lbu a2, 0(a1); fence"), 4);
}

static void a_late_result_costs_a_clock_only_if_it_is_used_at_once(void) {
    EXPECT(CLOCKS(SLOT(0), "lw a0, 0(a1); addi a0, a0, 1"), 3);
    EXPECT(CLOCKS(SLOT(0), "lw a0, 0(a1); lw a2, 4(a1); addi a0, a0, 1"), 3);
    EXPECT(CLOCKS(SLOT(0), "lw a0, 0(a1); addi a2, a1, 10"), 2); // 10 is a0's number
    EXPECT(CLOCKS(1, "mul a0, a1, a1; add a0, a1, a0"), 4);
}

static void mul_takes_a_clock_for_each_byte_of_rs2_that_is_not_sign(void) {
    for (unsigned bit = 0; bit < 31; bit++) {
        const unsigned clocks = bit < 7 ? 2 : (bit + 1) / 8 + 1;
        EXPECT(CLOCKS(1u << bit, "mul a0, a5, a1"), clocks);
        EXPECT(CLOCKS(~(1u << bit), "mul a0, a5, a1"), clocks);
    }
}

static void mulh_takes_5_clocks(void) {
    EXPECT(CLOCKS(1, "mulh a0, a1, a1"), 5);
}

static void division_takes_6_clocks_and_7_more_for_each_byte_of_the_dividend(void) {
    EXPECT(CLOCKS(0, "div a0, a1, a5"), 6);
    for (unsigned bit = 0; bit < 31; bit++) {
        const unsigned clocks = 6 + 7 * (bit / 8 + 1);
        EXPECT(CLOCKS(1u << bit, "div a0, a1, a1; remu a2, a1, a5"), 2 * clocks);
        EXPECT(CLOCKS(-(1u << bit), "rem a0, a1, a5; divu a2, a1, a5"), clocks + 34);
    }
}

static void a_jump_takes_one_clock_if_it_is_guessed_and_four_if_not(void) {
    EXPECT(CLOCKS(0, "j 1f; nop; 1:"), 1);
    EXPECT(CLOCKS(0, "beqz a1, 1f; nop; 1:"), 1);
    EXPECT(CLOCKS(0, "bnez a1, 1f; nop; 1:"), 2);
    EXPECT(CLOCKS(0, "beqz a5, 1f; nop; 1:"), 4);
    EXPECT(CLOCKS(0, "bnez a5, 1f; nop; 1:"), 4 + 1);
    EXPECT(CLOCKS(0, "auipc a0, 0; jr 12(a0); nop"), 1 + 1);
}

static void one_surprise_does_not_change_a_guess_but_two_do(void) {
    EXPECT(CLOCKS(1, "bne a5, a1, 1f; nop; 1:"), 1);
    EXPECT(CLOCKS(2, "bgt a5, a1, 1f; nop; 1:"), 2);
    EXPECT(CLOCKS(0x83, "srl a0, a1, a5; andi a0, a0, 1; bnez a0, 1f; nop; 1:"), 2 + 4);
}

static void a_csr_instruction_takes_four_clocks(void) {
    EXPECT(CLOCKS(0, "csrr a0, mscratch; add a0, a0, a0"), 4 + 1);
}

int main(void) {
    most_instructions_take_one_clock_even_in_a_chain();
    a_late_result_costs_a_clock_only_if_it_is_used_at_once();
    mul_takes_a_clock_for_each_byte_of_rs2_that_is_not_sign();
    mulh_takes_5_clocks();
    division_takes_6_clocks_and_7_more_for_each_byte_of_the_dividend();
    a_jump_takes_one_clock_if_it_is_guessed_and_four_if_not();
    one_surprise_does_not_change_a_guess_but_two_do();
    a_csr_instruction_takes_four_clocks();
    return 0;
}
