// The title and the podium, both on a causeway at dusk.
#include "draw.h"

enum {
    ROAD_MIDDLE = 256,
    CAUSEWAY = 1024, // its length, after which it repeats
    STEP_WIDTH = 128,
    STEP_HEIGHT = 64,
    FLOOR = 420,
    SPARKS = 36, // of the fireworks
    FLAGS = 4,
    FLAG_STEP = 256,
    FLAG_SIDE = 70,
    FLAG_SLOTS = 76, // that the karts and the best scores leave of a line
};

static const Air dusk = {0x114, 0x938, 0xfb6, .clouds = 8, .stars = 30};

static const struct {
    int8_t kart, side;
    int16_t behind;
} field[] = {{0, 12, 122}, {CHAMPION, -18, 136}, {1, 46, 150}, {2, -50, 158}};

static void draw_causeway(const GroundCamera *camera, unsigned clock) {
    draw_ground(&racer_title_track, camera);
    draw_air(camera, &dusk, 0);
    draw_sky(camera, &dusk, &racer_title_sky, clock);
}

// The camera runs ahead of the field and looks back.
void racer_draw_title(unsigned clock) {
    const Fixed along = PIXELS((int)(clock * 4 % CAUSEWAY));
    const GroundCamera camera = {{along, PIXELS(ROAD_MIDDLE) + sine(clock / 2, PIXELS(16))},
                                 DEGREES(180) + sine(clock / 2, DEGREES(6)),
                                 PIXELS(30),
                                 .horizon = 248,
                                 .lens = 400};
    draw_causeway(&camera, clock);
    Scenery things[FLAGS];
    for (int i = 0; i < FLAGS; i++) {
        const Vector at = {along - along % PIXELS(FLAG_STEP) - PIXELS(i / 2 * FLAG_STEP),
                           PIXELS(ROAD_MIDDLE + (i % 2 ? FLAG_SIDE : -FLAG_SIDE))};
        things[i] = (Scenery){&racer_flag, .at = at, .scale = PIXELS(0.875), .is_coarse = true};
    }
    draw_scenery_within(&camera, things, FLAGS, FLAG_SLOTS);
    for (int i = 0; i < COUNT_OF(field); i++) {
        const Fixed side =
            PIXELS(field[i].side) + sine(clock * (2 + i % 2) / 3 + i * 150, PIXELS(7));
        const Fixed behind = PIXELS(field[i].behind) + sine(clock + i * 70, PIXELS(6));
        things[i] = (Scenery){&racer_kart_side,
                              FRONT,
                              {along - behind, PIXELS(ROAD_MIDDLE) + side},
                              .height = PIXELS((clock / 4 + i) % 2) / 3,
                              .scale = PIXELS(0.625),
                              .style = RECOLOUR(field[i].kart) | (field[i].side < 0 ? 0 : FLIP_X),
                              .is_coarse = true};
    }
    draw_scenery(&camera, things, COUNT_OF(field));
}

static void draw_step(const Racer *racer, int kart, int place, int clock) {
    const int x = MIDDLE + (place == 1 ? 0 : place == 2 ? -STEP_WIDTH : STEP_WIDTH);
    const int height = STEP_HEIGHT + 24 * (3 - place), top = FLOOR - height;
    const int jump = max(sine(clock * 6 + place * 60, 28 / place), 0);
    draw_stretched(&racer_podium, 0, x, top + height / 2, PIXELS(2), PIXELS(height) / STEP_HEIGHT,
                   0);
    draw_stretched(&racer_digits, place - 1, x, top + 36, PIXELS(2), PIXELS(2), 0);
    draw_stretched(&racer_kart_side, FRONT, x, top - 40 - jump, PIXELS(3), PIXELS(3),
                   RECOLOUR(kart) | (place == 3 ? FLIP_X : 0));
    draw_text(x, FLOOR + 8 + (place == 1) * 20, driver_name(racer, kart),
              TEXT_CENTRED | (kart < racer->round.players ? INK_GOLD : INK_WHITE));
}

void draw_podium(const Racer *racer) {
    const int clock = racer->round.act_clock;
    const GroundCamera camera = {{PIXELS(-110), PIXELS(ROAD_MIDDLE)},
                                 sine(clock / 2, DEGREES(3)),
                                 PIXELS(40),
                                 .horizon = 270};
    draw_causeway(&camera, clock);
    for (int kart = 0; kart < KARTS; kart++) {
        if (cup_place(racer, kart) <= 3) {
            draw_step(racer, kart, cup_place(racer, kart), clock);
        }
    }
    draw_sprite(&racer_cup, 0, MIDDLE - racer_cup.width / 2,
                ramp(-64, 124, clock, SECONDS(3)) + sine(clock * 2, 4), 0);
    // Fireworks take turns, left and right.
    for (int i = 0; i < SPARKS; i++) {
        const int burst = i / 12, age = (clock + burst * 24) % 72,
                  round = (clock + burst * 24) / 72;
        const int x = 70 + (round * 3 + burst) * 211 % 140 + (round + burst) % 2 * 360;
        const int reach = age * (144 - age) / 80, y = 140 + (round + burst * 2) % 3 * 24;
        if (age < 60 || age % 2) {
            draw_sprite(&racer_specks, (round + burst) % 3 ? burst % 2 : HEART,
                        x + sine(i * 256 / 12, reach),
                        y + sine(i * 256 / 12 + 64, reach) + age * age / 256, 0);
        }
    }
}
