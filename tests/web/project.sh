#!/usr/bin/env bash
# `make web` in a game project.
source tests/system/project_lib.sh

proves "the page has the game's title, and keeps scores under the project's id"
run make web
grep -q '^<title>Coin Shower</title>' build/my.html
grep -q "data-id=\"$(sed -n 's/^GAME_ID := //p' Makefile)\"" build/my.html

proves 'clean deletes the page, and no other'
echo mine >build/index.html
run make clean
equal "$(find build -type f)" build/index.html
