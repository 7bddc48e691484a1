#include "engine/kit/font.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "engine/kit/letters.h"
#include "engine/motion.h"
#include "engine/sprite.h"

enum { DOTLESS_I = 0x131, LAST_ASCII = '~' };

// How a font shows a letter. Either may be NULL.
typedef struct {
    const Glyph *glyph, *mark;
} Shape;

typedef struct {
    const char *end;  // of what is drawn
    const char *next; // line
    int width;
} Line;

// Most fonts begin with all of ASCII.
static inline const Glyph *in_its_place(const Font *font, unsigned code) {
    const unsigned index = code - ' ';
    return index < font->count && font->glyphs[index].code == code ? &font->glyphs[index] : NULL;
}

static const Glyph *search(const Font *font, unsigned code) {
    const Glyph *in_order = in_its_place(font, code);
    if (in_order || !code) {
        return in_order;
    }
    for (unsigned low = 0, high = font->count; low < high;) {
        const unsigned middle = (low + high) / 2;
        if (font->glyphs[middle].code == code) {
            return &font->glyphs[middle];
        }
        if (font->glyphs[middle].code < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

// The whole letter if the font has it; or the plain one, in either case, under its accent; or "?".
static Shape nearest_shape(const Font *font, Letter letter) {
    const Glyph *whole = search(font, letter.code);
    if (whole) {
        return (Shape){whole, NULL};
    }
    const Glyph *mark = search(font, letter.mark);
    const bool is_alphabetic = (letter.base | ('a' - 'A')) - 'a' <= 'z' - 'a';
    const unsigned choices[] = {letter.base == 'i' && mark && mark->rise ? DOTLESS_I : 0,
                                letter.base < ' ' ? ' ' : letter.base,
                                is_alphabetic ? letter.base ^ ('a' - 'A') : 0};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const Glyph *glyph = search(font, choices[i]);
        if (glyph) {
            return (Shape){glyph, mark};
        }
    }
    return (Shape){search(font, '?'), NULL};
}

static inline __attribute__((always_inline)) Shape next_shape(const Font *font, const char **text) {
    // Most letters are ASCII, with no accent after them.
    const char *next = *text;
    const Glyph *glyph = in_its_place(font, (uint8_t)next[0]);
    if (glyph && (uint8_t)(next[0] | next[1]) <= LAST_ASCII) {
        *text = next + 1;
        return (Shape){glyph, NULL};
    }
    const Letter letter = letter_read(&next); // through a copy, so that *text stays in a register
    *text = next;
    return nearest_shape(font, letter);
}

static int built_in_size(TextStyle style) {
    return style & TEXT_SMALL ? LETTER_SIZE / 2 : LETTER_SIZE;
}

static inline int measure_letter(const Font *font, const char **text, TextStyle style) {
    if (!font) {
        const char *next = *text;
        letter_read(&next);
        *text = next;
        return built_in_size(style);
    }
    const Glyph *glyph = next_shape(font, text).glyph;
    return glyph ? glyph->advance : 0;
}

static inline bool ends_line(char letter) {
    return (uint8_t)letter < ' ' && (!letter || letter == '\n' || letter == '\r' || letter == '\f');
}

// The next line begins after any spaces, and after one line break.
static Line finish_line(Line line) {
    line.next = line.end + strspn(line.end, " ");
    line.next += *line.next == '\r';
    line.next += *line.next == '\n' || *line.next == '\f';
    return line;
}

static Line find_line(const Font *font, const char *text, int most_width, TextStyle style) {
    const char *const first = text;
    Line line = {.end = text}, at_break = {0};
    while (!ends_line(*line.end)) {
        if (line.end > first && line.end[-1] != ' ' && (*line.end == ' ' || line.end[-1] == '-')) {
            at_break = line;
        }
        const int width = line.width + measure_letter(font, &text, style);
        if (width > most_width && line.end > first) {
            return finish_line(at_break.end ? at_break : line);
        }
        line.end = text;
        line.width = width;
    }
    return finish_line(line);
}

static void draw_built_in(int x, int y, const char *text, const char *end, TextStyle style) {
    for (; text < end; x += built_in_size(style)) {
        const unsigned base = letter_read(&text).base;
        const char plain[] = {(char)(base > LAST_ASCII ? '?' : max((int)base, ' ')), '\0'};
        draw_text(x, y, plain, style & (INK_MASK | TEXT_SMALL));
    }
}

static void draw_line(const Font *font, int x, int y, const char *text, const char *end,
                      TextStyle style) {
    if (!font) {
        draw_built_in(x, y, text, end, style);
        return;
    }
    const unsigned ink = style & INK_MASK;
    const Style colours = ink == INK_FLAT ? FLASH : ink <= font->sheet->recolourings ? ink : 0;
    while (text < end) {
        const Shape shape = next_shape(font, &text);
        const Glyph *glyph = shape.glyph, *mark = shape.mark;
        if (!glyph) {
            continue;
        }
        if (glyph->code != ' ') {
            draw_sprite(font->sheet, glyph->frame, x - glyph->left, y, colours);
        }
        if (mark) {
            draw_sprite(font->sheet, mark->frame, x - glyph->left + glyph->middle - mark->middle,
                        y - (mark->rise ? glyph->rise : 0), colours);
        }
        x += glyph->advance;
    }
}

// How much of some spare width goes before a line.
static int indent(int spare, TextStyle style) {
    return style & TEXT_RIGHT ? spare : style & TEXT_CENTRED ? spare / 2 : 0;
}

int line_height(const Font *font, TextStyle style) {
    return font ? font->sheet->height : built_in_size(style) * 5 / 4;
}

int string_width(const Font *font, const char *text, TextStyle style) {
    int width = 0;
    while (*text) {
        const Line line = find_line(font, text, INT_MAX, style);
        width = max(width, line.width);
        text = line.next;
    }
    return width;
}

void draw_string(const Font *font, int x, int y, const char *text, TextStyle style) {
    for (; *text; y += line_height(font, style)) {
        const Line line = find_line(font, text, INT_MAX, style);
        draw_line(font, x - indent(line.width, style), y, text, line.end, style);
        text = line.next;
    }
}

void draw_digits(const Font *font, int x, int y, int64_t value, int digits, TextStyle style) {
    char text[NUMBER_BYTES];
    draw_string(font, x, y, letters_of_number(text, value, digits), style);
}

const char *draw_wrapped_until(const TextBox *box, const char *text, const char *hidden) {
    const int height = line_height(box->font, box->style);
    for (int top = 0; *text && (!top || top + height <= box->box.height); top += height) {
        const Line line = find_line(box->font, text, box->box.width, box->style);
        if (text < hidden) {
            draw_line(box->font, box->box.x + indent(box->box.width - line.width, box->style),
                      box->box.y + top, text, hidden < line.end ? hidden : line.end, box->style);
        }
        text = line.next;
        if (text[-1] == '\f') {
            break;
        }
    }
    return text;
}

const char *draw_wrapped(const TextBox *box, const char *text) {
    return draw_wrapped_until(box, text, text + strlen(text));
}

const char *wrapped_rest(const TextBox *box, const char *text) {
    return draw_wrapped_until(box, text, text);
}
