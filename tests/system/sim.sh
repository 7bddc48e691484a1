#!/usr/bin/env bash
# sim.sh TASKS_ELF SIMULATE...: `make sim` as a user types it, what it reports and what it refuses.
source tests/system/lib.sh
elf=$1
rtl=("${@:2}")
task() {
    echo "$1" >"$work/task"
    "${rtl[@]}" ELF="$elf" UART="$work/task" "${@:2}"
}

proves 'any C file runs, with CFLAGS, and standard output is the UART alone'
printf '#include <stdio.h>\nint main(void) { printf("%%d\\n", ANSWER); }\n' >"$work/my program.c"
for answer in 41 42; do
    run make sim SRC="$work/my program.c" CFLAGS=-DANSWER=$answer IMAGES="$work/fw"
    equal "$(cat -A "$work/out")" "$answer\$"
    equal "$(grep -c VERILATE "$work/said")" 0
done

proves 'a built program runs, and reads the UART'
echo 'eUart' >"$work/task"
run make -s sim ELF="$elf" UART="$work/task"
equal "$(<"$work/out")" uART

proves 'it runs from any folder'
run env -C "$work" "$(realpath "$2")" ROM="$(realpath "${3#ROM=}")" "${@:4}" ELF="$(realpath "$elf")" UART=task
equal "$(<"$work/out")" uART

proves 'a status, a trap or the limit fails the run, with its cause'
refused 'ended with status 7' task 7
refused 'still running after CYCLES=100000$' task x CYCLES=100000
refused '^trap: load from a bad address at 0x[0-9a-f]{8} in load .*mtval 0x70000004' task l SHOT="$work/crash.png"
at=$(grep -oE 'at 0x[0-9a-f]+' "$work/cause" | cut -c4-)
riscv64-unknown-elf-objdump -d --start-address="$at" --stop-address=$((at + 4)) "$elf" | grep -qw lw
test -s "$work/crash.png"

proves "it finds the slowest frame of play, its cycles and their function, and the stack's peak"
run task f FRAMES=5 REPORT="$work/report" PROFILE=1
cycles=$(figure slowest_frame_cycles "$work/report")
equal "$(figure slowest_frame "$work/report") $(figure late_frames "$work/report")" '2 0'
((cycles > 30000 && cycles < 42000)) # 10,000 turns of a loop of three or four instructions
grep -q "slowest frame of play: $cycles cycles" "$work/said"
grep -A1 'slowest.*function' "$work/said" | grep -qE ' 9[89]\.[0-9]% .* spin$'
run task f REPORT="$work/report"
peak=$(figure stack_peak "$work/report")
((peak > 3000 && peak < 3300))

proves 'a frame that outlasts blanking is late, and repeats one picture; a load shows as black'
run task F FRAMES=4 REPORT="$work/report" HASHES="$work/hashes"
grep -q '1 on time, 1 a picture late at 60 Hz, 0 below 60 Hz$' "$work/said"
grep -q ' 1 repeated, 1 black$' "$work/said"
equal "$(grep -E '^(late|slow|repeated|black)_' "$work/report" | xargs)" \
    'late_frames 1 slow_frames 0 repeated_pictures 1 black_pictures 1'
equal "$(cut -d' ' -f1 "$work/hashes" | xargs)" '0 1 2 black 3'

proves 'a frame that outlasts a whole picture falls below 60 Hz'
run task S FRAMES=3
grep -q '1 on time, 0 a picture late at 60 Hz, 1 below 60 Hz$' "$work/said"
grep -qE 'of the 83333[34] in a whole picture$' "$work/said"

proves 'a stack that reaches the variables fails the run, even if it writes nothing there'
refused '^stack overflow: it went 16 bytes into the heap or the variables' task s

proves 'a missing or wrong file, or an unknown name, is named'
refused 'nowhere.c: there is no such file' make sim SRC=nowhere.c
refused 'nowhere.elf: there is no such file' make sim ELF=nowhere.elf
refused 'only one of GAME, SRC, ELF and CART' make sim ELF="$elf" SRC=Makefile
refused 'no BOARD=zedboard' make sim BOARD=zedboard
refused 'Makefile: this is not a linked 32-bit RISC-V program' "${rtl[@]}" ELF=Makefile
head -c 5000 "$elf" >"$work/cut.elf"
refused 'cut.elf: the file is cut short' "${rtl[@]}" ELF="$work/cut.elf"
refused 'too large: it needs [0-9]+ bytes of RAM, and this console has 8192' task x RAM_BYTES=8192
refused 'nowhere.bin.*No such file' task x ROM=nowhere.bin
refused "PAD cannot be 'atari'; choose from: original" task x PAD=atari

proves "a device's complaint stops the run"
refused 'monitor: the pixel clock is 25.200 MHz, not 108' task x VIDEO=1280x1024
