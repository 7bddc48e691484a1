#!/usr/bin/env bash
# What `make bench` does with its parts, on two that copy their figures from a file.
source tests/system/lib.sh

printf '%s\n' 'speed least 10' 'size most 5' >"$work/targets"
printf '%s\n' '%.txt:' $'\t@cat $*.says >$@' >"$work/Makefile"

# bench CHOSEN SPEED_PART SIZE_PART: the parts say those lines, or fail if there are none.
bench() {
    rm -f "$work"/*.says
    [ -z "$2" ] || echo -e "$2" >"$work/speed.says"
    [ -z "$3" ] || echo -e "$3" >"$work/size.says"
    MAKEFLAGS=-s MAKEFILES=$work/Makefile "$bench_sh" "$work/targets" "$work/json" "$1" "$work"/{speed,size}.txt
}
bench_sh=$PWD/tests/bench/bench.sh
cd "$work"

printed() { equal "$(xargs <out)" "$1"; }
json() { equal "$(tr -d ' \n' <json)" "$1"; }

proves 'targets that are just met pass, and every figure is reported'
run bench '' 'speed 10\nother -1.5' 'size 5'
printed 'speed 10 at least 10 met size 5 at most 5 met other -1.5'
json '{"speed":10,"other":-1.5,"size":5,"stale":{}}'

proves 'a miss on either side fails, and is still reported'
refused 'missed: speed$' bench '' 'speed 9.9' 'size 5'
refused 'missed: size$' bench '' 'speed 100' 'size 10'
printed 'speed 100 at least 10 met size 10 at most 5 MISSED'
json '{"speed":100,"size":10,"stale":{}}'

proves 'a part from an earlier run is marked with its date, and not judged'
touch -d '2020-01-02 03:04' size.txt
echo 'forgotten 1' >removed.txt
run bench speed 'speed 11' 'size 1'
printed 'speed 11 at least 10 met size 10 at most 5 STALE, from 2020-01-02 03:04'
json '{"speed":11,"stale":{"size":{"value":10,"from":"2020-01-0203:04"}}}'

proves 'a part that fails leaves no old figure, and does not stop the next'
if run bench 'speed size' '' 'size 4'; then false; fi
grep -q 'could not be measured: speed$' said
printed 'size 4 at most 5 met'
[ ! -e speed.txt ]

proves 'a whole run must measure every target, once, as a number'
refused 'not measured: size$' bench '' 'speed 10' 'bulk 1'
refused "size.txt:1: 'size nan' is not a key and a number" bench size '' 'size nan'
refused 'size.txt:2: speed is measured twice' bench '' 'speed 10' 'size 1\nspeed 12'

proves 'a part that does not exist is refused, and the last report is kept'
refused 'no part sped; choose PARTS from: speed size$' bench sped 'speed 10' 'size 5'
[ -s json ]
