// Sparks and explosions. They are light, so they add to what is behind them, and touch nothing.
#include "shooter.h"

enum { KEPT_FOR_BLASTS = 8 };

// A fleck's age counts down, and gives its frame when shifted by `tick_shift`.
static const struct {
    const Sheet *sheet;
    uint8_t last_frame, life, tick_shift, half;
} looks[FLECK_LOOKS] = {
    [HOT_SPARK] = {&shooter_spark, 3, 31, 3, 8},
    [COLD_SPARK] = {&shooter_spark, 7, 31, 3, 8},
    [FLARE] = {&shooter_flare, 3, 31, 3, 16},
    [BLAST] = {&shooter_blast, 6, 27, 2, 32},
};

static int room_for(const Shooter *game, FleckLook look, int count) {
    return min(count, MOST_FLECKS - (look == BLAST ? 0 : KEPT_FOR_BLASTS) - game->fleck_count);
}

static void add(Shooter *game, Vector at, Vector speed, FleckLook look, int head_start) {
    Speck *fleck = &game->flecks[game->fleck_count++];
    *fleck = speck_at(at, speed, look);
    fleck->age = looks[look].life - head_start;
}

void flecks_scatter(Shooter *game, Vector at, FleckLook look, int count, Fixed speed) {
    for (count = room_for(game, look, count); count > 0; count--) {
        const uint32_t dice = random_next(&game->round.random);
        add(game, at, (Vector){speed / 128 * (int8_t)dice, speed / 128 * (int8_t)(dice >> 8)}, look,
            look == BLAST ? dice >> 30 : dice >> 28);
    }
}

void flecks_ring(Shooter *game, Vector at, FleckLook look, int count, Fixed speed) {
    const Vector turn = angle_vector(WHOLE_TURN / count, FIXED_ONE);
    Vector way = {speed, 0};
    for (count = room_for(game, look, count); count > 0; count--) {
        add(game, at, way, look, 0);
        way = vector_times(way, turn);
    }
}

void flecks_explode(Shooter *game, Vector at, int radius) {
    const bool is_large = radius > 20;
    flecks_scatter(game, at, BLAST, is_large ? 5 : 1, is_large ? PER_SECOND(130) : PER_SECOND(30));
    flecks_scatter(game, at, HOT_SPARK, is_large ? 10 : 5, PER_SECOND(260));
}

void flecks_fireball(Shooter *game, Vector at) {
    game->fireball.x = whole(at.x);
    game->fireball.y = whole(at.y);
    game->fireball.left = FIREBALL_TIME;
}

void flecks_update(Shooter *game) {
    game->fireball.left -= game->fireball.left > 0;
    for (int i = game->fleck_count - 1; i >= 0; i--) {
        Speck *fleck = &game->flecks[i];
        if (!fleck->age-- || !speck_flies(fleck)) {
            *fleck = game->flecks[--game->fleck_count];
        }
    }
}

void flecks_draw(const Shooter *game, int count) {
    if (game->fireball.left) {
        const int age = FIREBALL_TIME - game->fireball.left;
        draw_turned(&shooter_blast, age * shooter_blast.frames / FIREBALL_TIME, game->fireball.x,
                    game->fireball.y, age * DEGREES(1), PIXELS(1.6) + age * PIXELS(0.03), ADDITIVE);
    }
    for (const Speck *fleck = game->flecks; fleck < game->flecks + count; fleck++) {
        const int half = looks[fleck->look].half;
        const int frame =
            looks[fleck->look].last_frame - (fleck->age >> looks[fleck->look].tick_shift);
        draw_sprite(looks[fleck->look].sheet, frame, pixel(fleck->x) - half, pixel(fleck->y) - half,
                    ADDITIVE);
    }
}
