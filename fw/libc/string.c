// The C library's busiest functions, a word at a time; picolibc's move bytes. They are weak, so a
// program may have its own.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) Word;

// Below this, aligning costs more than it saves.
enum { FEW_BYTES = 8 };

static inline unsigned misalignment(const void *address) {
    return (uintptr_t)address % sizeof(Word);
}

// Goes upwards, and stores nothing before it is loaded, which memmove() relies on.
__attribute__((weak)) void *memcpy(void *destination, const void *source, size_t bytes) {
    uint8_t *to = destination, *const end = to + bytes;
    const uint8_t *from = source;
    if (bytes >= FEW_BYTES) {
        while (misalignment(to)) {
            *to++ = *from++;
        }
        const uint8_t *const words_end = end - misalignment(end);
        const unsigned skew = misalignment(from);
        if (skew) {
            const Word *word = (const Word *)(from - skew);
            from += words_end - to;
            uint32_t low = *word;
            do {
                const uint32_t high = *++word, rest = low >> 8 * skew;
                *(Word *)to = rest | high << (32 - 8 * skew);
                low = high;
            } while ((to += 4) != words_end);
        } else {
            for (const uint8_t *const last = words_end - 15; to < last; to += 16, from += 16) {
                const Word *in = (const Word *)from;
                Word *out = (Word *)to;
                const uint32_t a = in[0], b = in[1], c = in[2], d = in[3];
                out[0] = a, out[1] = b, out[2] = c, out[3] = d;
            }
            for (; to != words_end; to += 4, from += 4) {
                *(Word *)to = *(const Word *)from;
            }
        }
    }
    while (to != end) {
        *to++ = *from++;
    }
    return destination;
}

__attribute__((weak)) void *memmove(void *destination, const void *source, size_t bytes) {
    if ((uintptr_t)destination - (uintptr_t)source >= bytes) {
        return memcpy(destination, source, bytes);
    }
    uint8_t *const start = destination, *to = start + bytes;
    const uint8_t *from = (const uint8_t *)source + bytes;
    if (bytes >= FEW_BYTES && misalignment(to) == misalignment(from)) {
        while (misalignment(to)) {
            *--to = *--from;
        }
        do {
            *(Word *)(to -= 4) = *(const Word *)(from -= 4);
        } while (to >= start + 4);
    }
    while (to != start) {
        *--to = *--from;
    }
    return destination;
}

__attribute__((weak)) void *memset(void *destination, int value, size_t bytes) {
    uint8_t *to = destination, *const end = to + bytes;
    if (bytes >= FEW_BYTES) {
        while (misalignment(to)) {
            *to++ = value;
        }
        const uint32_t word = (uint8_t)value * 0x01010101u;
        for (const uint8_t *const last = end - 15; to < last; to += 16) {
            Word *out = (Word *)to;
            out[0] = out[1] = out[2] = out[3] = word;
        }
        for (; to < end - 3; to += 4) {
            *(Word *)to = word;
        }
    }
    while (to != end) {
        *to++ = value;
    }
    return destination;
}

__attribute__((weak)) int memcmp(const void *first, const void *second, size_t bytes) {
    const uint8_t *a = first, *b = second, *const end = a + bytes;
    if (bytes >= FEW_BYTES && !(misalignment(a) | misalignment(b))) {
        while (a < end - 3 && *(const Word *)a == *(const Word *)b) {
            a += 4, b += 4;
        }
    }
    for (; a != end; a++, b++) {
        if (*a != *b) {
            return *a - *b;
        }
    }
    return 0;
}
