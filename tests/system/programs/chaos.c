// Writes a random program into RAM and runs it, again and again, with the timer and the frame
// interrupting. What each computes, and when, goes to an address that only TRACE sees.
#include <stdbool.h>

#include "../../hw/cpu/encode.h"
#include "hal/reg.h"
#include "support/random.h"

#define RESULT 0x1b4 // in the register window; a trap's cause goes to the word before

// The programs compute in a0 to a7. The rest hold addresses and counts.
enum { RA = 1, SCRATCH = 5, WINDOW = 6, VIDEO_RAM = 7, A0 = 10, LAPS = 28, AT = 29 };
enum { MSTATUS = 0x300, MSCRATCH = 0x340, MIP = 0x344, MCYCLE = 0xb00, MINSTRET = 0xb02 };
enum { BEQ, BNE, WORD = 2, ANDI = 7, SRAI = 5, CSRRW = 1, CSRRS, CSRRSI = 6, CSRRCI };
enum { PIECES = 120, RUNS = 6, MOST_WORDS = 8 * PIECES, SCRATCH_BYTES = 64 };

// Two programs lie this far apart, where the predictor mistakes one for the other.
enum { ALIAS_WORDS = 4096 };
static uint32_t code[ALIAS_WORDS + MOST_WORDS], *end;
static uint32_t scratch[SCRATCH_BYTES / 4];

// Returns after an instruction that trapped, or to the caller of an address that did.
__attribute__((naked)) static void handler(void) {
    __asm__ volatile("li t6, %0; csrr t5, mcause; sw t5, %1-4(t6); bltz t5, 2f;"
                     "csrr t5, mtval; sw t5, %1(t6); csrr t5, mepc; sw t5, %1(t6);"
                     "csrr t6, mcause; addi t6, t6, -1; addi t5, t5, 4; bnez t6, 1f; mv t5, ra;"
                     "1: csrw mepc, t5; mret;"
                     "2: andi t5, t5, 4; beqz t5, 3f;"
                     "lw t5, %2(t6); andi t6, a0, 7; add t5, t5, t6; addi t5, t5, 1;"
                     "li t6, %0; sw t5, %3(t6); mret;"
                     "3: li t5, %4; sw t5, %5(t6); mret" ::"i"(REG_BASE),
                     "i"(RESULT), "i"(TIMER_TIME - REG_BASE), "i"(TIMER_ALARM - REG_BASE),
                     "i"(VIDEO_COMMAND_ACK), "i"(VIDEO_COMMAND - REG_BASE));
}

static void emit(uint32_t word) {
    *end++ = word;
}

static uint32_t any(void) {
    return A0 + random_below(8);
}

static uint32_t among(const uint32_t *values, unsigned count) {
    return values[random_below(count)];
}
#define AMONG(...) among((const uint32_t[]){__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / 4)

static void compute(void) {
    const uint32_t rd = any();
    switch (random_below(8)) {
    case 0:
        emit(u_type(AMONG(OPCODE_LUI, OPCODE_AUIPC), rd, random_word()));
        break;
    case 1:
        emit(i_type(OPCODE_IMM, SRAI, rd, any(), 0x400 | random_below(32)));
        break;
    case 2:
        emit(i_type(OPCODE_IMM, AMONG(0, 4, 6), rd, any(), random_word()));
        break;
    case 3:
        emit(r_type(1, AMONG(0, 0, 0, random_below(8)), rd, any(), any()));
        break;
    case 4:
        emit(i_type(OPCODE_LOAD, AMONG(0, 1, 2, 4, 5), rd, AMONG(SCRATCH, VIDEO_RAM),
                    random_below(SCRATCH_BYTES) & ~3u));
        break;
    case 5:
        emit(s_type(random_below(3), SCRATCH, any(), random_below(SCRATCH_BYTES) & ~3u));
        break;
    default:
        emit(r_type(0, AMONG(0, 4, random_below(8)), rd, any(), any()));
    }
}

static void skip_or_loop(void) {
    const uint32_t length = random_below(4);
    const bool loops = random_below(2);
    if (loops) {
        emit(i_type(OPCODE_IMM, 0, LAPS, 0, 1 + random_below(6)));
        emit(i_type(OPCODE_IMM, 0, LAPS, LAPS, -1));
    } else {
        emit(random_below(4) ? b_type(AMONG(0, 1, 4, 5, 6, 7), any(), any(), 4 * length + 4)
                             : j_type(0, 4 * length + 4));
    }
    for (uint32_t i = 0; i < length; i++) {
        compute();
    }
    if (loops) {
        emit(b_type(BNE, LAPS, 0, -4 * length - 4));
    }
}

static void trap(void) {
    switch (random_below(6)) {
    case 0: // an illegal word, or a division that is not quite one
        emit(random_below(2) ? random_word() & ~1u
                             : r_type(3, random_below(8), any(), any(), any()));
        break;
    case 1:
        emit(AMONG(INSN_ECALL, INSN_EBREAK, j_type(0, 6)));
        break;
    case 2:
        emit(i_type(OPCODE_LOAD, 1, any(), WINDOW, random_below(2)));
        break;
    case 3:
        emit(s_type(1, AMONG(0, WINDOW), any(), random_below(2)));
        break;
    case 4:
        emit(i_type(OPCODE_JALR, 0, RA, VIDEO_RAM, 4 * random_below(512)));
        break;
    default:
        emit(i_type(OPCODE_SYSTEM, CSRRW, any(), any(), AMONG(0xc00, 0x7c0)));
    }
}

static void use_csr(void) {
    switch (random_below(8)) {
    case 0:
        emit(i_type(OPCODE_SYSTEM, CSRRW, any(), any(), AMONG(MSCRATCH, MCYCLE, MINSTRET)));
        break;
    case 1: // with interrupts held for a moment, so that mip can be seen
        emit(i_type(OPCODE_SYSTEM, CSRRCI, 0, MSTATUS_MIE, MSTATUS));
        compute();
        emit(i_type(OPCODE_SYSTEM, CSRRS, any(), 0, MIP));
        emit(i_type(OPCODE_SYSTEM, CSRRSI, 0, MSTATUS_MIE, MSTATUS));
        break;
    case 2:
        emit(random_below(4) ? i_type(OPCODE_FENCE, random_below(2), 0, 0, 0) : INSN_WFI);
        break;
    default:
        emit(i_type(OPCODE_SYSTEM, CSRRS, any(), 0, AMONG(MCYCLE, MINSTRET, MCYCLE | 0x80)));
    }
}

static void write_register(uint32_t address, uint32_t source) {
    emit(u_type(OPCODE_LUI, AT, address + 0x800));
    emit(s_type(WORD, AT, source, address));
}

static void use_device(void) {
    const uint32_t layer = VIDEO_LAYER_STRIDE * random_below(2);
    const uint32_t address =
        AMONG(AUDIO_BASE + 4 * random_below(128), PALETTE_BASE + 4 * random_below(512),
              SPRITE_BASE + 4 * random_below(64),
              AMONG(VIDEO_LAYER + layer, VIDEO_SCROLL + layer, VIDEO_SPRITES, UART_DATA, PANEL_LEDS,
                    SAMPLES_QUEUE));
    if (random_below(2)) {
        write_register(address, any());
    } else {
        emit(i_type(OPCODE_LOAD, WORD, any(), WINDOW,
                    AMONG(VIDEO_STATUS, TIMER_TIME, UART_STATUS, INPUT_PADS, SYSTEM_BOOT,
                          SAMPLES_WAITING)));
    }
}

static void swap_and_wait(void) {
    emit(i_type(OPCODE_IMM, 0, LAPS, 0, VIDEO_COMMAND_SWAP));
    write_register(VIDEO_COMMAND, LAPS);
    emit(i_type(OPCODE_LOAD, WORD, AT, WINDOW, VIDEO_STATUS));
    emit(i_type(OPCODE_IMM, ANDI, AT, AT, VIDEO_STATUS_PENDING));
    emit(b_type(BNE, AT, 0, -8));
}

static void write_program(uint32_t *start, bool waits) {
    end = start;
    for (int piece = 0; piece < PIECES; piece++) {
        void (*const kinds[])(void) = {compute,      compute,    compute,    skip_or_loop,
                                       skip_or_loop, use_device, use_device, use_csr};
        (random_below(30) ? kinds[random_below(8)] : trap)();
    }
    if (waits) {
        swap_and_wait();
    }
    for (uint32_t n = A0; n < A0 + 8; n++) {
        emit(s_type(WORD, WINDOW, n, RESULT));
    }
    emit(i_type(OPCODE_JALR, 0, 0, 9, 0)); // to s1
}

static void run_program(const uint32_t *start) {
    __asm__ volatile("fence.i; mv t0, %1; li t1, %2; li t2, %3;"
                     ".irp n, 0,1,2,3,4,5,6,7; lw a\\n, 4*\\n(t0); .endr;"
                     "csrsi mstatus, %4; jalr s1, %0; csrci mstatus, %4" ::"r"(start),
                     "r"(scratch), "i"(REG_BASE), "i"(VRAM_BASE), "i"(MSTATUS_MIE)
                     : "ra", "s1", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "a0", "a1", "a2", "a3",
                       "a4", "a5", "a6", "a7", "memory");
}

// The RTL powers up with junk in its memories, and the emulator with none.
static void fill_the_video_memories(void) {
    for (unsigned i = 0; i < VRAM_BYTES / 4; i++) {
        ((uint32_t *)vram())[i] = random_word();
    }
    for (unsigned i = 0; i < PALETTE_COUNT * PALETTE_COLOURS; i++) {
        reg_write(PALETTE_COLOUR + 4 * i, random_word());
    }
    for (int list = 0; list < 2; list++) {
        for (unsigned i = 0; i < 2 * SPRITE_COUNT; i++) {
            reg_write(SPRITE_BASE + 4 * i, random_word() & ~0x06000600u);
        }
        reg_write(VIDEO_SPRITES, 64);
        reg_write(VIDEO_LAYER, VIDEO_LAYER_ENABLE);
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
        while (reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING) {
        }
    }
}

int main(void) {
    fill_the_video_memories();
    __asm__ volatile("csrw mtvec, %0; csrw mie, %1; csrw mscratch, zero" ::"r"(handler),
                     "r"(MIE_TIMER | MIE_FRAME));
    write_program(code, false);
    for (uint32_t seed = 1;; seed++) {
        random_seed(seed);
        for (unsigned i = 0; i < SCRATCH_BYTES / 4; i++) {
            scratch[i] = random_word();
        }
        const bool waits = reg_read(VIDEO_STATUS) & VIDEO_STATUS_LINES_LEFT && random_below(4) == 0;
        write_program(&code[seed % 2 * ALIAS_WORDS], false);
        reg_write(TIMER_ALARM, reg_read(TIMER_TIME) + 2);
        for (int i = 0; i < RUNS; i++) {
            run_program(&code[random_below(2) * ALIAS_WORDS]);
        }
        if (waits) {
            write_program(code, true);
            run_program(code);
            write_program(code, false);
        }
        reg_write(VIDEO_COMMAND, random_below(60) ? VIDEO_COMMAND_SWAP : VIDEO_COMMAND_HIDE);
    }
}
