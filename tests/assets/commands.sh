#!/usr/bin/env bash
# commands.sh BUILD SCRATCH: the asset rules as a user meets them, on a folder outside the tree.
set -euo pipefail
build=$1 scratch=$2
art="$scratch/my art" made=$build/gen/assets/trial
object=$build/host/$made.o

ask() {
    MAKEFLAGS='' make -s -j1 BUILD="$build" ART_FOLDER_trial="$art" "$@" 2>"$scratch/said"
}
build() { ask "$object"; }
dated() { stat -c %y "$@"; }
said() { grep -qF -- "$1" "$scratch/said"; }

an_untouched_folder_rebuilds_nothing() {
    before=$(dated "$made.c" "$made.h" "$object")
    build
    [ "$(dated "$made.c" "$made.h" "$object")" = "$before" ]
}

a_new_file_adds_its_symbol_and_deleting_it_removes_it() {
    cp roms/engine/block.png "$art/extra.png"
    build
    nm "$object" | grep -q trial_extra
    rm "$art/extra.png"
    build
    [ "$(nm "$object" | grep -c trial_extra)" = 0 ]
}

an_edit_with_an_old_date_rebuilds_the_data_but_leaves_the_header() {
    header=$(dated "$made.h") before=$(dated "$object")
    echo 'hero.png zoom 2' >"$art/art.txt"
    touch -d 2001-01-01 "$art/art.txt"
    build
    [ "$(dated "$object")" != "$before" ]
    [ "$(dated "$made.h")" = "$header" ]
}

a_failed_run_says_one_line_and_leaves_the_output_as_it_was() {
    before=$(cat "$made.c" "$made.h")
    echo junk >"$art/"$'two\nlines.png'
    if ask "$object"; then return 1; fi
    [ "$(grep -vc '^make' "$scratch/said")" = 1 ]
    said 'two?lines.png: this is not a PNG'
    [ "$(cat "$made.c" "$made.h")" = "$before" ]
}

no_file_name_or_class_breaks_out_of_the_c() {
    cp roms/engine/block.png "$art/"$'a"; int b; #\\\n??\xc3\xa9 $(x).png'
    echo "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>" \
        "<object type='*/ }; int c;&#10;#error'/></objectgroup></map>" >"$art/9 *.tmx"
    build
    [ "$(nm -gj "$object" | wc -l)" = 5 ]
    grep -q 'enum { TRIAL_______INT_C___ERROR = 1 };' "$made.h"
}

a_file_that_is_not_used_is_mentioned_once() {
    touch "$art/hero.xcf"
    build
    said 'hero.xcf is not used'
    cp roms/engine/block.png "$art/extra.png"
    build
    [ "$(grep -c 'not used' "$scratch/said")" = 0 ]
}

a_name_that_a_game_takes_is_refused_by_its_file_and_is_free_in_other_programs() {
    printf 'tune start\nc e g\n' >"$art/more.tune"
    build
    if ask ART_FOLDER_dino="$art" "$build/gen/assets/dino.checked"; then return 1; fi
    said "more.tune: the name dino_start is already taken by the game's GAME() line"
}

a_preview_compiles_to_the_same_c_as_its_picture() {
    cp roms/dino/logo.png "$art/hero.png"
    build
    before=$(cat "$made.c")
    ask preview ART="$art/hero.png" SHOT="$art/it's \$new.png"
    mv "$art/it's \$new.png" "$art/hero.png"
    build
    [ "$(cat "$made.c")" = "$before" ]
}

a_preview_of_a_missing_file_names_it_and_saves_nothing() {
    if ask preview ART="$art/none.tmx" SHOT="$art/shot.png"; then return 1; fi
    said 'none.tmx: cannot read it'
    [ ! -e "$art/shot.png" ]
    if ask preview; then return 1; fi
    said 'make preview ART=hero.png SHOT=out.png'
}

a_preview_never_replaces_its_own_art() {
    if ask preview ART="$art/hero.png" SHOT="$art/./hero.png"; then return 1; fi
    said 'give SHOT another name'
    cmp roms/engine/font.png "$art/hero.png"
}

trap '(($? == 0)) || { echo "FAILED: $test"; cat "$scratch/said"; } >&2' EXIT
for test in $(compgen -A function | grep _); do
    rm -rf "$art"
    mkdir "$art"
    cp roms/engine/font.png "$art/hero.png"
    build
    "$test"
    echo "ok: $test"
done
