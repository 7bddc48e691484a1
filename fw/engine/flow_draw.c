// The screens round a game. All of them keep within the middle 400 lines.
#include <string.h>

#include "engine/flow.h"
#include "engine/motion.h"
#include "engine/sprite.h"
#include "engine/text.h"

enum { MIDDLE = VIDEO_WIDTH / 2, LOGO_MIDDLE_Y = 140, ROW_HEIGHT = 26, PADDING = 14 };
enum { SCORE_DIGITS = 4 };
enum { MOST_LETTERS = 34 }; // of full size, on the title's panels

static bool blink(const Flow *flow) {
    return flow->clock % 64 < 44;
}

void flow_caption(int y, const char *text, TextStyle ink) {
    draw_text(MIDDLE, y, text, ink | TEXT_CENTRED | (strlen(text) > MOST_LETTERS ? TEXT_SMALL : 0));
}

// A panel with a heading, and room for `rows` more lines. Returns where the first of those goes.
static int notice(int top, int width, int rows, const char *heading) {
    draw_panel(MIDDLE - width / 2, top, width, 2 * PADDING + LETTER_SIZE + rows * ROW_HEIGHT);
    flow_caption(top + PADDING, heading, INK_GOLD);
    return top + PADDING + ROW_HEIGHT;
}

static void draw_title(const Flow *flow) {
    const Game *game = flow->game;
    if (game->logo) {
        const int top = LOGO_MIDDLE_Y - game->logo->height / 2 + sine(2 * flow->clock, 5);
        draw_sprite(game->logo, 0, MIDDLE - game->logo->width / 2, top, 0);
    } else {
        notice(LOGO_MIDDLE_Y, 560, 0, game->title);
    }
    const int y = notice(360, 576, !!game->help, blink(flow) ? "PRESS START" : "");
    if (game->help) {
        flow_caption(y, game->help, INK_WHITE);
    }
}

// Scores are padded to the length of the game's top score, and to four digits at least.
static int score_digits(const Flow *flow) {
    int digits = SCORE_DIGITS;
    for (int top = flow->game->top_score; top > TOP_SCORE; top /= 10) {
        digits++;
    }
    return digits;
}

static void draw_scores(const Flow *flow) {
    const bool choosing = flow->phase == FLOW_INITIALS;
    const int digits = score_digits(flow), wider = (digits - SCORE_DIGITS) * LETTER_SIZE;
    const int left = MIDDLE - 104 - wider / 2;
    int y = notice(140, 336 + wider, SCORES_KEPT + choosing,
                   choosing ? "YOUR INITIALS" : "BEST SCORES");
    for (int place = 0; place < SCORES_KEPT; place++, y += ROW_HEIGHT) {
        const Score *score = &flow->best[place];
        const TextStyle ink = place == flow->place ? INK_GOLD : score->points ? INK_WHITE : INK_DIM;
        draw_number(left, y, place + 1, 1, ink);
        draw_number(left + 144, y, score->points, digits, ink);
        for (int i = 0; i < INITIALS; i++) {
            const int x = left + 48 + i * (LETTER_SIZE + 4);
            const bool chosen = choosing && place == flow->place && i == flow->cursor;
            if (chosen && flow->clock % 32 < 24) {
                draw_block(x - 2, y - 3, LETTER_SIZE + 2, LETTER_SIZE + 5, INK_GOLD);
            }
            const char letter[] = {(char)(score->points ? score->initials[i] : '-'), '\0'};
            draw_text(x, y, letter, chosen ? INK_WHITE : ink);
        }
    }
    if (choosing) {
        flow_caption(y, "UP/DOWN  A: NEXT", INK_DIM);
    }
}

static void draw_pause(void) {
    const int y = notice(176, 400, 3, "PAUSED");
    flow_caption(y, "START: CARRY ON", INK_WHITE);
    flow_caption(y + ROW_HEIGHT, "SELECT: RESTART", INK_WHITE);
    flow_caption(y + 2 * ROW_HEIGHT, "SELECT+START: LEAVE", INK_DIM);
}

static void draw_game_over(const Flow *flow) {
    // The banner drops in, so that the last moment of the game can be seen.
    const int y = notice(ramp(-80, 200, (int)flow->clock, MILLISECONDS(400)), 240, 1, "GAME OVER");
    draw_number(MIDDLE, y, flow->game->state->score, score_digits(flow), INK_WHITE | TEXT_CENTRED);
}

void flow_draw(const Flow *flow) {
    const Game *game = flow->game;
    if (game->draw_title && (flow->phase == FLOW_TITLE || flow->phase == FLOW_SCORES)) {
        game->draw_title(flow->clock);
    } else {
        game->draw(game->state);
    }

    switch (flow->phase) {
    case FLOW_TITLE:
        draw_title(flow);
        break;
    case FLOW_DEMO:
        if (blink(flow)) {
            notice(218, 336, 0, "DEMO - PRESS START");
        }
        break;
    case FLOW_PLAY:
        break;
    case FLOW_PAUSE:
        draw_pause();
        break;
    case FLOW_OVER:
        draw_game_over(flow);
        break;
    case FLOW_INITIALS:
    case FLOW_SCORES:
        draw_scores(flow);
        break;
    }
    if (flow->unsaved && flow->phase != FLOW_PLAY) {
        notice(44, 336, 0, "SCORES NOT SAVED");
    }
}
