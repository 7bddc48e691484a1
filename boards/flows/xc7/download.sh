#!/usr/bin/env bash
# Prints the folder of the openXC7 release that release.txt pins, after downloading it if this user
# has none. The folder is there whole, with its SHA-256 checked, or not at all.
#
#   OPENXC7, OPENXC7_URL   a file, or another address, to get it from
#   OPENXC7_SHA256         the checksum of that, if it is another release
#   RVCADE_OFFLINE         if set, the pinned address is never asked
set -euo pipefail

die() {
    printf 'rvcade: %s\n' "$1" >&2
    printf '  %s\n' "${@:2}" >&2
    exit 1
}

read -r pinned_url pinned_sum <"${0%/*}/release.txt"
source=${OPENXC7:-${OPENXC7_URL:-$pinned_url}}
sum=$(tr A-F a-f <<<"${OPENXC7_SHA256:-$pinned_sum}")
[[ $sum =~ ^[0-9a-f]{64}$ ]] || die "OPENXC7_SHA256=$sum is not a SHA-256." 'Give the 64 digits from the SHA256SUMS of the release.'

cache=${XDG_CACHE_HOME:-$HOME/.cache}/rvcade
folder=$cache/openxc7-${sum:0:12}
is_installed() { [ -x "$1/bin/nextpnr-xilinx" ] && [ -x "$1/bin/fasm2frames" ] && [ -x "$1/bin/xc7frames2bit" ]; }
is_installed "$folder" && echo "$folder" && exit

another_way=("Without a network, fetch $pinned_url" 'on another machine, and add OPENXC7=FILE to make. If you have Vivado, add VIVADO=1 instead.')
another_release=('For another release, add OPENXC7_URL=URL and OPENXC7_SHA256=SUM to make, from the page'
    "${pinned_url%/download/*} and its SHA256SUMS. Or put an openXC7 of your own on PATH.")
if [ "$sum" = "$pinned_sum" ] && [ "$(uname -sm)" != 'Linux x86_64' ]; then
    die "the pinned openXC7 is for Linux x86_64, and this is $(uname -sm)." "${another_release[@]}"
fi
if [ "$source" = "$pinned_url" ] && [ -n "${RVCADE_OFFLINE:-}" ]; then
    die 'openXC7 is not installed, and RVCADE_OFFLINE forbids its download.' "${another_way[@]}"
fi

# Makes that run together take turns, and the first does the work.
mkdir -p "$cache" || die "cannot write in $cache." 'Set XDG_CACHE_HOME to a folder with 1 GB free.'
exec 9<"$cache"
flock 9
is_installed "$folder" && echo "$folder" && exit
partial=$cache/partial
trap 'rm -rf "$partial"' EXIT
rm -rf "$partial"
mkdir -p "$partial/files" || die "cannot write in $cache." 'Set XDG_CACHE_HOME to a folder with 1 GB free.'

if [ -z "${OPENXC7:-}" ]; then
    archive=$partial/archive
    printf 'rvcade: downloading openXC7 (about 135 MB), once, into %s\n  from %s\n' "$folder" "$source" >&2
    progress=(--silent --show-error)
    [ ! -t 2 ] || progress=(--progress-bar)
    # A link that stalls for a minute has failed.
    curl --fail --location "${progress[@]}" --connect-timeout 30 --speed-limit 1 --speed-time 60 \
        --output "$archive" --url "$source" || case $? in
    22) die 'the server did not give openXC7, and nothing was kept. The release may have been removed.' "${another_release[@]}" ;;
    23) die "could not write in $cache, and nothing was kept." 'Free 1 GB there, or set XDG_CACHE_HOME.' ;;
    *) die 'the download of openXC7 failed, and nothing was kept. Check the network, and run make again.' "${another_way[@]}" ;;
    esac
else
    archive=$source
    echo "rvcade: unpacking openXC7, once, into $folder" >&2
fi

found=$(sha256sum <"$archive")
[ "${found%% *}" = "$sum" ] || die "$source is damaged or altered, and nothing was kept: its SHA-256 is" \
    "${found%% *}, not $sum." 'Get it again; a login page or a proxy may have stood in the way.' "${another_release[@]}"
tar -xz --no-same-owner -C "$partial/files" <"$archive" ||
    die "could not unpack $source, and nothing was kept." "Check that it is a .tgz, and that $cache has 1 GB free."
is_installed "$partial/files" || die "$source lacks openXC7's programs in bin/, and nothing was kept." "${another_release[@]}"
rm -rf "$folder"
mv "$partial/files" "$folder"
echo "$folder"
