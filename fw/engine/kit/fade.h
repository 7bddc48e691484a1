// A fade from one scene to the next: out to a colour, and back in.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// All zeros is no fade.
typedef struct {
    uint16_t rgb;
    int16_t frames; // each way
    int16_t left;   // until it is over
} Fade;

// Goes out to a colour, as 0xRGB, and back in, taking that many frames each way.
void fade_start(Fade *fade, uint16_t rgb, int frames);

// Only comes in from the colour.
void fade_in(Fade *fade, uint16_t rgb, int frames);

// Moves it on by a frame. Returns true once, when the screen is all that colour: change the scene
// then. Loading art or a map shows a black picture, which only a fade to black hides.
bool fade_update(Fade *fade);

static inline bool fade_busy(const Fade *fade) {
    return fade->left > 0;
}

// Fades the whole of this frame, whenever in the drawing it is called.
void fade_draw(const Fade *fade);
