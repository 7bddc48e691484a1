#include "hal/crc32.h"

uint32_t crc32_of(uint32_t sum, const void *data, size_t bytes) {
    sum = ~sum;
    for (const uint8_t *byte = data; bytes--; byte++) {
        sum = crc32_shift(sum ^ *byte, 8);
    }
    return ~sum;
}
