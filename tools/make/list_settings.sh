#!/usr/bin/env bash
# list_settings.sh [MAKEFILE...]: the table, as words that make can filter: command:COMMAND,
# COMMAND:SETTING for each that it hands on, name:NAME for each setting and each variable of the
# makefiles, and check:TARGET for each of their tests and linters.
set -euo pipefail
# shellcheck source=tools/make/settings.sh
source "${0%/*}/settings.sh"

printf 'command:%s\n' "${!commands[@]}"
for name in "${!values[@]}"; do
    [[ $name == PATH || $name == SHELL ]] || echo "name:$name"
    for command in ${handers[$name]}; do echo "$command:$name"; done
done
(($#)) || exit 0
variables_in "$@" | sed 's/^/name:/'
sed -nE 's/^((test|lint|format)-[a-z0-9_-]+):.*/check:\1/p' "$@"
