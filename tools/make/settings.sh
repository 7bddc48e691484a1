# shellcheck shell=bash
# Reads settings.txt into $values, $takers and $handers, each by a setting's name, and $commands.
# shellcheck disable=SC2034 # for the scripts that source this

make_tools=${BASH_SOURCE[0]%/*}
declare -A values takers handers commands

read_settings() {
    local - names kind read_by handed_by name command building
    set -f
    while IFS='|' read -r names kind read_by handed_by; do
        case $names in
        '#'* | '') continue ;;
        'building ='*) building=${names#*=} && continue ;;
        esac
        read -r kind <<<"$kind"
        for name in $names; do
            values[$name]=$kind
            handers[$name]=${handed_by//building/$building}
            takers[$name]=" ${read_by//building/$building} ${handers[$name]} "
        done
        for command in ${takers[$name]//\*/}; do commands[$command]=1; done
    done <"$make_tools/settings.txt"
}
read_settings

# variables_in MAKEFILE...: the variables that they read, test or set.
variables_in() {
    grep -ohP '(\$[({](value |origin )?|^\s*ifn?def\s+)\K[A-Za-z_]\w*(?=[:)}]|\s*$)|^[A-Za-z_]\w*(?=\s*[?:+]?=)' "$@" |
        sort -u | grep -vxE 'MAKE.*|CURDIR|HOME|PATH|SHELL' || true
}

# is_a_list NAME VALUE: whether it names several files, and not one with spaces in its name.
is_a_list() { [ "${values[$1]}" = files ] && [ ! -f "$2" ]; }
