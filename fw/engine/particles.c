#include "engine/particles.h"

#include <stddef.h>

// A place is kept in quarters of a pixel, and a speed in 1,024ths.
enum { PLACE_SHIFT = 2, SPEED_SHIFT = 10, FIXED_TO_SPEED = 16 - SPEED_SHIFT };

static int16_t within_range(int speed) {
    return (int16_t)clamp(speed, -INT16_MAX, INT16_MAX);
}

// A place wraps round every 16,384 pixels, and so does the scroll.
static int on_screen(int place, int scroll) {
    return (int16_t)((unsigned)place - ((unsigned)scroll << PLACE_SHIFT)) >> PLACE_SHIFT;
}

void particles_burst(Particles *particles, const Burst *burst, int x, int y, int recolour) {
    const Sheet *sheet = burst->animation->sheet;
    const int fastest = within_range(burst->speed >> FIXED_TO_SPEED);
    for (int i = 0; i < burst->count; i++) {
        // The sum of two throws favours the middle, which rounds the burst off without a sine.
        const uint32_t dice = random_next(&particles->random);
        const int across = (int8_t)dice + (int8_t)(dice >> 8);
        const int down = (int8_t)(dice >> 16) + (int8_t)(dice >> 24);
        particles->all[particles->next] = (Particle){
            .burst = burst,
            .x = (int16_t)((x - sheet->width / 2) * (1 << PLACE_SHIFT)),
            .y = (int16_t)((y - sheet->height / 2) * (1 << PLACE_SHIFT)),
            .speed_x = (int16_t)(across * fastest >> 8),
            .speed_y = (int16_t)(down * fastest >> 8),
            .recolour = (uint8_t)recolour,
        };
        particles->next = particles->next == MOST_PARTICLES - 1 ? 0 : particles->next + 1;
    }
}

static int16_t moved(int place, int speed) {
    const int shift = SPEED_SHIFT - PLACE_SHIFT;
    return (int16_t)(place + ((speed + (1 << shift) / 2) >> shift));
}

void particles_update(Particles *particles) {
    for (Particle *one = particles->all; one < particles->all + MOST_PARTICLES; one++) {
        const Burst *burst = one->burst;
        if (!burst) {
            continue;
        }
        one->speed_y = within_range(one->speed_y + (burst->gravity >> FIXED_TO_SPEED));
        one->x = moved(one->x, one->speed_x);
        one->y = moved(one->y, one->speed_y);
        if (++one->ticks == burst->animation->ticks) {
            one->ticks = 0;
            if (++one->step == burst->animation->length) {
                one->burst = NULL;
            }
        }
    }
}

void particles_draw(const Particles *particles, int x, int y) {
    for (const Particle *one = particles->all; one < particles->all + MOST_PARTICLES; one++) {
        if (one->burst) {
            const Animation *animation = one->burst->animation;
            draw_sprite(animation->sheet, animation->frames[one->step], on_screen(one->x, x),
                        on_screen(one->y, y), RECOLOUR(one->recolour));
        }
    }
}
