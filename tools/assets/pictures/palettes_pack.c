// Packs sets of colours into palettes. Finding the fewest is NP-hard, so this fills one palette at
// a time with the set that shares most for what it adds. If that takes too many palettes, it tries
// again with seeded noise in its choices.
#include <stdlib.h>
#include <string.h>

#include "assets/pictures/palettes.h"

enum {
    MOST_ATTEMPTS = 200,
    EFFORT = 100000, // wishes x attempts, which keeps a large folder's time in step with its size
    SHARING_WEIGHT = 64,
    NOISE = 96,
};

typedef struct {
    const Wish **open; // those not yet granted
    size_t count;
    uint32_t random; // 0 for no noise
} Attempt;

void palettes_wish(Palettes *palettes, const ColourSet *set, const Image *image, Box box) {
    if (palettes_find(palettes, set) >= 0)
        return;
    if (set->colours[set->count - 1] & PIXEL_PEN)
        fail("%s: the tile at (%d, %d) mixes a keep-order tileset with another; put one of them "
             "in the front layer",
             image->path, image->left + box.x, image->top + box.y);
    if (table_add(&palettes->wished, set, sizeof *set) == (int)palettes->wishes.count)
        APPEND(palettes->wishes,
               (Wish){*set, image->path, image->left + box.x, image->top + box.y});
}

static int noise(Attempt *attempt) {
    attempt->random ^= attempt->random << 13;
    attempt->random ^= attempt->random >> 17;
    attempt->random ^= attempt->random << 5;
    return (int)(attempt->random % NOISE);
}

// Closes the wishes that the palette already grants, and returns the best of those that would fit.
static const Wish *choose(Attempt *attempt, const Palette *palette) {
    bool held[PIXEL_PEN] = {false};
    int room = 0;
    for (int slot = 1; slot < PALETTE_COLOURS; slot++) {
        if (palette->slots[slot] == PIXEL_CLEAR)
            room++;
        else
            held[palette->slots[slot]] = true;
    }
    const Wish *best = NULL;
    int best_score = 0;
    size_t still_open = 0;
    for (size_t i = 0; i < attempt->count; i++) {
        const Wish *wish = attempt->open[i];
        int shared = 0;
        for (int c = 0; c < wish->set.count; c++)
            shared += held[wish->set.colours[c]];
        int added = wish->set.count - shared;
        if (!added)
            continue;
        attempt->open[still_open++] = wish;
        int score = SHARING_WEIGHT * shared / added + wish->set.count + noise(attempt);
        if (added <= room && score > best_score) {
            best = wish;
            best_score = score;
        }
    }
    attempt->count = still_open;
    return best;
}

static void fill(Attempt *attempt, Palette *palette) {
    for (const Wish *wish; !palette->reserved && (wish = choose(attempt, palette));)
        for (int c = 0; c < wish->set.count; c++)
            if (!palette_slot(palette, wish->set.colours[c]))
                palette->slots[palette_slot(palette, PIXEL_CLEAR)] = wish->set.colours[c];
}

// Fills up to `most` palettes. Returns a wish that is left over, or NULL.
static const Wish *try_packing(Palettes *palettes, int most, uint32_t seed) {
    Attempt attempt = {(const Wish **)allocate(palettes->wishes.count, sizeof(Wish *)), 0, seed};
    EACH (wish, palettes->wishes)
        attempt.open[attempt.count++] = wish;
    for (int i = 0; i < most && attempt.count; i++)
        fill(&attempt, &palettes->palettes[i]);
    const Wish *left = attempt.count ? attempt.open[0] : NULL;
    free((void *)attempt.open);
    return left;
}

// Whether most of the wishes are one file's.
static bool is_one_files_fault(const Palettes *palettes, const char *path) {
    size_t own = 0;
    EACH (wish, palettes->wishes)
        own += strcmp(wish->path, path) == 0;
    return own > 1 && own > palettes->wishes.count / 2;
}

void palettes_fail(Palettes *palettes) {
    Palettes trial = *palettes;
    const Wish *left = try_packing(&trial, palettes->limit, 0);
    bool beyond = try_packing(palettes, PALETTES_TRIED, 0);
    fail("%s: no palette has room for the %d colours at (%d, %d); the art packs into %s%d palettes "
         "of %d colours and can have %d, so reuse more colours, or in art.txt %s",
         left->path, left->set.count, left->x, left->y, beyond ? "over " : "",
         palettes_used(palettes), MOST_COLOURS, palettes->limit,
         is_one_files_fault(palettes, left->path)
             ? "give this file `reduce`, or try `reduce 30` to keep more"
             : "put `* reduce`, or give files that are never shown together a `set` each");
}

bool palettes_pack(Palettes *palettes) {
    uint32_t retries = MIN(MOST_ATTEMPTS, EFFORT / (palettes->wishes.count + 1));
    bool packed = false;
    for (uint32_t seed = 0; seed <= retries && !packed; seed++) {
        Palettes trial = *palettes;
        packed = !try_packing(&trial, palettes->limit, seed);
        if (packed)
            *palettes = trial;
    }
    if (packed)
        palettes_forget(palettes);
    return packed;
}

void palettes_forget(Palettes *palettes) {
    free(palettes->wishes.items);
    palettes->wishes.items = NULL;
    palettes->wishes.count = 0;
    table_free(&palettes->wished);
}
