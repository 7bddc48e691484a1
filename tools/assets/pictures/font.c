#include "assets/pictures/font.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "engine/kit/letters.h"

#define EXAMPLE "letters A-Z 0-9 .,!?"
enum {
    ASCII_CODES = 128,
    MOST_SIDE = 64,
    LAST_CODE = UINT16_MAX,
    MOST_LETTERS = UINT16_MAX,
    HEX = 16
};

// Takes U+XXXX, or else a letter as itself.
static int take_code(const Text *text, const char **word) {
    long code = 0;
    if (strncasecmp(*word, "U+", 2) == 0 && strspn(*word + 2, "0123456789abcdefABCDEF")) {
        char *end = NULL;
        code = strtol(*word + 2, &end, HEX);
        *word = end;
    } else {
        const char *after_code = *word;
        code = letter_read_code(&after_code);
        const Letter letter = letter_read(word);
        if (letter.code)
            code = letter.code;
        else
            *word = after_code;
    }
    if (code > LAST_CODE)
        text_fail(text,
                  "a font's letters go up to U+%X; give this one a spare code, such as U+E000",
                  LAST_CODE);
    return (int)code;
}

static void add_run(const Text *text, Settings *settings, int first, int last) {
    if (last < first)
        text_fail(text, "a run of letters goes up, as A-Z does; for a hyphen, write U+2D");
    if (settings->letters.count + (last - first) >= MOST_LETTERS)
        text_fail(text, "a font can have %d letters", MOST_LETTERS);
    for (int code = first; code <= last; code++)
        APPEND(settings->letters, code);
}

void font_read_letters(Text *text, Settings *settings) {
    const char *word = text_word(text);
    if (!word)
        text_fail(text, "list the frames' letters, as in: " EXAMPLE);
    settings->font = true;
    for (; word; word = text_word(text)) {
        if (text_is(word, "ascii"))
            word = " -~";
        while (*word) {
            const int first = take_code(text, &word);
            const bool is_run = word[0] == '-' && word[1];
            word += is_run;
            add_run(text, settings, first, is_run ? take_code(text, &word) : first);
        }
    }
}

static void check_frames(const ArtSheet *art) {
    const Settings *settings = art->settings;
    if (!settings->frame_width || MAX(settings->frame_width, settings->frame_height) > MOST_SIDE)
        fail("%s:%d: give the size of %s's letters, up to %dx%d, as in: frame 8x12", settings->path,
             settings->line, settings->file, MOST_SIDE, MOST_SIDE);
    if (settings->letters.count > art->sheet.frames)
        fail("%s:%d: %zu letters are listed, but %s has %d frames; correct `letters` or `frame`",
             settings->path, settings->line, settings->letters.count, settings->file,
             art->sheet.frames);
}

// What is drawn of a frame, from the frame's corner.
static Box ink_of(const ArtSheet *art, int frame) {
    const Box whole = sheet_frame(art, frame), ink = image_trim(&art->picture.image, whole);
    return ink.width ? (Box){ink.x - whole.x, ink.y - whole.y, ink.width, ink.height} : (Box){0};
}

// Without a list the frames are ASCII, from its start or from the space: whichever makes that
// blank.
static Numbers letters_of(const ArtSheet *art) {
    const Settings *settings = art->settings;
    if (settings->letters.count)
        return settings->letters;
    const bool whole = art->sheet.frames >= ASCII_CODES && !ink_of(art, ' ').width;
    if (!whole && ink_of(art, 0).width)
        fail("%s:%d: %s does not begin with a clear space, as ASCII does; give its `transparent` "
             "colour, or list its letters, as in: " EXAMPLE,
             settings->path, settings->line, settings->file);
    Numbers letters = {0};
    for (int code = whole ? 0 : ' '; code <= '~' && letters.count < art->sheet.frames; code++)
        APPEND(letters, code);
    return letters;
}

// The top of an x, on which accents stand as they are drawn; or of an X in a font of capitals.
static int x_top(const ArtSheet *art, const int *frames) {
    const int frame = frames['x'] ? frames['x'] : frames['X'];
    return frame ? ink_of(art, frame - 1).y : 0;
}

static Glyph measure(const ArtSheet *art, int code, int frame, int top) {
    const Settings *settings = art->settings;
    const Box ink = code == ' ' ? (Box){.y = top} : ink_of(art, frame);
    const int zoom = art->sheet.zoom;
    const int advance = settings->monospace ? settings->frame_width
                        : code == ' '       ? DIVIDE_UP(settings->frame_width, 2)
                                            : MAX(0, ink.width + settings->letter_gap);
    return (Glyph){.code = code,
                   .frame = frame,
                   .left = settings->monospace ? 0 : ink.x * zoom,
                   .advance = advance * zoom,
                   .middle = (ink.x + ink.width / 2) * zoom,
                   .rise = MAX(0, top - ink.y) * zoom};
}

Font font_compile(const ArtSheet *art) {
    check_frames(art);
    const Numbers letters = letters_of(art);
    // For each code, 1 more than its frame. An empty frame is no letter, and the first of two
    // counts.
    int *frames = allocate(LAST_CODE + 1, sizeof(int));
    for (int frame = (int)letters.count - 1; frame >= 0; frame--)
        if (ink_of(art, frame).width)
            frames[letters.items[frame]] = frame + 1;
    frames[' '] = 1; // which is never drawn

    LIST(Glyph) glyphs = {0};
    const int top = x_top(art, frames);
    for (int code = ' '; code <= LAST_CODE; code++)
        if (frames[code])
            APPEND(glyphs, measure(art, code, frames[code] - 1, top));
    free(frames);
    return (Font){&art->sheet, glyphs.items, (uint16_t)glyphs.count};
}
