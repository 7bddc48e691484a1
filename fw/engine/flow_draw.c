// What every flow draws. It keeps within the middle 400 lines.
#include <string.h>

#include "engine/flow.h"
#include "engine/motion.h"
#include "engine/sprite.h"

enum { MIDDLE = VIDEO_WIDTH / 2, PADDING = 14 };
enum { MOST_LETTERS = 34 }; // of full size, on the title's panels

void flow_caption(int y, const char *text, TextStyle ink) {
    draw_text(MIDDLE, y, text, ink | TEXT_CENTRED | (strlen(text) > MOST_LETTERS ? TEXT_SMALL : 0));
}

int flow_notice(int top, int width, int rows, const char *heading) {
    draw_panel(MIDDLE - width / 2, top, width, 2 * PADDING + LETTER_SIZE + rows * NOTICE_ROW);
    flow_caption(top + PADDING, heading, INK_GOLD);
    return top + PADDING + NOTICE_ROW;
}

void flow_draw(const Flow *flow) {
    const Game *game = flow->game;
    if (game->draw_title && (flow->phase == FLOW_TITLE || flow->phase == FLOW_SCORES)) {
        game->draw_title(flow->clock);
    } else {
        game->draw(game->state);
    }
    if (flow->phase == FLOW_TITLE && game->logo) {
        const int top = LOGO_MIDDLE_Y - game->logo->height / 2 + sine(2 * flow->clock, 5);
        draw_sprite(game->logo, 0, MIDDLE - game->logo->width / 2, top, 0);
    }
    game->flow->draw(flow);
}
