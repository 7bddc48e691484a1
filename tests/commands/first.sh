#!/usr/bin/env bash
# first.sh FOLDER [GOAL...]: each goal passes as the first command in a Debian 12 root of its own, which
# holds only the base system, make and the sources. FOLDER gets the roots while they last, and the logs.
set -euo pipefail
mkdir -p "$1"
folder=$(realpath "$1")
shift
(($#)) || set -- play test-fw lint test
unset MAKEFLAGS MAKELEVEL MFLAGS

tar -cf "$folder/sources.tar" --transform 's,^,rvcade/,S' .c* .rules* Makefile LICENSE ./*.md boards docs fw hw roms tests tools

# Of this computer, a root gets only its way to the packages: the proxies and the trusted certificates.
mapfile -t network < <(env | grep -iE '^(https?_proxy|no_proxy|pip_index_url)=')
clean=(env -i HOME=/root PATH=/usr/sbin:/usr/bin PIP_CERT=/trusted.crt "${network[@]}")

for goal; do
    command=(make "$goal")
    [ "$goal" != play ] || command+=(FRAMES=60 SHOT=/shot.png)
    TMPDIR=$folder mmdebstrap --variant=minbase --include=make --format=null \
        --customize-hook="tar-in $folder/sources.tar /" \
        --customize-hook='upload /etc/ssl/certs/ca-certificates.crt /trusted.crt' \
        --customize-hook="chroot \"\$1\" ${clean[*]@Q} env -C /rvcade ${command[*]}" \
        bookworm - >"$folder/$goal.log" 2>&1 </dev/null || {
        tail -n 30 "$folder/$goal.log" >&2
        echo "FAILED: make $goal in a bare root; see $folder/$goal.log" >&2
        exit 1
    }
    echo "  make $goal passes as the first command in a bare root"
done
