// What is written over a race, and the results after it.
#include "draw.h"

enum {
    EDGE = 12,
    RIGHT = VIDEO_WIDTH - EDGE,
    PLAN_WIDTH = 96,
    PLAN_HEIGHT = 48,
    NEWS_TIME = SECONDS(2),
    ROW = 32, // of the results
};

static const char *const suffixes[KARTS] = {"ST", "ND", "RD", "TH", "TH", "TH"};

const char *driver_name(const Racer *racer, int kart) {
    static const char *const names[KARTS] = {"YOU", "MARLO", "FERN", "PIXIE", "TANGO", "VESPER"};
    const bool is_of_two = racer->round.players == PLAYERS && kart < PLAYERS;
    return !is_of_two ? names[kart] : kart ? "PLAYER 2" : "PLAYER 1";
}

// As 21.35: seconds and hundredths.
static void draw_time(int x, int y, int frames, TextStyle style) {
    const unsigned time = (unsigned)frames * 100 / FRAMES_PER_SECOND;
    char text[] = "000.00";
    text[0] = (char)('0' + time / 10000 % 10);
    text[1] = (char)('0' + time / 1000 % 10);
    text[2] = (char)('0' + time / 100 % 10);
    text[4] = (char)('0' + time / 10 % 10);
    text[5] = (char)('0' + time % 10);
    draw_text(x, y, text + (time < 10000), style);
}

static void draw_digit(int digit, int x, int y, Fixed scale, Style style) {
    draw_stretched(&racer_digits, digit - 1, x, y, scale, scale, style);
}

static void draw_place(const View *view) {
    const Racer *racer = view->racer;
    const int place = view->kart->place, size = view->is_split ? 48 : 64;
    const int foot = view->camera.bottom - EDGE + 6 * view->is_split;
    const bool alarms = is_in_danger(racer) && racer->clock & 8;
    draw_digit(place, EDGE + size / 2, foot - size / 2, PIXELS(size) / 16, alarms ? FLASH : 0);
    draw_text(EDGE + size, foot - LETTER_SIZE - 2, suffixes[place - 1],
              place <= worst_place(racer) ? INK_GOLD : INK_WHITE);
}

static void draw_item(const View *view) {
    const Kart *kart = view->kart;
    const int y = view->camera.top + 34 - 10 * view->is_split;
    const int x = view->is_split ? 156 : MIDDLE, size = view->is_split ? 36 : 52;
    const Fixed scale = PIXELS(size / 16);
    if (kart->item) {
        const int frame = kart->item_wait ? TURBO + kart->item_wait / 5 % 3 : (int)kart->item;
        if (!view->is_split) { // which has no time for it
            draw_panel(x - size / 2 - 2, y - size / 2 - 2, size + 4, size + 4);
        }
        draw_stretched(&racer_items, frame, x, y - (frame == OIL) * 4 * whole(scale), scale, scale,
                       0);
    }
}

// A rocket from behind shows at the foot of the view, on the side where it is.
static void draw_warning(const View *view, int player) {
    const Racer *racer = view->racer;
    for (const Hazard *hazard = racer->hazards; hazard < racer->hazards + MOST_HAZARDS; hazard++) {
        if (hazard->kind == ROCKET && hazard->target == player &&
            hazard->spot.distance < view->kart->spot.distance) {
            draw_stretched(
                &racer_items, ROCKET,
                MIDDLE + clamp(4 * (hazard->spot.side - view->kart->spot.side), -200, 200),
                view->camera.bottom - 18, PIXELS(2), PIXELS(2), hazard->age & 4 ? FLASH : 0);
        }
    }
}

static const char *news_for(const Racer *racer, const Kart *kart) {
    const int since_lap = racer->clock - kart->lap_began;
    if (racer->phase == LOST) {
        return racer->verdict;
    }
    if (kart->status != RACING) {
        return kart->status == FINISHED ? (kart->place == 1 ? "WINNER!" : "FINISH!")
               : kart->status == ABSENT ? "YOU RACE NEXT"
                                        : "KNOCKED OUT";
    }
    if (abs(shortest(kart->heading - racer->route.legs[kart->spot.leg].heading)) > DEGREES(115)) {
        return "WRONG WAY";
    }
    if (racer->clock < SECONDS(1)) {
        return "GO!";
    }
    return kart->laps == racer->race->laps - 1 && since_lap < NEWS_TIME ? "LAST LAP" : "";
}

static void draw_news(const View *view, int player) {
    const Racer *racer = view->racer;
    const Kart *kart = &racer->karts[player];
    const int y = view->camera.top + (view->is_split ? 28 : 76);
    const int counted = racer->phase_clock - INTRO_TIME;
    if (racer->phase != COUNTDOWN) {
        draw_text(MIDDLE, y, news_for(racer, kart), INK_GOLD | TEXT_CENTRED);
    } else if (counted >= 0) {
        const Fixed swell = PIXELS(max(8 - counted % COUNT_TIME, 0)) / 4;
        draw_digit(3 - counted / COUNT_TIME, MIDDLE, y, (PIXELS(6) + swell) >> view->is_split, 0);
    }
    if (kart->laps && racer->clock - kart->lap_began < NEWS_TIME + SECONDS(1)) {
        const bool is_best = racer->record_cheer && racer->record_holder == player;
        const int under_lap = view->camera.top + (view->is_split ? 26 : 56);
        draw_time(EDGE, under_lap, kart->lap_frames, INK_GOLD);
        draw_text(EDGE + 88, under_lap, is_best && racer->record_cheer & 8 ? "BEST!" : "",
                  INK_WHITE);
    }
}

void draw_view_hud(const View *view, int player) {
    const Racer *racer = view->racer;
    char lap[] = "LAP 0/0";
    lap[4] = (char)('0' + min(view->kart->laps + 1, racer->race->laps));
    lap[6] = (char)('0' + racer->race->laps);
    draw_text(EDGE, view->camera.top + EDGE - 6 * view->is_split, lap, INK_WHITE);
    if (racer->race->kind != TIME_TRIAL || racer->team > 1) {
        draw_place(view);
    }
    draw_item(view);
    draw_warning(view, player);
    draw_news(view, player);
}

static void draw_plan(const Racer *racer, const TrackArt *art, int top) {
    const int left = RIGHT - PLAN_WIDTH;
    draw_sprite(art->plan, 0, left, top, 0);
    for (const Kart *kart = &racer->karts[KARTS - 1], *end = racer->karts;; kart--) {
        if (kart->status == RACING || kart->status == FINISHED) {
            // The plan shows the map but for 128 pixels at each edge, inside a margin of 5.
            draw_sprite(&racer_dot, 0, left - 3 + ((whole(kart->at.x) - 128) * 197 >> 12),
                        top - 3 + ((whole(kart->at.y) - 128) * 203 >> 12), livery(racer, kart));
        }
        if (kart == end) {
            return;
        }
    }
}

static void draw_briefing(const Racer *racer) {
    const int best = racer->best_laps[racer->race - races];
    draw_text(MIDDLE, racer_stages.name_y + 26, racer->race->goal, TEXT_CENTRED);
    if (best) {
        draw_text(MIDDLE + 24, racer_stages.name_y + 50, "BEST LAP", INK_GOLD | TEXT_RIGHT);
        draw_time(MIDDLE + 40, racer_stages.name_y + 50, best, INK_WHITE);
    }
}

void draw_shared_hud(const Racer *racer, const TrackArt *art) {
    const bool is_split = racer->round.players == PLAYERS;
    const int top = EDGE - 6 * is_split, left = frames_left(racer);
    const bool counts_down = racer->race->kind == TIME_TRIAL || left < SECONDS(10);
    draw_number(RIGHT, top, racer->round.score, 5, TEXT_RIGHT);
    for (int life = 0; life < racer->round.lives; life++) {
        draw_sprite(&racer_specks, HEART, RIGHT - 16 - 18 * life, top + 21, 0);
    }
    const TextStyle ink = counts_down && (left > SECONDS(5) || left & 8) ? INK_GOLD : INK_WHITE;
    if (is_split) {
        draw_time(RIGHT, VIDEO_HEIGHT / 2 + 8, counts_down ? left : racer->clock, ink | TEXT_RIGHT);
    } else {
        draw_time(EDGE, top + 22, counts_down ? left : racer->clock, ink);
    }
    draw_plan(racer, art, VIDEO_HEIGHT - PLAN_HEIGHT - top);
    if (racer->phase == COUNTDOWN && racer->phase_clock < INTRO_TIME) {
        draw_briefing(racer);
    }
}

bool shows_results(const Racer *racer) {
    return racer->phase == QUALIFIED && racer->phase_clock >= FLAG_TIME;
}

// The cup's standings, with what this race has added.
void draw_results(const Racer *racer) {
    const int clock = racer->phase_clock - FLAG_TIME;
    const int top = 90;
    draw_panel(112, top, VIDEO_WIDTH - 224, 52 + KARTS * ROW);
    draw_text(MIDDLE, top + 14, "THE COMET CUP", INK_GOLD | TEXT_CENTRED);
    for (int kart = 0; kart < KARTS; kart++) {
        const int place = cup_place(racer, kart), y = top + 18 + place * ROW;
        const TextStyle ink = kart < racer->round.players ? INK_GOLD : INK_WHITE;
        if (clock < 6 * place) {
            continue;
        }
        draw_digit(place, 146, y + 7, PIXELS(2), 0);
        draw_sprite(&racer_kart_side, SIDE_FRONT, 172, y - 10, RECOLOUR(kart));
        draw_text(224, y, driver_name(racer, kart), ink);
        if (racer->gained[kart]) {
            draw_text(432 - (racer->gained[kart] < 10 ? 16 : 32), y, "+", INK_DIM | TEXT_RIGHT);
            draw_number(432, y, racer->gained[kart], 1, INK_DIM | TEXT_RIGHT);
        }
        draw_number(504, y, racer->points[kart], 1, ink | TEXT_RIGHT);
    }
}
