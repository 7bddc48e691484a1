#include "engine/motion.h"

#include <stdlib.h>

int ramp(int first, int last, int step, int steps) {
    if (step >= steps) {
        return last;
    }
    if (step <= 0) {
        return first;
    }
    // In two parts, so that a Fixed range times a long ramp does not overflow.
    return first + (last - first) / steps * step + (last - first) % steps * step / steps;
}

int sine(unsigned angle, int amplitude) {
    // Bhaskara's rational approximation of a half wave, good to 0.2%.
    const int along = (int)(angle % 128);
    const int arch = along * (128 - along);
    const int height = 16384 * arch / (20480 - arch); // 0 to 4096
    const int value = amplitude / 4096 * height + amplitude % 4096 * height / 4096;
    return angle & 128 ? -value : value;
}

Vector step_toward(Vector from, Vector to, Fixed speed) {
    const Vector way = {to.x - from.x, to.y - from.y};
    // Only the direction matters, so scale it down to 11 bits, where the products are exact.
    int x = way.x, y = way.y, shift = 0;
    for (; abs(x) + abs(y) >= 2048; shift++) {
        x /= 2;
        y /= 2;
    }
    // One step of Newton's method from a guess within 12% is within 1%.
    const int guess = max(abs(x), abs(y)) + min(abs(x), abs(y)) / 2;
    const int length = guess ? (guess + (x * x + y * y) / guess + 1) / 2 : 0;
    if (length == 0 || length <= speed >> shift) {
        return way;
    }
    const int times = speed / length, rest = speed % length;
    return (Vector){x * times + x * rest / length, y * times + y * rest / length};
}
