#!/usr/bin/env bash
# verilate.sh OBJECT SHELL LINE_COUNTS COMPILER ARGUMENT...: makes one object of a C++ shell and of the
# model that Verilator builds from the arguments. The class is Vdut. It powers up at random, its RAMs
# give junk when they may, and its assertions are on. Unless LINE_COUNTS is empty, the model leaves its
# line counts in that folder.
set -euo pipefail
object=$1 shell=$2 counts=$3 model=${1%/*}/verilated
read -ra compiler <<<"$4"
shift 4

if [ -n "$counts" ]; then
    # Left to move statements, Verilator 5.006 counts a function's branches before it has its arguments.
    set -- --coverage-line -fno-split -fno-reorder "$@"
    compiler+=("-DLINE_COUNTS=\"$counts\"")
fi

rm -rf "$model"
verilator --cc -O3 -Wno-fatal -Wno-lint -Wno-style -Wno-SYMRSVDWORD --x-initial unique --x-assign unique \
    -DRAM_JUNK --assert -DASSERTIONS --timescale 1ns/1ps --prefix Vdut --Mdir "$model" "$@"
cat "$model"/*.cpp "$shell" | "${compiler[@]}" -I"$model" -I"${shell%/*}" -Itests/hw -c -x c++ - -o "$object"
