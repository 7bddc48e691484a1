// How the puffer answers the pad.
#include "maze.h"

// The wish outlasts the press. Of two directions held together, it is the one that turns.
void puffer_wish(Puffer *puffer, Buttons held) {
    for (Direction way = 0; way < DIRECTIONS; way++) {
        if (held & button_for(way)) {
            puffer->wish = way;
            if (way % 2 != puffer->body.heading % 2) {
                return;
            }
        }
    }
}

// Turning only once on a square keeps a held diagonal from dithering at a junction.
static void try_turn(Puffer *puffer, const Reef *reef) {
    Swimmer *body = &puffer->body;
    if (puffer->wish != body->heading && !puffer->turned && body->along <= PIXELS(LATE_TURN) &&
        admits_puffer(reef, reef_step(body->square, puffer->wish))) {
        body->heading = puffer->wish;
        puffer->turned = true;
    }
}

void puffer_swim(Puffer *puffer, const Reef *reef, Buttons held, Fixed speed) {
    Swimmer *body = &puffer->body;
    puffer_wish(puffer, held);
    if (puffer->wish == opposite(body->heading) && body->along) {
        swimmer_reverse(body);
    }
    try_turn(puffer, reef);
    const int ahead = swimmer_ahead(body);
    if (admits_puffer(reef, ahead) &&
        swimmer_advance(body, reef, reef->ground[ahead] == ICE ? ICE_SPEED : speed)) {
        puffer->turned = false;
        try_turn(puffer, reef);
        if (!admits_puffer(reef, swimmer_ahead(body))) {
            body->along = 0;
        }
    }
}
