// Reads art.txt, which says what a picture or a map cannot say for itself.
#pragma once

#include "assets/pictures/image.h"
#include "assets/sound/sound.h"
#include "assets/table.h"
#include "common/text.h"

typedef struct {
    const char *name, *place;
    int ticks;
    Bytes frames;
} AnimationSetting;

typedef struct {
    Pixel from, to;
} ColourChange;

typedef struct {
    const char *name;
    int line;
    LIST(ColourChange) changes;
    Pixel others; // what the rest of the palette becomes, or PIXEL_CLEAR to leave it
} RecolourSetting;

typedef LIST(int) Numbers;

// A frame of Aseprite's: where it is in the picture, and where that goes in the frame.
typedef struct {
    Box box;
    int x, y, ms;
    const char *name; // in an atlas, or NULL
} Cel;

// All that is said of one file, or of one of the sheets that are taken from it.
typedef struct Settings {
    const char *file; // its name, without a folder
    const char *name; // what its symbol is made of
    const char *path; // art.txt's
    int line;
    bool ignore;
    bool data;          // it is wanted as it is, and not as art
    const char *set;    // as an identifier, or NULL
    bool stream, whole; // always streamed, or never
    int at_once;        // how many streamed frames it has room for, or 0 for a share
    bool as_map;        // though it is a picture
    bool as_bitmap, in_front, dither;
    bool wants_sheet; // as it has, by name, a setting that only a Sheet can use
    long key;
    int reduce; // to this many colours, or 0
    int zoom;
    bool has_zoom;
    int frame_width, frame_height; // 0 if the picture is one frame
    int margin, spacing;
    bool mask, keep_order;
    bool font, monospace;
    Numbers letters; // of a font: each frame's in Unicode, if they are listed
    int letter_gap;
    LIST(struct Settings) sheets;
    LIST(Cel) cels;
    Numbers frames; // of the picture, which such a sheet takes
    LIST(AnimationSetting) animations;
    LIST(RecolourSetting) recolours;
    int tileset; // the size of its tiles, if all are wanted
    int tile;    // the size of a map's tiles on the console, or 0 for the same as in Tiled
    bool repeat_x, repeat_y;
    const char **kinds; // of cell, or NULL, for each tile by its ID; NULL without `collision`
    LIST(const char *) listed_kinds;
    int grid; // the size of a collision cell, or 0 for the largest that is exact
    bool packed;
    SoundSettings sound;
} Settings;

// A name in art.txt, and the text of its settings.
typedef struct {
    const char *name; // without a folder
    const char *path; // if it has one
    Table folders;    // the whole path of each that it matches
    const char *text;
    size_t size;
    int line;
    bool is_pattern, used;
} Section;

typedef struct {
    const char *path;
    LIST(Section) sections;
    Table names; // of sections, folded; "*" for all patterns
    LIST(Numbers) by_name;
    Table paths; // that have been asked about
    LIST(Settings *) of_paths;
    Table json_keys; // each folder that has been listed, and its JSON files, folded
    LIST(const char *) jsons;
} SettingsFile;

// The file need not exist.
SettingsFile settings_read(const char *path);
// What is said of the file at this path.
Settings *settings_for(SettingsFile *file, const char *path);
// Reads a section's text. That of a pattern may hold settings for pictures and maps alike.
void settings_take(Text *text, Settings *file, bool from_pattern);
// Sixtieths of a second, and at least one.
int ticks_of(int ms);
// The kind of cell that they make of a tile, or NULL.
const char *settings_kind_of_tile(const Settings *settings, int tile);
// Fails if any file named was never asked about.
void settings_check_used(const SettingsFile *file);
