// Assertions about compiled art, for tests that each start in an empty folder.
#pragma once

#include "fixture.h"
#include "support/test.h"
#undef fail // cmocka's; the tools have their own

// Why compiling the folder, or else this one file, fails; NULL if it does not.
const char *refusal(const char *file);
// Compiling the folder fails, with this in the message.
#define assert_refused(part) assert_holds(refusal(NULL), part)
void assert_holds(const char *text, const char *part);
void assert_same_picture(Image got, Image expected);

// As the console draws them.
Image sheet_picture(const Art *art, int sheet, int recolour);
Image map_picture(const Art *art, int map);
int pattern_bytes(const Art *art);
char *source_of(Art art);
