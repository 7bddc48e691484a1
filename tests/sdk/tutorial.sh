# shellcheck shell=bash disable=SC2154
# Follows the tutorial in the project that is the working directory. $sdk and $checkout are paths.

# follow PAGE PLAY...: in each section, a C block is a whole file, named on its first line, and a
# diff is applied. If that changes src/, PLAY must give no warning, and new frames in desktop.txt.
follow() {
    local section block
    rm -rf "$work/steps" && mkdir "$work/steps"
    awk -v steps="$work/steps" '/^## / { section++ }
        /^```(c|diff)$/ { file = sprintf("%s/%02d-%02d.%s", steps, section, ++n, substr($0, 4)); next }
        /^```/ { file = "" } file { print >file }' "$1"
    for section in $(printf '%s\n' "$work"/steps/* | sed 's/-[^-]*$//' | uniq); do
        for block in "$section"-*; do
            case $block in
            *.diff) run patch -p0 -F0 -i "$block" ;;
            *) cp "$block" "$(sed -n '1s|^// ||p' "$block")" ;;
            esac
        done
        if grep -qE '^(//|---) src/' "$section"-*; then
            touch desktop.txt && mv desktop.txt before.txt
            "${@:2}"
            if grep -q warning "$work/said" || cmp -s desktop.txt before.txt; then false; fi
        fi
    done
}

# Hears Zoë out, swings at nothing, and tries the campfire.
stroll() {
    printf '%s\n' '12 START' '60 UP' '66 A' '67 DOWN' '68 DOWN B' '69 DOWN' '70 DOWN B' '71 DOWN' '72 DOWN B' \
        '73 DOWN' '74 DOWN B' '75 DOWN' '95 RIGHT A' '96 RIGHT' '130 A' >"$work/stroll.txt"
    run make -j2 play FRAMES=135 INPUT="$work/stroll.txt" HASHES=desktop.txt
}

follow_part_two() {
    mkdir -p src roms tests
    grep -E '^(rm|cp) ' "$sdk/docs/tutorial2.md" | sed 's/^rm -r/&f/' | bash -e
    follow "$sdk/docs/tutorial2.md" stroll
}

in_a_project() {
    sed -E 's/\<quest_/my_/g; s/QUEST_/MY_/g; s/Quest([A-Z])/My\1/g; s/"quest"/GAME_ID/
        s/\(quest, Quest/(my, Quest/; s|examples/quest/|../src/|' "$1"
}

# Leaves the buttons that won in $work/won.txt.
play_part_two() {
    local file
    for file in "$sdk"/fw/examples/quest/*; do
        diff <(in_a_project "$file") <(sed 1d "src/${file##*/}")
    done
    in_a_project "$checkout/tests/fw/games/quest_player.h" >tests/player.h
    cat >tests/end_test.c <<'C'
#include "player.h"
TEST(it_ends) { play_to_the_end(getenv("SCRIPT")); }
C
    SCRIPT=$work/won.txt run make -j2 test
    grep -q 'OK.*it_ends' "$work/out"
    grep -q 'OK.*continue_keeps_a_gem' "$work/out"
}

# is_won_by SCRIPT: on the RISC-V image, by a second after its last line.
is_won_by() {
    cp "$checkout/tests/sdk/programs/umpire.c" src
    run make play LDFLAGS=-Wl,--wrap=frame_present INPUT="$1" FRAMES=$(($(tail -1 "$1" | cut -d' ' -f1) + 60))
    grep -q '^won' "$work/out"
    rm src/umpire.c
}
