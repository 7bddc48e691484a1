#include "engine/kit/typewriter.h"

#include <string.h>

#include "engine/kit/letters.h"
#include "engine/motion.h"

enum { USUAL_LETTERS_PER_SECOND = 45, REST_IN_LETTERS = 8 };

static void open_page(Typewriter *typewriter, const char *text) {
    typewriter->page = *text ? text : NULL;
    typewriter->typed = text;
    typewriter->next_page = wrapped_rest(typewriter->box, text);
    typewriter->credit = 0;
}

void typewriter_start(Typewriter *typewriter, const TextBox *box, const char *text) {
    *typewriter = (Typewriter){.box = box, .letters_per_second = USUAL_LETTERS_PER_SECOND};
    open_page(typewriter, text);
}

static TypewriterEvent type(Typewriter *typewriter) {
    TypewriterEvent event = TYPEWRITER_QUIET;
    int credit = typewriter->credit + typewriter->letters_per_second;
    for (; credit >= FRAMES_PER_SECOND && !typewriter_waiting(typewriter);
         credit -= FRAMES_PER_SECOND) {
        const char letter = *typewriter->typed;
        letter_read(&typewriter->typed);
        if (typewriter->typed > typewriter->next_page) { // an accent, typed after a line break
            typewriter->typed = typewriter->next_page;
        }
        if ((uint8_t)letter > ' ') {
            event = TYPEWRITER_LETTER;
        }
        if (strchr(".!?", letter) && (uint8_t)*typewriter->typed <= ' ') {
            credit -= REST_IN_LETTERS * FRAMES_PER_SECOND;
        }
    }
    typewriter->credit = (int16_t)min(credit, FRAMES_PER_SECOND);
    return event;
}

TypewriterEvent typewriter_update(Typewriter *typewriter, const Input *input) {
    if (!typewriter_busy(typewriter)) {
        return TYPEWRITER_QUIET;
    }
    if (!(input->pressed & (BUTTON_A | BUTTON_B))) {
        return type(typewriter);
    }
    if (typewriter_waiting(typewriter)) {
        open_page(typewriter, typewriter->next_page);
    } else {
        typewriter->typed = typewriter->next_page;
    }
    return typewriter_busy(typewriter) ? TYPEWRITER_QUIET : TYPEWRITER_FINISHED;
}

void typewriter_draw(const Typewriter *typewriter) {
    if (typewriter_busy(typewriter)) {
        draw_wrapped_until(typewriter->box, typewriter->page, typewriter->typed);
    }
}
