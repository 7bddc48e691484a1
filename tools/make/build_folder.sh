#!/usr/bin/env bash
# build_folder.sh claim|clean FOLDER: takes a folder for building in, or deletes what was built there.
# Either prints why the folder is not ours, and fails. Ours hold need/, or are ./build.
set -euo pipefail
action=$1 folder=$2

refuse() {
    echo "$*"
    exit 1
}

[[ $folder && $folder != *[[:space:]]* ]] ||
    refuse "make cannot name files in '$folder'; choose a BUILD without spaces"
[[ $action == clean && ! -e $folder ]] && exit
if [ ! -d "$folder/need" ] && [ ! "$folder" -ef build ] && [ -n "$(ls -A "$folder" 2>/dev/null)" ]; then
    refuse "$folder holds files that rvcade did not make; choose a new or empty folder for BUILD"
fi

if [ "$action" = claim ]; then
    [ -d "$folder/need" ] || mkdir -p "$folder/need" 2>&1
    exit
fi

# All that any command makes at the top of the folder. A name that is missing here is kept.
shopt -s nullglob
tree=$(cd "${0%/*}/../.." && pwd)
made=(75mhz gen host checked debug sim venv dist "rvcade-$(uname -m).tar.gz" compile_commands.json origin
    tests board-tests coverage{,-soak} cpu formal lint models mutation rtl-coverage bench{,.json})
for board in "$tree"/boards/*/board.mk; do made+=("$(basename "${board%/*}")"); done
for page in "$folder"/*.html; do
    if grep -qs '^<script id="cartridge"' "$page"; then made+=("${page##*/}"); fi
done
for built in "$folder"/*/fw*/{*.rvc,src}; do made+=("$(basename -s .rvc "$built").rvc"); done
(cd "$folder" && rm -rf -- "${made[@]}")

kept=$(find "$folder/" -mindepth 1 -maxdepth 1 ! -name need -printf ' %P')
if [ "$kept" ]; then
    rm -rf "$folder/need" && mkdir "$folder/need"
    echo "rvcade: kept what it did not make in $folder:$kept" >&2
else
    rm -rf "$folder/need"
    [ -L "$folder" ] || rmdir "$folder"
fi
