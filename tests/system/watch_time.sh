#!/usr/bin/env bash
# Prints the seconds from saving a file to its new picture in `make watch`: the worst of three saves
# of a source file, and of a picture.
source tests/system/project_lib.sh
cp roms/coin.png "$work/0.png"
cp roms/robot.png "$work/1.png"
save_source() { game_of "draw_map(&my_meadow, 0, 0); draw_sprite(&my_coin, 0, 100 + $1, 100, 0)"; }
save_art() { cp "$work/$(($1 % 2)).png" roms/coin.png; }

save_source 0
start_watching
eventually shows_other_than ''
for kind in source art; do
    for edit in 1 2 3; do
        sleep 1
        before=$(picture) began=$EPOCHREALTIME
        "save_$kind" $edit
        eventually shows_other_than "$before"
        echo "$began $EPOCHREALTIME"
    done
done | awk '{ worst = $2 - $1 > worst ? $2 - $1 : worst } END { printf "save_to_picture_s %.2f\n", worst }'
