// Reports a trap, a program's last words or the lack of one, on the screen and the UART, and stops.
#include "boot/rom/rom.h"

enum { STATUS_CRASHED = 134 }; // as a shell reports abort()

#define OVERFLOW "\nstack overflow"

// The names of mcause 0 to 7, and then of anything else.
static const char causes[] = "misaligned jump\0bad jump\0illegal instruction\0breakpoint\0"
                             "misaligned load\0bad load\0misaligned store\0bad store\0trap";
enum { NAMED_CAUSES = 8 };

static _Noreturn void stop(void) {
    reg_write(SYSTEM_EXIT, STATUS_CRASHED);
    cpu_halt();
}

void crash_trap(uint32_t cause, uint32_t pc, uint32_t value, uint32_t caller, uint32_t sp) {
    const char *name = causes;
    for (uint32_t skip = cause < NAMED_CAUSES ? cause : NAMED_CAUSES; skip;) {
        skip -= *name++ == '\0';
    }
    const StackRecord *stack = STACK_RECORD;
    const char *pattern = OVERFLOW "\ncrash: %s at 0x%x\nmcause %d, mtval 0x%x\nra 0x%x\n";
    if (stack->check != ~stack->floor || !stack_has_overflowed(sp, stack->floor)) {
        pattern += sizeof OVERFLOW - 1;
    }
    report(pattern, (Detail[]){{.text = name}, {pc}, {cause}, {value}, {caller}});
    reg_write(SYSTEM_TRAP_PC, pc);
    reg_write(SYSTEM_TRAP_VALUE, value);
    reg_write(SYSTEM_TRAP_CAUSE, cause);
    stop();
}

void crash_message(const char *pattern, const Detail *details) {
    report(pattern, details);
    stop();
}

void no_program(void) {
    report("no program: make load or make flash\n", NULL);
    cpu_halt();
}
