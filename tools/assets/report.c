#include "assets/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "assets/maps/map_stream.h"
#include "assets/names.h"

#define SET_CURE "`set NAME`, if another set is never shown with it"

typedef struct {
    const char *name, *state;
    size_t set, bytes, order;
    const char *cure; // or NULL
    size_t saving;
} Line;

// `bytes` is what the file would take with the setting.
static void consider(Line *line, const char *cure, size_t bytes) {
    if (bytes + line->saving < line->bytes) {
        line->cure = cure;
        line->saving = line->bytes - bytes;
    }
}

static Line sheet_line(const ArtSheet *sheet) {
    const Settings *settings = sheet->settings;
    Line line = {settings->frames.count ? format("%s (%s)", settings->file, sheet->name)
                                        : settings->file,
                 sheet->is_streamed ? "streamed, " : "", sheet->set, .bytes = sheet->pattern_bytes};
    if (sheet->is_streamed)
        line.bytes = 2 * sheet->frame_bytes * sheet_at_once(sheet, USUAL_AT_ONCE);
    if (sheet->frame_bytes <= BANK_BYTES && sheet_may_stream(sheet))
        consider(&line, "`stream 1`", 2 * sheet->frame_bytes);
    if (!line.cure && sheet->sheet.frames == 1 && sheet->frame_bytes > BANK_BYTES / 2)
        consider(&line, "`frame WxH` if it holds frames, or else `map`", 0);
    if (!line.cure && !sheet->is_streamed && sheet->set == SHARED_SET && !settings->font)
        consider(&line, SET_CURE, 0);
    return line;
}

// The most that a map, and that a bitmap, takes in a set. What is in none could share that room.
typedef struct {
    size_t map, bitmap;
} InSets;

static InSets most_in_sets(const Art *art) {
    InSets most = {0};
    EACH (map, art->maps)
        if (map->set != SHARED_SET)
            most.map = MAX(most.map, map->pattern_bytes + map->room_bytes);
    EACH (bitmap, art->bitmaps)
        if (bitmap->set != SHARED_SET)
            most.bitmap = MAX(most.bitmap, bitmap->bytes);
    return most;
}

static void consider_set(Line *line, size_t shared_bytes) {
    if (line->set == SHARED_SET)
        consider(line, SET_CURE, line->bytes - MIN(line->bytes, shared_bytes));
}

static Line map_line(const Art *art, const ArtMap *map, InSets in_sets) {
    const Palettes *palettes = &art->sets.items[map->set]->palettes;
    Line line = {map->tiled.settings->file, map->is_streamed ? "streamed, " : "", map->set,
                 .bytes = map->pattern_bytes + map->room_bytes};
    if (map->tile == PATTERN_SIDE && !map->is_streamed)
        consider(&line, "`tile 16`", map->pattern_bytes + map->room_bytes / 4);
    if (!map->is_streamed && !map->tiled.settings->whole)
        consider(&line, "`stream`", stream_room_bytes(map, palettes, map->zoom));
    if (map->is_streamed && map->zoom == 1)
        consider(&line, "`zoom 2`", stream_room_bytes(map, palettes, 2));
    consider_set(&line, in_sets.bitmap);
    return line;
}

static Line bitmap_line(const ArtBitmap *bitmap, InSets in_sets) {
    Line line = {bitmap->settings->file, "a bitmap, ", bitmap->set, .bytes = bitmap->bytes};
    consider_set(&line, in_sets.map);
    if (bitmap->bitmap.shape & VIDEO_BITMAP_DEEP)
        consider(&line, "`reduce`", (bitmap->bytes + BITMAP_TABLES_BYTES) / 2);
    else if (bitmap->zoom < 4 && !line.cure)
        consider(&line, "twice the `zoom`, on a picture of half the size",
                 BITMAP_TABLES_BYTES + (bitmap->bytes - BITMAP_TABLES_BYTES) / 4);
    return line;
}

static int by_size(const void *first, const void *second) {
    const Line *a = first, *b = second;
    return a->bytes != b->bytes ? (a->bytes < b->bytes) - (a->bytes > b->bytes)
                                : (a->order > b->order) - (a->order < b->order);
}

// A file's name may hold anything.
static const char *printable(const char *name) {
    char *copy = format("%s", name);
    for (char *at = copy; *at; at++)
        *at = iscntrl((unsigned char)*at) ? '?' : *at;
    return copy;
}

Report report_of(const Art *art) {
    LIST(Line) lines = {0};
    InSets in_sets = most_in_sets(art);
    EACH (sheet, art->sheets)
        APPEND(lines, sheet_line(sheet));
    EACH (map, art->maps)
        APPEND(lines, map_line(art, map, in_sets));
    EACH (bitmap, art->bitmaps)
        APPEND(lines, bitmap_line(bitmap, in_sets));
    EACH (tileset, art->tilesets)
        APPEND(lines,
               (Line){base_name(tileset->picture.image.path), "", SHARED_SET,
                      tileset->pattern_bytes, 0, "leaving out `tileset`", tileset->pattern_bytes});
    EACH (line, lines)
        line->order = line - lines.items;
    if (lines.count)
        qsort(lines.items, lines.count, sizeof(Line), by_size);

    Bytes text = {0};
    const Line *best = NULL;
    bytes_print(&text, "Bytes of video RAM. Sets take turns, as do maps and streamed frames.\n");
    EACH (line, lines) {
        const char *set = art->sets.items[line->set]->name;
        bytes_print(&text, "%8zu  %s: %s%s%s", line->bytes, printable(line->name), line->state,
                    set                       ? "in the set "
                    : line->set != SHARED_SET ? "in a set of its own"
                                              : "in no set",
                    set ? printable(set) : "");
        if (line->cure)
            bytes_print(&text, "; up to %zu fewer with %s", line->saving, line->cure);
        bytes_add_byte(&text, '\n');
        best = line->cure && (!best || line->saving > best->saving) ? line : best;
    }
    return (Report){(char *)text.data,
                    best ? format("%s would save most in art.txt, up to %zu, with %s", best->name,
                                  best->saving, best->cure)
                         : "use less art"};
}
