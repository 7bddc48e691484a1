#!/usr/bin/env bash
# install.sh EMULATOR PREFIX [ROM ELF OPTION...]: puts the SDK, the emulator and the arcade that it plays
# with the CARTRIDGES of the environment, in PREFIX/lib/rvcade, and links PREFIX/bin/rvcade to it. The result can be moved. It replaces only
# what an installation put there.
set -euo pipefail
export LC_ALL=C

arcade=$1 prefix=${2/#\~/$HOME}
sdk=$prefix/lib/rvcade command=$prefix/bin/rvcade link=../lib/rvcade/tools/sdk/rvcade

refuse() {
    echo "rvcade: $1, or choose another PREFIX" >&2
    exit 1
}

# The checksum of each file in a folder.
inventory() { (cd "$1" && find . ! -type d ! -path ./installed.txt -print0 | sort -z | xargs -0r sha256sum 2>&1) || true; }

if [ -e "$sdk" ]; then
    [ -d "$sdk" ] || refuse "$sdk is a file; move it away"
    stranger=$(inventory "$sdk" | grep -vxFf <(cat "$sdk/installed.txt" 2>/dev/null) | sed -n '1s|^[^.]*\./||p') || true
    [ -z "$stranger" ] || refuse "$sdk/$stranger is not as an installation left it; move $sdk away"
fi
if [ -e "$command" ] || [ -L "$command" ]; then
    [ "$(readlink "$command")" = $link ] || refuse "$command is not from an installation; move it away"
fi

mkdir -p "$prefix/bin" "$prefix/lib"
staging=$(mktemp -d "$sdk.XXXXXX")
trap 'rm -rf "$staging"' EXIT
chmod 755 "$staging"
cp -R Makefile LICENSE README.md CHANGELOG.md boards docs fw hw roms tools "$staging"
install -s "$arcade" "$staging/arcade"
if (($# > 2)); then
    cp "$3" "$staging/arcade.rom"
    cp "$4" "$staging/arcade.elf"
    mkdir "$staging/arcade.shipped"
    for cartridge in ${CARTRIDGES-}; do cp "$cartridge" "$staging/arcade.shipped"; done
    echo "${@:5}" >"$staging/arcade.options"
fi
inventory "$staging" >"$staging/installed.txt"
rm -rf "$sdk"
mv "$staging" "$sdk"
ln -sfn $link "$command"
