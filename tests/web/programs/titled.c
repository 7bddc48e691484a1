// A game whose title would break a page that took it for anything but text.
#include "rvcade.h"

typedef struct {
    Round round;
} Titled;

static void titled_start(Titled *game) {
    (void)game;
}

static void titled_update(Titled *game, const Input *input) {
    (void)game, (void)input;
}

static void titled_draw(const Titled *game) {
    (void)game;
}

static Buttons titled_autoplay(const Titled *game) {
    (void)game;
    return 0;
}

GAME(titled, Titled, .id = "titled", .lives = 1, .help = "",
     .title = "</title><b x='\">&lt;{{wasm}} Zoë");
