// Shares a folder's colours out among the console's palettes, in two steps. First come pictures
// whose slots matter (recoloured or keep-order ones); then all other colours are packed round them.
#pragma once

#include "assets/pictures/colours.h"
#include "assets/table.h"

// More than the console has, so that an error can say how many would be needed.
#define PALETTES_TRIED 64

typedef struct {
    Pixel slots[PALETTE_COLOURS]; // PIXEL_CLEAR where free
    bool reserved;                // for keep-order pictures alone, as a game may change it
} Palette;

// Colours that must share a palette, and where they were first seen.
typedef struct {
    ColourSet set;
    const char *path;
    int x, y;
} Wish;

typedef struct {
    Palette palettes[PALETTES_TRIED];
    int first; // the console's number for palettes[0]
    int limit; // how many the folder may use
    LIST(Wish) wishes;
    Table wished;
} Palettes;

// One picture's colours, and each recolouring's in the same slots.
typedef struct {
    Palette rows[PALETTE_COUNT];
    Pixel fill[PALETTE_COUNT]; // what all of a row's other slots must hold, or PIXEL_CLEAR
    int count;
    bool keep_order;
} Family;

Palette palette_empty(void);
// The first slot that holds a colour, or 0.
int palette_slot(const Palette *palette, Pixel colour);

// As the console takes them.
uint16_t *palette_colours(const Palette *palettes, int count);

void palettes_start(Palettes *palettes, int first, int limit);
int palettes_used(const Palettes *palettes);

// Gives a family consecutive palettes, returns the first, and turns the image's pixels into pens.
int palettes_place(Palettes *palettes, const Family *family, const Image *image);

void palettes_wish(Palettes *palettes, const ColourSet *set, const Image *image, Box box);
// Grants every wish, and forgets them. If it cannot, it returns false with all as it was.
bool palettes_pack(Palettes *palettes);
// Fails, with a wish that could not be granted.
_Noreturn void palettes_fail(Palettes *palettes);
void palettes_forget(Palettes *palettes);
// The first palette that holds all of a set, or -1.
int palettes_find(const Palettes *palettes, const ColourSet *set);
