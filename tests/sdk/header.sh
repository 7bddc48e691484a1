#!/usr/bin/env bash
# header.sh COMPILER...: what <rvcade.h> brings into a game, and what it leaves to the game.
source tests/system/lib.sh
cc=("$@" -Werror '-DRVCADE_ASSETS="assets/walker.h"')

# compiles LINE...: they follow the include, which is line 1.
compiles() {
    printf '%s\n' '#include <rvcade.h>' "$@" >"$work/game.c"
    run "${cc[@]}" -fsyntax-only "$work/game.c"
}
macros() { printf '#include <%s.h>\n' "$@" | "${cc[@]}" -E -dM -xc - | cut -d' ' -f2 | sort; }

proves 'the header has no macro but those with arguments, and so no register'
equal "$(comm -23 <(macros rvcade) <(macros stdbool stddef stdint stdlib) | grep -v '(')" ''

proves "a game may have the names of the registers, the drivers and the engine's insides"
compiles 'enum { TIMER_ALARM, INPUT_KEY, PALETTE_COUNT, UART_DATA, LAYERS, CALM_FRAMES, REQUIRE };' \
    'typedef int Controls, Angle, Bitmap;' 'int draw_ground, draw_fade;' 'int vram, video_hide, reg_read, input_read;'

proves "a function may have its own FLASH, or any other of the header's constants"
compiles '#pragma GCC diagnostic ignored "-Wshadow"' 'int state(void);' \
    'int state(void) { enum { IDLE, FLASH, PLAYERS, VIDEO_WIDTH }; return FLASH; }'

proves "a clash is reported at the game's own line"
for name in FLASH FLIP_X PLAYERS VIDEO_WIDTH SPRITE_COUNT BUTTON_A TOP_SCORE WALKER_VRAM_BYTES; do
    if compiles "enum { IDLE, $name };"; then false; fi
    [[ $(grep -m1 error "$work/said") == "$work/game.c:2:"*"redeclaration of enumerator"*$name* ]]
done

proves 'the registers are in reach through hal/, before the header or after it, and agree with it'
facts='_Static_assert(VIDEO_WIDTH == 640 && VIDEO_HEIGHT == 480 && SPRITE_COUNT == 512 &&
    FLIP_Y == SPRITE_LOOK_FLIP_Y && BUTTON_LEFT == INPUT_BUTTON_LEFT && TIMER_ALARM, "");'
compiles '#include "hal/reg.h"' "$facts"
cc+=(-include hal/video.h)
compiles "$facts"
