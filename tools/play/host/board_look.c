// Reduces the picture's colours, and crops it, as some boards and video modes do.
#include "play/host/board_look.h"

#include <string.h>

#include "frontend/options.h"
#include "model/video.h"

enum { CROPPED_MODE = 2, CROPPED_LINES = 40 }; // lost at the top, and at the bottom

BoardLook board_look_from_options(void) {
    return (BoardLook){
        .eight_bit = option_choice("COLOUR_BITS", (const char *[]){"12", "8", NULL}) == 1,
        .cropped = option_choice("VIDEO", VIDEO_MODE_NAMES) == CROPPED_MODE,
    };
}

void board_look_apply(BoardLook look, Screen *screen) {
    for (int y = 0; look.eight_bit && y < VIDEO_HEIGHT; y++) {
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            screen->pixels[y][x] = video_in_eight_bits(screen->pixels[y][x]);
        }
    }
    for (int y = 0; look.cropped && y < CROPPED_LINES; y++) {
        memset(screen->pixels[y], 0, sizeof screen->pixels[y]);
        memset(screen->pixels[VIDEO_HEIGHT - 1 - y], 0, sizeof screen->pixels[y]);
    }
}
