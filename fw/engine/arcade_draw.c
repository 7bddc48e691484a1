// The screens round a GAME. All of them keep within the middle 400 lines.
#include "engine/flow.h"
#include "engine/motion.h"
#include "engine/text.h"

enum { MIDDLE = VIDEO_WIDTH / 2, SCORE_DIGITS = 4 };

static bool blink(const Flow *flow) {
    return flow->clock % 64 < 44;
}

static void draw_title(const Flow *flow) {
    const Game *game = flow->game;
    if (!game->logo) {
        flow_notice(LOGO_MIDDLE_Y, 560, 0, game->title);
    }
    const int y = flow_notice(360, 576, !!game->help, blink(flow) ? "PRESS START" : "");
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
    int y = flow_notice(140, 336 + wider, SCORES_KEPT + choosing,
                        choosing ? "YOUR INITIALS" : "BEST SCORES");
    for (int place = 0; place < SCORES_KEPT; place++, y += NOTICE_ROW) {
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
    const int y = flow_notice(176, 400, 3, "PAUSED");
    flow_caption(y, "START: CARRY ON", INK_WHITE);
    flow_caption(y + NOTICE_ROW, "SELECT: RESTART", INK_WHITE);
    flow_caption(y + 2 * NOTICE_ROW, "SELECT+START: LEAVE", INK_DIM);
}

static void draw_game_over(const Flow *flow) {
    const char *heading = flow->game->state->won ? "YOU WIN" : "GAME OVER";
    // The banner drops in, so that the last moment of the game can be seen.
    const int y = flow_notice(ramp(-80, 200, (int)flow->clock, MILLISECONDS(400)), 240, 1, heading);
    draw_number(MIDDLE, y, flow->game->state->score, score_digits(flow), INK_WHITE | TEXT_CENTRED);
}

void arcade_draw(const Flow *flow) {
    switch (flow->phase) {
    case FLOW_TITLE:
        draw_title(flow);
        break;
    case FLOW_DEMO:
        if (blink(flow)) {
            flow_notice(flow->game->demo_y ? flow->game->demo_y : 218, 336, 0,
                        "DEMO - PRESS START");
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
        flow_notice(44, 336, 0, "SCORES NOT SAVED");
    }
}
