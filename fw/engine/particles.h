// Sparks, dust and debris: things that fly for a moment and touch nothing. They draw on none of the
// game's random numbers, so adding an effect never changes the play.
#pragma once

#include "engine/motion.h"
#include "engine/random.h"
#include "engine/sprite.h"

enum { MOST_PARTICLES = 48 };

// A kind of burst. Each particle plays the animation once, and is gone.
typedef struct {
    const Animation *animation;
    uint8_t count;
    Fixed speed;   // the fastest, in any direction; no particle passes 32 pixels a frame
    Fixed gravity; // added to the downward speed on each frame
} Burst;

typedef struct {
    const Burst *burst;             // NULL when the slot is free
    int16_t x, y, speed_x, speed_y; // in fractions of a pixel
    uint8_t step, ticks, recolour;
} Particle;

// All zeros is empty. When it is full, new particles replace the oldest.
typedef struct {
    Particle all[MOST_PARTICLES];
    Random random;
    uint8_t next;
} Particles;

// Starts a burst centred on (x, y), in one of its recolourings.
void particles_burst(Particles *particles, const Burst *burst, int x, int y, int recolour);

void particles_update(Particles *particles);

// (x, y) is the scroll, as for draw_map().
void particles_draw(const Particles *particles, int x, int y);
