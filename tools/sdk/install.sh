#!/usr/bin/env bash
# install.sh ARCADE PREFIX: puts the SDK and the built arcade in PREFIX/lib/rvcade, in place of any
# that is there, and links PREFIX/bin/rvcade to it. The result can be moved.
set -euo pipefail

arcade=$1 prefix=${2/#\~/$HOME}
sdk=$prefix/lib/rvcade
if [ "$sdk" -ef . ] || [ -e "$sdk/.git" ]; then
    echo "rvcade: $sdk is a checkout; choose another PREFIX" >&2
    exit 1
fi

mkdir -p "$prefix/bin" "$prefix/lib"
staging=$(mktemp -d "$sdk.XXXXXX")
trap 'rm -rf "$staging"' EXIT
chmod 755 "$staging"
cp -R --parents Makefile LICENSE README.md boards docs fw hw roms tools tests/fw/fw.mk "$staging"
install -s "$arcade" "$staging/arcade"
rm -rf "$sdk"
mv "$staging" "$sdk"
ln -sfn ../lib/rvcade/tools/sdk/rvcade "$prefix/bin/rvcade"
