#!/usr/bin/env bash
# What set-up says when it cannot install. PATH holds no real apt-get or sudo.
source tests/commands/lib.sh
mkdir "$work/bin"
for tool in bash env grep mktemp rm flock cat; do ln -s "$(command -v "$tool")" "$work/bin"; done
need() { PATH=$work/bin tools/setup/need.sh "$@"; }
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1" && chmod +x "$work/bin/$1"; }
last_word() { ! run "$@" && equal "$(tail -n 1 "$work/said")" "rvcade: $expected"; }

proves 'without apt, it names the packages'
expected='please install what Debian calls: verilator' last_word need verilator

proves 'without root or sudo, it names the packages to ask for'
mock apt-get "echo >$work/called"
mock id 'echo 1000'
export expected='that needs root; ask an administrator to run apt-get install: verilator'
last_word need verilator
mock sudo 'exit 1'
last_word need verilator
[ ! -e "$work/called" ]

proves 'an installation that did not help is a failure'
mock id 'echo 0'
expected='could not install: verilator' last_word need verilator
[ -e "$work/called" ]
