// memcpy and its kin, at every alignment, overlap and small length, against a byte at a time.
#include <assert.h>
#include <string.h>

enum { ROOM = 80, PLACES = 12, LONGEST = 56 };

static _Alignas(4) volatile unsigned char room[ROOM], other[ROOM];
#define AT(array, place) ((unsigned char *)(array) + (place))

// So that GCC calls them.
static void *(*volatile copy)(void *, const void *, size_t) = memcpy;
static void *(*volatile move)(void *, const void *, size_t) = memmove;
static void *(*volatile set)(void *, int, size_t) = memset;
static int (*volatile compare)(const void *, const void *, size_t) = memcmp;

static void fill(void) {
    for (int i = 0; i < ROOM; i++) {
        room[i] = i, other[i] = 128 + i;
    }
}

static void expect_run(int to, int bytes, int first, int step) {
    for (int i = 0; i < ROOM; i++) {
        assert(room[i] == (i >= to && i < to + bytes ? first + step * (i - to) : i));
    }
}

static void try_lengths(int to, int from) {
    for (int bytes = 0; bytes <= LONGEST; bytes++) {
        fill();
        assert(move(AT(room, to), AT(room, from), bytes) == AT(room, to));
        expect_run(to, bytes, from, 1);
        fill();
        assert(set(AT(room, to), -2, bytes) == AT(room, to));
        expect_run(to, bytes, 254, 0);
        assert(copy(AT(room, to), AT(other, from), bytes) == AT(room, to));
        expect_run(to, bytes, 128 + from, 1);

        assert(compare(AT(room, to), AT(other, from), bytes) == 0);
        for (int place = bytes - 1; place >= 0; place -= 3) {
            room[to + place] = place % 2 ? 0 : 255;
            assert((compare(AT(room, to), AT(other, from), bytes) < 0) == place % 2);
            assert((compare(AT(other, from), AT(room, to), bytes) > 0) == place % 2);
        }
    }
}

int main(void) {
    for (int i = 0; i < PLACES * PLACES; i++) {
        try_lengths(i / PLACES, i % PLACES);
    }
    return 0;
}
