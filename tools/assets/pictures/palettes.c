// Looks colours up in the palettes, and places the pictures whose slots matter.
#include "assets/pictures/palettes.h"

#include <limits.h>
#include <string.h>

enum { NO_FIT = INT_MAX };

Palette palette_empty(void) {
    Palette palette = {0};
    for (int slot = 0; slot < PALETTE_COLOURS; slot++)
        palette.slots[slot] = PIXEL_CLEAR;
    return palette;
}

int palette_slot(const Palette *palette, Pixel colour) {
    if (colour & PIXEL_PEN)
        return colour % PALETTE_COLOURS;
    for (int slot = 1; slot < PALETTE_COLOURS; slot++)
        if (palette->slots[slot] == colour)
            return slot;
    return 0;
}

uint16_t *palette_colours(const Palette *palettes, int count) {
    uint16_t *colours = allocate((size_t)count * PALETTE_COLOURS, sizeof(uint16_t));
    for (int i = 0; i < count * PALETTE_COLOURS; i++) {
        Pixel colour = palettes[i / PALETTE_COLOURS].slots[i % PALETTE_COLOURS];
        colours[i] = colour == PIXEL_CLEAR ? 0 : colour;
    }
    return colours;
}

static bool is_empty(const Palette *palette) {
    return memcmp(palette->slots, palette_empty().slots, sizeof palette->slots) == 0;
}

void palettes_start(Palettes *palettes, int first, int limit) {
    *palettes = (Palettes){.first = first, .limit = limit};
    for (int i = 0; i < PALETTES_TRIED; i++)
        palettes->palettes[i] = palette_empty();
}

int palettes_used(const Palettes *palettes) {
    int used = PALETTES_TRIED;
    while (used && is_empty(&palettes->palettes[used - 1]))
        used--;
    return used;
}

static bool holds(const Palette *palette, const ColourSet *set) {
    for (int i = 0; i < set->count; i++)
        if (palette->reserved || !palette_slot(palette, set->colours[i]))
            return false;
    return true;
}

int palettes_find(const Palettes *palettes, const ColourSet *set) {
    if (set->count && set->colours[set->count - 1] & PIXEL_PEN) {
        int group = set->colours[0] / PALETTE_COLOURS;
        bool alike = group == set->colours[set->count - 1] / PALETTE_COLOURS;
        return alike ? group - PIXEL_PEN / PALETTE_COLOURS : -1;
    }
    for (int i = 0; i < palettes->limit; i++)
        if (holds(&palettes->palettes[i], set))
            return i;
    return -1;
}

// How many free slots a family's column would take if it went into a slot of these palettes.
static int column_cost(const Palette *into, const Family *family, int column, int slot) {
    int cost = 0;
    for (int row = 0; row < family->count; row++) {
        if (into[row].slots[slot] == PIXEL_CLEAR)
            cost++;
        else if (into[row].slots[slot] != family->rows[row].slots[column])
            return NO_FIT;
    }
    return cost;
}

static int cheapest_slot(const Palette *into, const Family *family, int column) {
    int best = 1;
    for (int slot = 2; slot < PALETTE_COLOURS; slot++)
        if (column_cost(into, family, column, slot) < column_cost(into, family, column, best))
            best = slot;
    return best;
}

static bool fill_row(Palette *palette, Pixel fill, const bool *taken) {
    for (int slot = 1; fill != PIXEL_CLEAR && slot < PALETTE_COLOURS; slot++) {
        if (palette->slots[slot] == PIXEL_CLEAR)
            palette->slots[slot] = fill;
        if (palette->slots[slot] != fill && !taken[slot])
            return false;
    }
    return true;
}

// Writes a family into palettes, noting each column's slot. Returns the cost, or NO_FIT.
static int fit(Palette *into, const Family *family, int *slots) {
    for (int row = 0; row < family->count; row++) {
        if (into[row].reserved != family->keep_order && !is_empty(&into[row]))
            return NO_FIT;
        into[row].reserved = family->keep_order;
    }
    int total = 0;
    bool taken[PALETTE_COLOURS] = {false};
    for (int column = 1; column < PALETTE_COLOURS; column++) {
        if (family->rows[0].slots[column] == PIXEL_CLEAR)
            continue;
        int slot = family->keep_order ? column : cheapest_slot(into, family, column);
        int cost = column_cost(into, family, column, slot);
        if (cost == NO_FIT)
            return NO_FIT;
        total += cost;
        slots[column] = slot;
        taken[slot] = true;
        for (int row = 0; row < family->count; row++)
            into[row].slots[slot] = family->rows[row].slots[column];
    }
    for (int row = 0; row < family->count; row++)
        if (!fill_row(&into[row], family->fill[row], taken))
            return NO_FIT;
    return total;
}

int palettes_place(Palettes *palettes, const Family *family, const Image *image) {
    int slots[PALETTE_COLOURS] = {0};
    int best = 0;
    int least = NO_FIT;
    for (int start = 0; start + family->count <= palettes->limit; start++) {
        Palette trial[PALETTE_COUNT];
        memcpy(trial, &palettes->palettes[start], sizeof trial);
        int cost = fit(trial, family, slots);
        if (cost < least) {
            least = cost;
            best = start;
        }
    }
    if (least == NO_FIT)
        fail("%s: it needs room in %d palettes, and other pictures have taken %d of the %d; use "
             "fewer recolourings or keep-order pictures",
             image->path, family->count, palettes_used(palettes), palettes->limit);

    fit(&palettes->palettes[best], family, slots);
    for (Pixel *pixel = image->pixels; pixel < image_at(image, 0, image->height); pixel++)
        if (*pixel < PIXEL_FAINT)
            *pixel =
                PIXEL_PEN + best * PALETTE_COLOURS + slots[palette_slot(&family->rows[0], *pixel)];
    return best;
}
