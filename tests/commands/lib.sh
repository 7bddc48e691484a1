# shellcheck shell=bash
# These tests type commands as a user does, in a copy of the tree that has built nothing.
source tests/system/lib.sh
unset MAKEFLAGS MAKELEVEL MFLAGS BUILD
export RVCADE_OFFLINE=1

mkdir "$work/tree"
cp -R .ci Makefile LICENSE ./*.md boards docs fw hw roms tests tools "$work/tree"
cd "$work/tree" || exit
