#!/usr/bin/env bash
# The download of openXC7, from a server of our own. download_test.sh SERVE
# It runs a copy of the script whose pin is that server, so nothing here knows the real address.
# shellcheck source=tests/boards/harness.sh
source tests/boards/harness.sh
unset RVCADE_OFFLINE OPENXC7 OPENXC7_URL OPENXC7_SHA256
export no_proxy=127.0.0.1

mkdir -p "$scratch"/{release/bin,flow,fakes}
for tool in nextpnr-xilinx fasm2frames xc7frames2bit; do cp /bin/true "$scratch/release/bin/$tool"; done
archive=$scratch/release.tgz
tar -czf "$archive" -C "$scratch/release" .
sum_of() { sha256sum <"$1" | cut -d' ' -f1; }

"$1" "$scratch/answer" >"$scratch/requests" &
server=$!
trap 'kill $server; rm -rf "$scratch"' EXIT
until [ -s "$scratch/requests" ]; do sleep 0.05; done
url=http://127.0.0.1:$(head -n 1 "$scratch/requests")/releases/download/1/openxc7.tgz

cp boards/flows/xc7/download.sh "$scratch/flow"
echo "$url $(sum_of "$archive")" >"$scratch/flow/release.txt"
# shellcheck disable=SC2016 # for the fake to expand
printf '#!/bin/sh\necho "${MACHINE:-Linux x86_64}"\n' >"$scratch/fakes/uname"
chmod +x "$scratch/fakes/uname"

download() { PATH=$scratch/fakes:$PATH XDG_CACHE_HOME="$work/my cache" "$scratch/flow/download.sh"; }
requests() { grep -c request "$scratch/requests" || true; }
installed() { compgen -G "$work/my cache/rvcade/openxc7-*/bin/xc7frames2bit" >/dev/null || fail 'it is not installed'; }
nothing_is_left() { [ -z "$(ls -A "$work/my cache/rvcade" 2>/dev/null)" ] || fail "left: $(ls -AR "$work/my cache")"; }

# answer STATUS FILE [BYTES]: the server promises the whole file, and sends that much of it.
answer() {
    printf 'HTTP/1.1 %s\r\nContent-Length: %d\r\nConnection: close\r\n\r\n' "$1" "$(wc -c <"$2")" >"$scratch/answer"
    head -c "${3:--0}" "$2" >>"$scratch/answer"
}

it_is_announced_and_downloaded_once_even_by_two_makes_together() {
    answer '200 OK' "$archive"
    local before other
    before=$(requests)
    download >"$work/one" 2>"$work/told" &
    other=$!
    download >"$work/two" 2>>"$work/told-too"
    wait $other
    cat "$work/told-too" >>"$work/told"
    holds "$work/told" 'downloading openXC7' "$url" "$work/my cache/rvcade"
    installed
    succeeds download
    cmp "$work/one" "$work/two" && cmp "$work/one" "$work/said"
    (($(requests) == before + 1)) || fail "$(($(requests) - before)) requests"
    [ "$(ls -A "$work/my cache/rvcade")" = "$(basename "$(cat "$work/one")")" ] || fail 'more than the release was left'
}

a_cut_off_download_leaves_nothing_and_the_next_succeeds() {
    answer '200 OK' "$archive" 1000
    refused 'run make again' download
    nothing_is_left
    answer '200 OK' "$archive"
    succeeds download
    installed
}

an_altered_archive_is_never_unpacked() {
    touch "$scratch/release/extra" && tar -czf "$work/altered.tgz" -C "$scratch/release" .
    answer '200 OK' "$work/altered.tgz"
    refused 'damaged or altered' download
    holds "$work/said" "$(sum_of "$work/altered.tgz")" "$(sum_of "$archive")"
    OPENXC7=$work/altered.tgz refused 'damaged or altered' download
    nothing_is_left
}

a_release_that_is_gone_is_replaced_by_another_with_its_own_checksum() {
    answer '404 Not Found' /dev/null
    refused 'OPENXC7_SHA256=SUM' download
    nothing_is_left
    tar -czf "$work/newer.tgz" -C "$scratch/release" bin
    answer '200 OK' "$work/newer.tgz"
    OPENXC7_URL=$url.newer refused 'damaged or altered' download
    OPENXC7_URL=$url.newer OPENXC7_SHA256=123 refused 'is not a SHA-256' download
    OPENXC7_URL=$url.newer OPENXC7_SHA256=$(sum_of "$work/newer.tgz" | tr a-f A-F) succeeds download
    installed
}

offline_it_says_what_to_carry_over_and_takes_that_file() {
    : >"$scratch/answer"
    refused "fetch $url" download
    holds "$work/said" OPENXC7=FILE
    nothing_is_left
    local before
    before=$(requests)
    RVCADE_OFFLINE=1 refused 'RVCADE_OFFLINE forbids' download
    RVCADE_OFFLINE=1 OPENXC7=$archive succeeds download
    RVCADE_OFFLINE=1 succeeds download
    installed
    (($(requests) == before)) || fail 'it asked the server'
}

an_archive_that_is_not_openxc7_leaves_nothing() {
    echo text >"$work/text"
    OPENXC7=$work/text OPENXC7_SHA256=$(sum_of "$work/text") refused 'could not unpack' download
    tar -czf "$work/other.tgz" -C "$work" text
    OPENXC7=$work/other.tgz OPENXC7_SHA256=$(sum_of "$work/other.tgz") refused "lacks openXC7's programs" download
    nothing_is_left
}

what_a_killed_download_or_a_user_has_half_deleted_is_replaced() {
    OPENXC7=$archive succeeds download
    rm "$work/my cache"/rvcade/openxc7-*/bin/xc7frames2bit
    mkdir -p "$work/my cache/rvcade/partial/files/junk"
    OPENXC7=$archive succeeds download
    installed
    [ -z "$(find "$work/my cache" -name junk -o -name partial)" ] || fail 'the old files are still there'
}

another_kind_of_machine_is_told_before_anything_is_fetched() {
    local before
    before=$(requests)
    MACHINE='Linux aarch64' refused 'this is Linux aarch64' download
    (($(requests) == before)) || fail 'it asked the server'
}

run_tests it_is_announced_and_downloaded_once_even_by_two_makes_together \
    a_cut_off_download_leaves_nothing_and_the_next_succeeds an_altered_archive_is_never_unpacked \
    a_release_that_is_gone_is_replaced_by_another_with_its_own_checksum \
    offline_it_says_what_to_carry_over_and_takes_that_file an_archive_that_is_not_openxc7_leaves_nothing \
    what_a_killed_download_or_a_user_has_half_deleted_is_replaced \
    another_kind_of_machine_is_told_before_anything_is_fetched
