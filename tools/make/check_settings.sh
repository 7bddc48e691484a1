#!/usr/bin/env bash
# check_settings.sh GOALS MAKEFILES INHERITED NAME=VALUE...: prints the first thing that is wrong
# with the settings, and fails. Variables that the MAKEFILES read may be given too. With no GOALS only
# the values are checked. It also says which of the INHERITED names the goals would have taken.
set -euf -o pipefail
# shellcheck source=tools/make/settings.sh
source "${0%/*}/settings.sh"
read -ra goals <<<"$1"
read -ra makefiles <<<"$2"
inherited=$3
shift 3

refuse() {
    echo "$*"
    exit 1
}

# A goal that is not in the table, such as one test, may take any setting.
is_taken() {
    local goal
    [[ ${takers[$1]} == *' * '* ]] && return
    for goal in "${goals[@]}"; do
        [[ ! ${commands[$goal]-} || ${takers[$1]} == *" $goal "* ]] && return
    done
    false
}

is_declared() {
    ((${#makefiles[@]})) && grep -qxF -- "$1" < <(variables_in "${makefiles[@]}")
}

check_name() {
    if [[ ${values[$1]-} ]] && is_taken "$1" || is_declared "$1"; then return; fi
    if [[ ${values[$1]-} ]]; then
        refuse "make ${goals[*]} does not take $1, which is for: $(xargs <<<"${takers[$1]}")"
    fi
    local name known=()
    for name in "${!values[@]}"; do
        if is_taken "$name"; then known+=("$name"); fi
    done
    refuse "there is no setting $1; the nearest is $("$make_tools/nearest.sh" "$1" "${known[@]}")"
}

check_value() {
    local file files=("$2")
    case ${values[$1]} in
    text | path) ;;
    number) [[ $2 =~ ^[0-9]+$ ]] || refuse "$1 must be a whole number, not '$2'" ;;
    file | files)
        if is_a_list "$1" "$2"; then read -ra files <<<"$2"; fi
        for file in "${files[@]}"; do
            [ -f "$file" ] || refuse "$file: there is no such file"
        done
        ;;
    *) [[ " ${values[$1]} " == *" $2 "* && $2 != *' '* ]] ||
        refuse "there is no $1=$2; choose from: ${values[$1]}" ;;
    esac
}

[[ $PWD == *' '* && " ${goals[*]}" =~ \ (test|lint|bench) ]] &&
    refuse "the tests, lint and benchmarks give tools whole paths, which make splits at the spaces in '$PWD';" \
        'move the checkout to run them'

declare -A given
for setting; do
    name=${setting%%=*} value=${setting#*=}
    given[$name]=$value
    if ((${#goals[@]})); then check_name "$name"; fi
    if [[ $value && ${values[$name]-} ]]; then check_value "$name" "$value"; fi
done

programs=${given[GAME]:+x}${given[SRC]:+x}${given[ELF]:+x}${given[CART]:+x}
((${#programs} < 2)) || refuse 'give only one of GAME, SRC, ELF and CART'

for name in $inherited; do
    if ((${#goals[@]})) && [[ ${values[$name]-} ]] && is_taken "$name"; then
        echo "rvcade: $name in the environment is not used; a setting goes after make" >&2
    fi
done
