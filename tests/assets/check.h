// Assertions about compiled art, for tests that each start in an empty folder.
#pragma once

#include "fixture.h"
#include "support/random.h"
#include "support/test.h"
#undef fail // cmocka's; the tools have their own

// Why compiling the folder, or else this one file, fails; NULL if it does not.
const char *refusal(const char *file);
// Compiling the folder fails, with this in the message.
#define assert_refused(part) assert_holds(refusal(NULL), part)
void assert_holds(const char *text, const char *part);
void assert_same_picture(Image got, Image expected);

// What compiling the folder has to say.
const char *notes(void);
// Of its first map. The grid is a digit for each cell, with a space between rows.
void assert_map_is(Image expected);
void assert_grid_is(int size, const char *expected);

#define ONE_CELL(attributes, cell)                                                                 \
    "<layer " attributes "><data encoding='csv'>" cell "</data></layer>"

// As the console draws them.
Image sheet_picture(const Art *art, int sheet, int recolour);
Image map_picture(const Art *art, int map);
int pattern_bytes(const Art *art);
char *source_of(Art art);
