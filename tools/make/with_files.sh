#!/usr/bin/env bash
# with_files.sh FILES COMMAND...: runs the command with the files in place of its argument {}.
# FILES is one file with any name, or several with plain ones.
set -euo pipefail

files=("$1")
[ -f "$1" ] || read -ra files <<<"$1"
command=()
for word in "${@:2}"; do
    if [ "$word" = '{}' ]; then command+=("${files[@]}"); else command+=("$word"); fi
done
exec "${command[@]}"
