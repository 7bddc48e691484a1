// Angles that are fine enough to steer by. They go clockwise on the screen, and 0 points right.
#pragma once

#include "engine/motion.h"

// A whole turn is 65,536. An angle may be negative, or go round any number of times.
typedef int32_t Angle;
enum { WHOLE_TURN = 65536 };

#define DEGREES(count) ((Angle)((count) * (int64_t)WHOLE_TURN / 360))

// The vector of this length that points that way: its cosine and its sine.
Vector angle_vector(Angle angle, Fixed length);

// The way that a vector points, from minus half a turn to half a turn; 0 if it has no length.
Angle vector_angle(Vector vector);

// A vector turned by the angle of `by`, and scaled by its length.
Vector vector_times(Vector vector, Vector by);

static inline Fixed fixed_times(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b >> 16);
}
