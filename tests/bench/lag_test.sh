#!/usr/bin/env bash
# lag_test.sh DINO LATE_DINO CONSOLE...: the lag benchmark sees a lag that is there.
source tests/system/lib.sh

proves 'dino answers a direction on the very next picture'
equal "$(tests/bench/lag.sh "${@:3}" ELF="$1")" 'lag 0'

proves 'with its input five frames late, the benchmark says five'
equal "$(tests/bench/lag.sh "${@:3}" ELF="$2")" 'lag 5'
