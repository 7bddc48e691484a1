#!/usr/bin/env bash
# released.sh SDK_ARCHIVE: the released template, tutorial and examples, unchanged, build with this
# SDK and give the released frames. Neither of the files in released/ ever changes:
#
#   8661888.tar.gz   git archive 8661888 docs/tutorial.md fw/examples roms/examples tools/sdk/template
#   frames.txt       for each program, the checksum of the HASHES that the released SDK gave
source tests/system/lib.sh
released=$PWD/tests/sdk/released
tar -xzf "$1" -C "$work"
sdk=$work/rvcade/lib/rvcade
rm -r "$sdk"/{fw/examples,roms/examples,tools/sdk/template}
tar -xzf "$released/8661888.tar.gz" -C "$sdk"
unset MAKEFLAGS MAKELEVEL

# As the released `rvcade new` made it.
cp -R "$sdk/tools/sdk/template" "$work/hopper"
cp -R "$sdk/roms/examples" "$work/hopper/roms"
cd "$work/hopper"
sed -i -e 's|@GAME_ID@|hopper|' -e "s|@SDK@|$sdk|" Makefile

: >idle.txt
printf '%s\n' '9 START' '10 RIGHT' '40 RIGHT A PAD2 UP' '60 LEFT UP B PAD2 LEFT A' '90 START' '91' \
    '100 START' '101 RIGHT DOWN' '200 RIGHT A PAD2 DOWN' '220 RIGHT' >play.txt

# gives NAME SCRIPT [VARIABLE]
gives() {
    run make play FRAMES=400 INPUT="$2" HASHES=hashes.txt "${@:3}"
    equal "$(grep -c warning ../said)" 0
    equal "$1 $(frames_of hashes.txt | cksum)" "$(grep "^$1 " "$released/frames.txt")"
}

proves "the released template gives the released frames, and passes its tests"
gives template play.txt
gives template-demo idle.txt
run make test

proves "so does each step of the released tutorial"
awk '/^```(c|diff)$/ { file = sprintf("../step%d.%s", ++n, substr($0, 4)); next }
     /^```/ { file = "" } file { print >file }' "$sdk/docs/tutorial.md"
for step in ../step*; do
    case $step in
    *.diff) run patch -p0 -i "$step" ;;
    *) cp "$step" "$(sed -n '1s|^// ||p' "$step")" ;;
    esac
    if grep -q src/game.c "$step"; then gives "${step#../}" play.txt; fi
done
run make test
grep -q a_jump_takes_the_first_coin ../out

proves 'so does each released example that counts frames'
for example in duel jukebox parallax swarm text walker; do
    gives $example play.txt GAME=$example
done

proves 'the one that counts microseconds, and so depends on how long start-up takes, still plays'
run make play FRAMES=10 GAME=interrupts HASHES=hashes.txt
equal "$(cut -d' ' -f2 hashes.txt | sort -u | wc -l)" 10
