// The kart that a view follows, with its sparks, flames and dust. Places are in screen pixels from
// the middle of its rear axle.
#include "draw.h"

enum {
    AXLE = 8, // below the point that it stands on
    WHEEL_ASIDE = 30,
    PIPE_ASIDE = 9,
    PIPE_UP = 13,
    YAW_SHIFT = 5, // of its tail, for each frame of the sheet
    LEAN = DEGREES(3),
    SPECK = 16,
    TRAIL = 3, // specks behind each wheel
};

static void draw_speck(const View *view, int frame, int x, int y, Style style) {
    if (y + SPECK / 2 <= view->camera.bottom) {
        draw_sprite(&racer_specks, frame, x - SPECK / 2, y - SPECK / 2, style);
    }
}

// Specks fly back from both sides, and outward.
static void draw_trails(const View *view, int frame, int x, int y, int aside, Style style) {
    const unsigned clock = view->racer->round.frame;
    for (int i = 0; i < TRAIL - view->is_split; i++) {
        const int age = (int)((clock * 3 + i * 8) % (TRAIL * 8));
        const int jitter = (int)((clock / 8 + i) * 5 % 7) - 3;
        const int spread = aside + age * aside / 48, blown = view->kart->drift * age;
        const int down = y + (age * (3 + jitter) >> (2 + view->is_split));
        draw_speck(view, frame, x - spread - blown, down, style);
        draw_speck(view, frame, x + spread - blown, down + jitter, style);
    }
}

// A split screen has no time to scale it.
static void draw_flare(const View *view, int frame, int x, int y, Fixed scale, Style style) {
    if (view->is_split) {
        draw_speck(view, frame, x, y, style);
    } else {
        draw_stretched(&racer_specks, frame, x, y, scale, scale, style);
    }
}

static void draw_sparks(const View *view, int frame, int x, int y) {
    const unsigned clock = view->racer->round.frame;
    draw_trails(view, frame, x, y, WHEEL_ASIDE, 0);
    for (int side = -1; side <= 1; side += 2) {
        const Fixed scale = (clock / 2 + (side > 0)) % 2 ? PIXELS(2) : PIXELS(1.25);
        draw_flare(view, frame, x + side * WHEEL_ASIDE, y - 6, scale, clock & 4 ? FLIP_X : 0);
    }
}

static void draw_flames(const View *view, int x, int y) {
    const unsigned clock = view->racer->round.frame;
    const Fixed scale = PIXELS(1) + (Fixed)(clock % 3) * PIXELS(0.25);
    for (int side = -1; side <= 1; side += 2) {
        draw_flare(view, FLAME, x + side * PIPE_ASIDE, y - PIPE_UP, scale, 0);
    }
    draw_trails(view, FLAME, x, y - PIPE_UP / 2, PIPE_ASIDE + 2, ADDITIVE);
}

static void draw_exhaust(const View *view, int x, int y) {
    const Kart *kart = view->kart;
    const bool is_rough = kart->surface == RACER_VERGE || kart->surface == RACER_MUD;
    if (kart->charge >= BLUE_CHARGE) {
        draw_sparks(view, kart->charge >= GOLD_CHARGE ? GOLD_SPARK : BLUE_SPARK, x, y - 6);
    } else if (kart->drift || kart->spin || (is_rough && kart->speed)) {
        draw_trails(view, kart->surface == RACER_MUD ? SHADOW : PUFF, x, y - 4, WHEEL_ASIDE,
                    TRANSLUCENT);
    } else if (view->racer->phase == COUNTDOWN && kart->revs) {
        draw_trails(view, PUFF, x, y - PIPE_UP, PIPE_ASIDE, TRANSLUCENT);
    }
    if (kart->boost) {
        draw_flames(view, x, y);
    }
}

// The motor of a kart that has lost blows up, and smokes.
static void draw_wreck(const View *view, int x, int y) {
    const int clock = view->racer->phase_clock;
    for (int i = 0; i < 10; i++) {
        const int age = (clock + i * 5) % 50;
        if (clock < 30) {
            draw_speck(view, i % 2 ? FLAME : GOLD_SPARK, x + sine(i * 26, clock * 4),
                       y - 30 + sine(i * 26 + 64, clock * 3) - clock, 0);
        } else {
            draw_speck(view, age < 8 ? FLAME : SHADOW, x + sine(i * 90 + age * 3, 6 + age / 2),
                       y - 24 - age * 2, age < 24 ? 0 : TRANSLUCENT);
        }
    }
}

static void draw_splash(const View *view, int x, int y) {
    const int age = FALL_TIME - view->kart->fall;
    const int frame = view->racer->race->track == STAR ? BLUE_SPARK : PUFF;
    for (int i = -4; i <= 4 && age < 40; i++) {
        draw_speck(view, frame, x + i * (6 + age / 2), y - age * (40 - age) * (6 - abs(i)) / 24, 0);
    }
}

void draw_own_kart(const View *view) {
    const Racer *racer = view->racer;
    const Kart *kart = view->kart;
    const Scenery look = kart_scenery(kart, view->camera.angle, livery(racer, kart));
    GroundView ground;
    ground_view(&view->camera, kart->at, 0, &ground);
    // At its usual distance its pixels are exactly 2x2.
    const Fixed near = (ground.scale + FIXED_ONE / 64) & -(FIXED_ONE / 32);
    const Fixed full = fixed_times(near, look.scale);
    const Fixed scale = kart->fall ? full / FALL_TIME * kart->fall : full;
    const int bumps = kart->surface == RACER_VERGE ? 3 : 1;
    const int x = ground.x + kart->wheel * 6 / FULL_LOCK;
    const int floor = min(ground.y + AXLE, view->camera.bottom - 4);
    const int y =
        floor - whole(fixed_times(kart->height, near)) - (int)(kart->rolled / 16 % 2) * bumps;
    const int middle = y - fixed_times(look.sheet->height / 2, scale);
    if (kart->fall) {
        draw_turned(look.sheet, look.frame, x, middle, (FALL_TIME - kart->fall) * DEGREES(4), scale,
                    look.style);
        draw_splash(view, x, floor);
        return;
    }
    if (kart->height || !view->is_split) {
        draw_stretched(&racer_specks, SHADOW, x, floor - whole(2 * near), near * 11 / 8, near / 3,
                       TRANSLUCENT);
    }
    const bool blinks = (kart->safe && !kart->spin) || kart->status == KNOCKED_OUT;
    const Style style = look.style | (blinks && racer->round.frame & 4 ? TRANSLUCENT : 0);
    if (kart->drift && !view->is_split) {
        draw_turned(look.sheet, look.frame, x, middle, -kart->drift * LEAN, scale, style);
    } else {
        draw_stretched(look.sheet, look.frame, x, middle, scale, scale, style);
    }
    if (racer->phase == LOST) {
        draw_wreck(view, x, y);
    } else if (look.sheet == &racer_kart && !kart->is_flying && near == PIXELS(4)) {
        draw_exhaust(view, x + (look.style & FLIP_X ? 1 : -1) * look.frame * YAW_SHIFT * 3 / 2, y);
    }
}
