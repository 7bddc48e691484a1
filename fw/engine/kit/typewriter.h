// Dialogue: text that appears a letter at a time, and a boxful at a time.
#pragma once

#include "engine/controls.h"
#include "engine/kit/font.h"

// All zeros says nothing.
typedef struct {
    const TextBox *box;
    const char *page, *typed, *next_page;
    int16_t letters_per_second; // which you may change once it has started
    int16_t credit;             // toward the next letter
} Typewriter;

typedef enum {
    TYPEWRITER_QUIET,
    TYPEWRITER_LETTER,   // one has appeared: the time for a blip
    TYPEWRITER_FINISHED, // the player has just dismissed the last page
} TypewriterEvent;

// The box and the text must last until it has finished. "\f" in the text begins a new page.
void typewriter_start(Typewriter *typewriter, const TextBox *box, const char *text);

// Types on, resting at the end of a sentence. A or B shows the rest of the page, and then turns it.
TypewriterEvent typewriter_update(Typewriter *typewriter, const Input *input);

// Whether it has started and not finished.
static inline bool typewriter_busy(const Typewriter *typewriter) {
    return typewriter->page;
}

// Whether a whole page is showing, and waits for a press.
static inline bool typewriter_waiting(const Typewriter *typewriter) {
    return typewriter->page && typewriter->typed == typewriter->next_page;
}

void typewriter_draw(const Typewriter *typewriter);
