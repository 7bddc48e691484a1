// Text in a font of your own, in UTF-8, on one line or wrapped. docs/text.md says how to make one.
//
// A font that is NULL is the built-in one, which has only capitals. In any other, INK_WHITE is the
// picture's colours, and INK_GOLD and INK_DIM are its first two recolourings, if it has them.
#pragma once

#include "engine/box.h"
#include "engine/kit/font_format.h"
#include "engine/text.h"

// As draw_text(): "\n" begins a new line, and each is aligned on its own.
void draw_string(const Font *font, int x, int y, const char *text, TextStyle style);

// As draw_number().
void draw_digits(const Font *font, int x, int y, int64_t value, int digits, TextStyle style);

// The width of the longest line, and the distance from one line to the next.
int string_width(const Font *font, const char *text, TextStyle style);
int line_height(const Font *font, TextStyle style);

// A place for text, which is broken into lines at spaces and hyphens. A word that is wider than the
// box is cut. The box holds at least one line, and "\f" ends it early.
typedef struct {
    const Font *font;
    Box box;
    TextStyle style;
} TextBox;

// Draws as much as fits, and returns the rest, which is "" if there is none.
const char *draw_wrapped(const TextBox *box, const char *text);

// The same, but leaves out the letters from `hidden` on. The others keep their places.
const char *draw_wrapped_until(const TextBox *box, const char *text, const char *hidden);

// Returns that rest without drawing, so `update` may call it.
const char *wrapped_rest(const TextBox *box, const char *text);
