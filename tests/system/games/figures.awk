# Reads each game's GAME.won, .long, .speed and .lag, and prints its figures and the worst. The
# games named in `cartridges` need all 480 lines, whose blanking is longer, and have keys of their own.

function note(key, value, sign) {
    printf "%s_%s %s\n", key, game, value
    if (!(key in worst) || sign * value > sign * worst[key])
        worst[key] = value
}

FNR == 1 {
    count = split(FILENAME, words, "[/.]")
    game = words[count - 1]
    kind = words[count]
    of = index(" " cartridges " ", " " game " ") ? "cartridge_" : ""
}
{ seen[$1] = $2 }

kind == "won" && $1 == "slowest_frame_cycles" { note(of "worst_frame_cycles", $2, 1) }
kind == "won" && $1 == "stack_peak" { note("stack_peak_bytes", $2, 1) }
kind == "lag" { note("input_lag_frames", $2, 1) }
kind == "speed" && $1 == "cpu_seconds" { note("sim_fps", sprintf("%.1f", seen["frames"] / $2), -1) }
kind == "long" && $1 == "cpu_seconds" { note(of "desktop_fps", int(seen["frames"] / $2), -1) }

END {
    for (key in worst)
        print key, worst[key]
}
