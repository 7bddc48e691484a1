// The settings that art.txt may give a file.
#include "assets/settings.h"

#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/pictures/colours.h"
#include "assets/pictures/font.h"
#include "engine/streams/art_sources.h"

#define DIGITS "0123456789"
enum { TICKS_PER_SECOND = 60, MS_PER_SECOND = 1000, SHORTEST_MS = 9, LONGEST_MS = 4250 };

enum { MOST_REDUCED = 180, FINEST_GRID = 2, COARSEST_GRID = 64 };

int ticks_of(int ms) {
    return MAX(1, (ms * TICKS_PER_SECOND + MS_PER_SECOND / 2) / MS_PER_SECOND);
}

// Reads the number that begins a word such as 16x24 or 100ms, and leaves `*word` at the rest.
static int leading_number(const Text *text, const char **word, const char *what, int least,
                          int most) {
    size_t length = *word ? strspn(*word, DIGITS) : 0;
    char *digits = length ? format("%.*s", (int)length, *word) : NULL;
    int number = (int)text_number(text, length ? digits : *word, what, least, most);
    free(digits);
    *word = length ? *word + length : "";
    return number;
}

static void read_frame(Text *text, Settings *settings) {
    if (settings->cels.count) // Aseprite's frames and tags give way
        settings->cels.count = settings->animations.count = 0;
    const char *word = text_word(text);
    settings->frame_width = leading_number(text, &word, "a frame's width", 1, IMAGE_MOST_SIDE);
    if (*word != 'x' && *word != 'X')
        text_fail(text, "write a frame's size as one word, such as 16x24");
    settings->frame_height =
        (int)text_number(text, word + 1, "a frame's height", 1, IMAGE_MOST_SIDE);
}

static void read_zoom(Text *text, Settings *settings) {
    settings->zoom =
        (int)text_number(text, text_word(text), "zoom", 1, settings->as_bitmap ? 4 : 2);
    if (settings->zoom == 3)
        text_fail(text, "a bitmap's zoom is 1, 2 or 4");
    settings->has_zoom = true;
}

static void read_mask(Text *text, Settings *settings) {
    (void)text;
    settings->mask = true;
}

static void read_keep_order(Text *text, Settings *settings) {
    (void)text;
    settings->keep_order = true;
}

static void read_font(Text *text, Settings *settings) {
    (void)text;
    settings->font = true;
}

static void read_monospace(Text *text, Settings *settings) {
    (void)text;
    settings->font = settings->monospace = true;
}

static void read_gap(Text *text, Settings *settings) {
    settings->letter_gap = (int)text_number(text, text_word(text), "gap", -8, 8);
}

static void read_data(Text *text, Settings *settings) {
    (void)text;
    settings->data = true;
}

static void read_ignore(Text *text, Settings *settings) {
    (void)text;
    settings->ignore = true;
}

static void read_set(Text *text, Settings *settings) {
    const char *name = text_word(text);
    if (!name || !*name)
        text_fail(text, "name the set, as in: cave/* set cave");
    settings->set = text_is(name, "none") ? NULL : identifier(NULL, name);
}

static void read_stream(Text *text, Settings *settings) {
    settings->stream = true;
    settings->whole = false;
    if (strspn(text_ahead(text), DIGITS))
        settings->at_once =
            (int)text_number(text, text_word(text), "stream", 1, MOST_STREAMED_FRAMES);
}

static void read_whole(Text *text, Settings *settings) {
    (void)text;
    settings->whole = true;
    settings->stream = false;
}

static void read_map(Text *text, Settings *settings) {
    (void)text;
    settings->as_map = is_picture(settings->file);
}

static void make_bitmap(const Text *text, Settings *settings) {
    if (!settings->as_bitmap && (settings->wants_sheet || settings->as_map))
        text_fail(text, "put `bitmap` before the other settings of %s", settings->file);
    settings->as_bitmap = is_picture(settings->file);
}

static void read_bitmap(Text *text, Settings *settings) {
    make_bitmap(text, settings);
    const char *ahead = text_ahead(text);
    settings->in_front = text_is(format("%.*s", (int)strcspn(ahead, " \t"), ahead), "front");
    if (settings->in_front)
        text_word(text);
}

static void read_dither(Text *text, Settings *settings) {
    make_bitmap(text, settings);
    settings->dither = true;
}

static void read_reduce(Text *text, Settings *settings) {
    settings->reduce = MOST_COLOURS;
    if (strspn(text_ahead(text), DIGITS))
        settings->reduce = (int)text_number(text, text_word(text), "reduce", 2, MOST_REDUCED);
}

// RRGGBB or RGB, with or without '#'; -1 if it is not.
static long colour_in(const char *word, size_t length) {
    return *word == '#' && length ? rgb_from_hex(word + 1, length - 1) : rgb_from_hex(word, length);
}

// The next word, where a colour that is followed by one of `ends` is not a comment.
static const char *colour_word(Text *text, const char *ends) {
    const char *ahead = text_ahead(text);
    size_t length = strcspn(ahead, ends);
    bool is_colour = colour_in(ahead, length) >= 0 && (ahead[length] || *ends != '=');
    return is_colour ? text_hash_word(text) : text_word(text);
}

static void read_transparent(Text *text, Settings *settings) {
    const char *word = colour_word(text, " \t");
    settings->key = text_is(word, "none")     ? KEY_NONE
                    : text_is(word, "corner") ? KEY_CORNER
                    : text_is(word, "first")  ? KEY_FIRST_INDEX
                    : word                    ? colour_in(word, strlen(word))
                                              : KEY_UNSAID;
    if (settings->key == KEY_UNSAID)
        text_fail(text,
                  "after 'transparent', write a colour such as ff00ff, corner, first or none");
}

static void read_grid(Text *text, Settings *settings) {
    settings->grid = (int)text_number(text, text_word(text), "grid", FINEST_GRID, COARSEST_GRID);
    if (settings->grid & (settings->grid - 1))
        text_fail(text, "a collision cell is 2, 4, 8, 16, 32 or 64 pixels");
}

static void read_packed(Text *text, Settings *settings) {
    (void)text;
    settings->packed = true;
}

static int tile_size(Text *text) {
    const char *word = text_word(text);
    if (!text_is(word, "8") && !text_is(word, "16"))
        text_fail(text, "give the size of a tile, which is 8 or 16");
    return text_is(word, "8") ? 8 : 16;
}

static void read_tileset(Text *text, Settings *settings) {
    settings->tileset = tile_size(text);
}

static void read_tile(Text *text, Settings *settings) {
    settings->tile = tile_size(text);
}

static void read_repeat(Text *text, Settings *settings) {
    const char *word = text_word(text);
    if (!text_is(word, "x") && !text_is(word, "y") && !text_is(word, "xy"))
        text_fail(text, "say which way the map repeats: x, y or xy");
    settings->repeat_x |= !text_is(word, "y");
    settings->repeat_y |= !text_is(word, "x");
}

static void read_margin(Text *text, Settings *settings) {
    settings->margin = (int)text_number(text, text_word(text), "margin", 0, IMAGE_MOST_SIDE);
}

static void read_spacing(Text *text, Settings *settings) {
    settings->spacing = (int)text_number(text, text_word(text), "spacing", 0, IMAGE_MOST_SIDE);
}

// Reads the rest of the line: from 1 to `most` numbers up to `most`, or runs such as 2-5 or 5-2.
static Numbers read_numbers(Text *text, const char *what, int most) {
    Numbers numbers = {0};
    const char *label = format("a %s's number", what);
    for (const char *word; (int)numbers.count <= most && (word = text_word(text));) {
        int number = leading_number(text, &word, label, 0, most);
        if (*word && *word != '-')
            text_fail(text, "list %ss with spaces between, and runs of them as 2-5", what);
        int last = *word ? (int)text_number(text, word + 1, "a run's end", 0, most) : number;
        for (; number != last; number += number < last ? 1 : -1)
            APPEND(numbers, number);
        APPEND(numbers, last);
    }
    if (!numbers.count || (int)numbers.count > most)
        text_fail(text, "this setting lists from 1 to %d %ss, after its name", most, what);
    return numbers;
}

static void read_collision(Text *text, Settings *settings) {
    const char *kind = text_word(text);
    if (kind && strspn(kind, DIGITS))
        text_fail(text, "name the kind of cell first, as in: collision wall 0-5 12");
    Numbers tiles = read_numbers(text, "tile", UINT16_MAX);
    if (!settings->kinds)
        settings->kinds = (const char **)allocate(UINT16_MAX + 1, sizeof(char *));
    EACH (tile, tiles)
        settings->kinds[*tile] = kind;
    APPEND(settings->listed_kinds, kind);
}

// Begins a sheet of some of a picture's frames, with the settings that the picture has so far.
static Settings *begin_sheet(Text *text, Settings *file) {
    if (!file->frame_width)
        text_fail(text, "give the size of %s's frames first, as in: frame 16x16", file->file);
    if (file->cels.count) // Aseprite's tags number the whole picture's frames
        while (file->animations.count && has_extension(file->animations.items->place, "json"))
            file->animations.items++, file->animations.count--;
    if (file->animations.count || file->recolours.count)
        text_fail(text, "put animations and recolourings below the sheet that they belong to");
    Settings sheet = *file;
    if (file->letters.count)
        text_fail(text, "put `letters` below the sheet that it belongs to");
    sheet.animations.items = file->animations.items = NULL;
    sheet.line = text->line;
    sheet.name = text_word(text);
    if (sheet.name && strspn(sheet.name, DIGITS))
        text_fail(text, "name the sheet first, as in: sheet hero 96-98");
    sheet.frames = read_numbers(text, "frame", UINT16_MAX);
    APPEND(file->sheets, sheet);
    return &file->sheets.items[file->sheets.count - 1];
}

static void read_animation(Text *text, Settings *settings) {
    AnimationSetting animation = {text_word(text),
                                  .place = format("%s:%d", text->path, text->line)};
    const char *word = text_word(text);
    const char *unit = word ? word + strspn(word, DIGITS) : "";
    if (!text_is(*unit ? unit : text_word(text), "ms"))
        text_fail(text, "give a name, a time in ms and frames, as in: animation walk 100ms 0-3");
    int ms = leading_number(text, &word, "a frame's time in ms", SHORTEST_MS, LONGEST_MS);
    animation.ticks = ticks_of(ms);
    Numbers frames = read_numbers(text, "frame", UINT8_MAX);
    EACH (frame, frames)
        bytes_add_byte(&animation.frames, *frame);
    APPEND(settings->animations, animation);
}

static void add_change(const Text *text, const char *word, RecolourSetting *recolour) {
    size_t length = strcspn(word, "=");
    long from = colour_in(word, length);
    long to = word[length] ? colour_in(word + length + 1, strlen(word + length + 1)) : -1;
    bool others = length == 1 && *word == '*';
    if (to < 0 || (from < 0 && !others))
        text_fail(text, "'%.40s' is not a change of colour, such as 3366ff=ff3333", word);
    if (others) {
        recolour->others = pixel_from_rgb(to);
        return;
    }
    ColourChange change = {pixel_from_rgb(from), pixel_from_rgb(to)};
    EACH (earlier, recolour->changes)
        if (earlier->from == change.from)
            text_fail(text, "the colour %03x is changed twice", change.from);
    APPEND(recolour->changes, change);
}

static void read_recolour(Text *text, Settings *settings) {
    RecolourSetting recolour = {.name = text_word(text), .line = text->line, .others = PIXEL_CLEAR};
    for (const char *word; (word = colour_word(text, "="));)
        add_change(text, word, &recolour);
    if (!recolour.changes.count && recolour.others == PIXEL_CLEAR)
        text_fail(text, "give a name and colours, as in: recolour red 3366ff=ff3333");
    if (settings->recolours.count == PALETTE_COUNT - 1)
        text_fail(text, "each recolouring needs a palette, and the console has %d", PALETTE_COUNT);
    APPEND(settings->recolours, recolour);
}

enum { FOR_PICTURE = 1, FOR_MAP = 2, FOR_BITMAP = 4, MAKES_SHEET = 8 };
enum { FOR_SHEET = FOR_PICTURE | MAKES_SHEET, FOR_ANY = FOR_PICTURE | FOR_MAP | FOR_BITMAP };
enum { FOR_RECORDING = 16, FOR_MODULE = 32, FOR_SOUND = FOR_RECORDING | FOR_MODULE };

static const struct {
    const char *word;
    int applies;
    void (*read)(Text *, Settings *);
} KEYWORDS[] = {
    {"frame", FOR_SHEET, read_frame},
    {"margin", FOR_PICTURE, read_margin},
    {"spacing", FOR_PICTURE, read_spacing},
    {"zoom", FOR_ANY | MAKES_SHEET, read_zoom},
    {"mask", FOR_SHEET, read_mask},
    {"animation", FOR_SHEET, read_animation},
    {"recolour", FOR_SHEET, read_recolour},
    {"recolor", FOR_SHEET, read_recolour},
    {"font", FOR_SHEET, read_font},
    {"letters", FOR_SHEET, font_read_letters},
    {"monospace", FOR_PICTURE, read_monospace},
    {"gap", FOR_PICTURE, read_gap},
    {"keep-order", FOR_PICTURE, read_keep_order},
    {"tileset", FOR_PICTURE, read_tileset},
    {"transparent", FOR_PICTURE | FOR_BITMAP, read_transparent},
    {"tile", FOR_MAP, read_tile},
    {"repeat", FOR_MAP | FOR_BITMAP, read_repeat},
    {"collision", FOR_MAP, read_collision},
    {"grid", FOR_MAP, read_grid},
    {"packed", FOR_MAP, read_packed},
    {"reduce", FOR_ANY, read_reduce},
    {"set", FOR_ANY, read_set},
    {"stream", FOR_PICTURE | FOR_MAP, read_stream},
    {"whole", FOR_PICTURE | FOR_MAP, read_whole},
    {"map", FOR_PICTURE, read_map},
    {"bitmap", FOR_PICTURE | FOR_BITMAP, read_bitmap},
    {"dither", FOR_PICTURE | FOR_BITMAP, read_dither},
    {"loop", FOR_SOUND, sound_read_loop},
    {"once", FOR_SOUND, sound_read_once},
    {"volume", FOR_SOUND, sound_read_volume},
    {"rate", FOR_SOUND, sound_read_rate},
    {"bits", FOR_SOUND, sound_read_bits},
    {"cpu", FOR_MODULE, sound_read_cpu},
    {"record", FOR_MODULE, sound_read_record},
    {"data", FOR_ANY | FOR_SOUND, read_data},
    {"ignore", FOR_ANY | FOR_SOUND, read_ignore},
};

static void read_setting(Text *text, const char *word, Settings *settings, bool from_pattern) {
    int kind = is_map(settings->file) ? FOR_MAP : FOR_PICTURE | (settings->as_map ? FOR_MAP : 0);
    kind = settings->as_bitmap && !settings->as_map ? FOR_BITMAP : kind;
    if (is_sound(settings->file))
        kind = is_module(settings->file) ? FOR_MODULE : FOR_RECORDING;
    Bytes choices = {0};
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++) {
        if (!from_pattern && !(KEYWORDS[i].applies & kind))
            continue;
        if (text_is(word, KEYWORDS[i].word)) {
            KEYWORDS[i].read(text, settings);
            settings->wants_sheet |= !from_pattern && KEYWORDS[i].applies & MAKES_SHEET;
            free(choices.data);
            return;
        }
        bytes_print(&choices, " %s", KEYWORDS[i].word);
    }
    text_fail(text, "'%.40s' is not a setting of %s; choose from:%s%s", word, settings->file,
              (char *)choices.data, !(kind & FOR_PICTURE) || from_pattern ? "" : " sheet");
}

void settings_take(Text *text, Settings *file, bool from_pattern) {
    Settings *settings = file; // or its last sheet's
    while (text_line(text))
        for (const char *word; (word = text_word(text));) {
            if (text_is(word, "sheet") && !from_pattern && !is_map(file->file) &&
                !file->as_bitmap && !is_sound(file->file))
                settings = begin_sheet(text, file);
            else
                read_setting(text, word, settings, from_pattern);
        }
    file->wants_sheet |= file->sheets.count > 0;
}
