#!/usr/bin/env bash
# tour.sh ELF: tour.c with one game.
source tests/system/agreement.sh
SUBJECT=$(basename "$1" .elf)

proves 'in every stage, the emulator agrees with the RTL'
agrees ELF="$1"
succeeded
(($(frames_of "$work/rtl.hashes" | cut -d' ' -f2 | sort -u | wc -l) > 12))
