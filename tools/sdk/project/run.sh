#!/usr/bin/env bash
# run.sh MAKE FLAGS GAME_ID GOALS NAME=VALUE...: in a project's folder, has the SDK's make reach the
# goals. That runs in the SDK's folder, so each file that a setting names gets its whole path.
set -euf -o pipefail
sdk=$(cd "${0%/*}/../../.." && pwd)
# shellcheck source=tools/make/settings.sh
source "$sdk/tools/make/settings.sh"
make=$1 flags=$2 id=$3 given_goals=$4
shift 4
project=$(pwd -P)

fail() {
    echo "rvcade: $1" >&2
    exit 1
}

whole() {
    if [[ $1 == [/~]* ]]; then printf %s "$1"; else printf %s "$project/$1"; fi
}

# anchored NAME VALUE
anchored() {
    local file
    case $1:${values[$1]} in
    *FLAGS:*)
        sed -E -e 's,(^| )-include ,\1-iquote . -include ,' \
            -e "s,(^| )(-[IL] *|-isystem +|-iquote +)([^-/ ]),\1\2$project/\3,g" <<<"$2"
        ;;
    PORT:*) if [ -e "$2" ]; then whole "$2"; else printf %s "$2"; fi ;; # or a name such as COM3
    *:path | *:file*)
        if is_a_list "$1" "$2"; then for file in $2; do printf '%s ' "$(whole "$file")"; done; else whole "$2"; fi
        ;;
    *) printf %s "$2" ;;
    esac
}

[ -z "$(printf %s "$project" | LC_ALL=C tr -d 'A-Za-z0-9/._+@~\200-\377-')" ] ||
    fail "make cannot build in '$project'; move it to a path without spaces or punctuation"

build=$project/build
settings=()
for setting; do
    name=${setting%%=*} value=${setting#*=}
    # A comment at the end of a makefile's line leaves spaces behind.
    value=${value%"${value##*[![:space:]]}"}
    [ "$value" ] || continue
    value=$(anchored "$name" "$value")
    if [ "$name" = BUILD ]; then build=${value/#\~/$HOME}; else settings+=("$name=${value% }"); fi
done

goals=()
for goal in $given_goals; do
    case $goal in
    clean) "$sdk/tools/make/build_folder.sh" clean "$build" >&2 ;;
    test) goals+=(test-project) ;;
    *) goals+=("${goal/#build\//$build/}") ;;
    esac
done
((${#goals[@]})) || exit 0
[ "$(find src -name '*.c' -print -quit 2>/dev/null)" ] || fail "there is no C file in $project/src"

# What is built holds whole paths, and an unpacked SDK's files may be older than it, so it is all
# made again if the project or the SDK has moved, or the SDK has been replaced.
origin="$project $sdk $(date -r "$sdk/arcade" +%s 2>/dev/null || true)"
if [ -e "$build/origin" ] && [ "$(<"$build/origin")" != "$origin" ]; then
    "$sdk/tools/make/build_folder.sh" clean "$build" >&2
fi
"$sdk/tools/make/build_folder.sh" claim "$build" >&2
echo "$origin" >"$build/origin"

# MAKEFLAGS loses the command line's variables, which may be the project's own.
[[ $flags == *-j* ]] || flags+=" -j$(getconf _NPROCESSORS_ONLN)"
MAKEFLAGS=$flags exec "$make" --no-print-directory -C "$sdk" "${goals[@]}" \
    GAME_PROJECT="$project" BUILD="$build" GAME_ID="$id" "${settings[@]}"
