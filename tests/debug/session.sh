#!/usr/bin/env bash
# session.sh [SIMULATOR...]: real gdb on patient.c, in the emulator or else on the RTL's serial port.
# shellcheck disable=SC2016 # gdb's own dollars
source tests/debug/gdb.sh
patient=tests/debug/programs/patient.c
where=(SHOW=0) SUBJECT=emulator
if (($#)); then
    "$@" PTY="$work/port" SHOW=0 2>"$work/simulator" &
    eventually test -e "$work/port"
    where=(PORT="$work/port" TIMEOUT=120000) SUBJECT=RTL
fi

proves 'a step follows every jump and branch'
gdb_start SRC=$patient "${where[@]}"
types 'advance *maze'
types 'stepi 22'
types 'print $pc == &maze_end' '= 1'

proves 'a breakpoint stops with the arguments and the calls that led there'
types "break $(grep -n 'the deepest call' $patient | cut -d: -f1)"
types continue 'Breakpoint 2, factorial (n=1)'
types backtrace '#1 .* factorial (n=2)' '#3 .* factorial (n=4)' '#4 .* main ()'
types delete

proves 'variables can be read and set, and functions called'
types 'print corner' '{x = 3, y = -4}'
types 'set var corner.x = 11'
types 'print factorial(5)' '= 120'
types 'print *(int *)0x70000000' 'Cannot access memory'
types 'set var *(int *)4 = 0' 'Cannot access memory'
types 'set var *(char *)0x10000001 = 0x5a'
types 'print/x *(int *)0x10000000 >> 8 & 255' '= 0x5a'

proves "finish, next and watch follow the program, whose printf is shown"
types 'frame 3'
types finish 'Value returned is .* = 24'
types next 'printf("product'
types 'print product' '= 24'
types next 'product 24, corner 11' 'corner.y = product'
types 'watch corner.y'
types continue 'Old value = -4' 'New value = 24'
types delete

proves "the program's own interrupts come while it is stepped, and steps lead out of a handler"
types 'tbreak tick'
types continue ' tick ()'
types 'print ticks' '= 0'
types $'while $pc < main || $pc > main + 200\nnexti\nend'
types $'while ticks < 3\nnext\nend'
types 'info frame' ' in main '

proves 'Ctrl-C stops a loop, which then goes on'
echo continue >&"$keys"
sees 'three ticks, then .* and more'
ctrl_c
types 'set var spinning = 0'

proves "the program reads a line from gdb's terminal, and its status is shown"
echo continue >&"$keys"
sees Continuing
types 'Augusta Ada King, Countess of Lovelace' 'hello, Augusta Ada King, Countess of Lovelace' 'exited with code 07'

# crash TROUBLE PATTERN...
crash() {
    types start 'main ()'
    types "set var trouble = $1"
    types continue "${@:2}"
}

proves 'a crash stops where it happened, and then takes its course'
crash BAD_LOAD 'crash: bad load from 0x70000004' SIGSEGV 'misbehave ()'
types continue 'terminated with signal SIGSEGV'
if (($#)); then
    gdb_quit
    exit
fi

proves 'so does a call through NULL'
crash NULL_CALL 'crash: bad jump to 0x0' SIGSEGV
types backtrace '#1 .* misbehave ()' '#2 .* main ()'

proves 'so does a failed assert'
crash FAILED_ASSERT 'patient.c:[0-9]*: trouble != FAILED_ASSERT' SIGABRT
types backtrace ' misbehave ()' ' main ()'

proves 'so does a stack that overflows'
crash ENDLESS_RECURSION 'stack overflow' 'received signal'
types 'backtrace 3' '#2 .* recurse ('
gdb_quit

proves "in a project, gdb stops in the game's rules, at Ctrl-C while it sleeps, and at misuse of the engine"
unset MAKEFLAGS MAKELEVEL MFLAGS
run tools/sdk/rvcade new "$work/game"
cd "$work/game"
echo '12 START' >script
gdb_start SHOW=0 INPUT=script HASHES=hashes
types 'tbreak my_update if state->round.frame == 3'
types continue 'my_update (.*src/game.c'
types backtrace ' game_run (' ' main ()'
echo continue >&"$keys"
has_played() { (($(wc -l <hashes) > 30)); }
eventually has_played
ctrl_c
types 'tbreak draw_sprite'
types continue
types 'set var frame = 99'
types continue 'crash: .* has no frame 99' SIGABRT
types backtrace ' draw_sprite (' ' my_draw ('
gdb_quit

proves 'the stub calls nothing that a breakpoint could be in, and the usual build has none of it'
equal "$(riscv64-unknown-elf-nm -uj build/*/fw-gdb-O0/gdb_stub.o | sort | xargs)" '__global_pointer$ sound_tick'
run make build/basys3/fw/my.elf
equal "$(riscv64-unknown-elf-objdump -d build/basys3/fw/my.elf | grep -c 'stub_\|ecall')" 0

proves 'a port that is not there is named, and gdb does not stay'
if run make -s debug PORT=/nonexistent </dev/null; then false; fi
grep -q '/nonexistent: No such file' "$work/said"
