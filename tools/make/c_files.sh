#!/usr/bin/env bash
# c_files.sh FOLDER...: prints the C files in and below the folders. If one holds source that make
# would pass over or could not name, it prints only that, and fails.
set -euo pipefail
export LC_ALL=C

others='.*\.(cpp|cc|cxx|c\+\+|C|CPP|S|s|asm|rs|zig|ino)'
mapfile -d '' files < <(find "$@" -regextype posix-extended -name '.?*' -prune -o ! -type d \
    \( -name '*.[ch]' -o -regex "$others" \) -print0 2>/dev/null | sort -z)
sources=()
for file in "${files[@]}"; do
    case $file in
    *[][[:space:]:\;=#\$%\&\(\)\'\"\\*?\`\<\>\|]*) fault="make cannot build '$file'; rename it, without spaces or punctuation" ;;
    *.c) sources+=("$file") && continue ;;
    *.h) continue ;;
    *) fault="$file is not built, since programs are in C (.c), with asm() for assembly; convert it or move it" ;;
    esac
    echo "$fault"
    exit 1
done
echo "${sources[*]}"
