// Compiles a folder of art: loads every file, packs the palettes, then makes the patterns and lays
// out video RAM.
#include "assets/art.h"

#include <string.h>

#include "assets/folder.h"
#include "assets/notes.h"
#include "assets/tune.h"

#define SETTINGS_FILE "art.txt"
#define SHRINK "shrink it or repeat more of it"

// What takes the most video RAM, for the error if there is too little.
typedef struct {
    const char *path;
    size_t bytes;
    const char *cure;
} Largest;

typedef struct {
    Art art;
    Palettes palettes;
    Pictures pictures;
    Patterns patterns;
    const char *tune_path; // the one being read
    Largest largest;
    size_t counted_bytes; // of patterns, by count_patterns()
} Build;

static void start(Build *build, const char *source, const char *settings, bool is_engine) {
    *build = (Build){.art = {source, is_engine}};
    if (is_engine)
        palettes_start(&build->palettes, GAME_PALETTES, PALETTE_COUNT - GAME_PALETTES);
    else
        palettes_start(&build->palettes, 0, GAME_PALETTES);
    build->pictures.palettes = &build->palettes;
    build->patterns.palettes = &build->palettes;
    build->patterns.first = is_engine ? 0 : ENGINE_VRAM_BYTES / VIDEO_PATTERN_BYTES;
    build->pictures.settings = settings_read(settings);
}

static void add_map(Build *build, const char *path) {
    APPEND(build->art.maps, map_load(&build->pictures, path));
}

static void add_sheet(Build *build, const char *path, const Settings *settings) {
    APPEND(build->art.sheets, sheet_load(&build->pictures, path, settings));
}

static void add_tune(void *context, const char *name, const uint8_t *bytes, size_t size) {
    Build *build = context;
    ArtTune tune = {name ? format("%s", name) : stem_of(build->tune_path), build->tune_path, {0}};
    bytes_add(&tune.bytes, bytes, size);
    APPEND(build->art.tunes, tune);
}

static void add_picture(Build *build, const char *path) {
    const Settings *settings = settings_for(&build->pictures.settings, path);
    if (text_is(stem_of(path), "icon")) {
        build->art.icon = icon_compile(path, settings);
        return;
    }
    bool in_map = pictures_in_map(&build->pictures, path);
    if (settings->tileset && !in_map)
        pictures_for_map(&build->pictures, path, KEY_UNSAID);
    EACH (sheet, settings->sheets)
        add_sheet(build, path, sheet);
    if (!settings->sheets.count && (settings->wants_sheet || !(in_map || settings->tileset)))
        add_sheet(build, path, settings);
}

static void add_tilesets(Build *build) {
    EACH (picture, build->pictures.in_maps) {
        const Settings *settings = settings_for(&build->pictures.settings, (*picture)->image.path);
        if (settings->tileset)
            APPEND(build->art.tilesets, tileset_load(**picture, settings));
        if ((*picture)->palette >= 0)
            APPEND(build->art.kept, **picture);
    }
}

// Tries for few, large sprites first, and cuts many-coloured pictures finer only if it must.
static void pack_palettes(Build *build) {
    static const int GRAINS[] = {IMAGE_MOST_SIDE, 32, 16, PATTERN_SIDE};
    for (const int *grain = GRAINS;; grain++) {
        EACH (map, build->art.maps)
            map_wish(map, &build->palettes);
        EACH (tileset, build->art.tilesets)
            tileset_wish(tileset, &build->palettes);
        EACH (sheet, build->art.sheets)
            sheet_wish(sheet, &build->palettes, *grain);
        if (palettes_pack(&build->palettes, *grain == PATTERN_SIDE))
            return;
    }
}

static void note_size(Build *build, const char *path, size_t bytes, const char *cure) {
    if (bytes > build->largest.bytes)
        build->largest = (Largest){path, bytes, cure};
}

static void count_patterns(Build *build, const char *path, const char *cure) {
    size_t added = build->patterns.blocks.keys.size - build->counted_bytes;
    build->counted_bytes += added;
    note_size(build, path, added, cure);
}

static void make_patterns(Build *build) {
    Art *art = &build->art;
    const TiledMap **maps = (const TiledMap **)allocate(art->maps.count, sizeof(TiledMap *));
    for (size_t i = 0; i < art->maps.count; i++)
        maps[i] = &art->maps.items[i].tiled;
    art->kinds = kinds_collect(maps, art->maps.count);

    EACH (tileset, art->tilesets) {
        tileset_compile(tileset, &build->patterns);
        count_patterns(build, tileset->picture.image.path, SHRINK);
    }
    EACH (map, art->maps) {
        map_compile(map, &build->patterns, &art->kinds);
        map_find_misfits(map, art->tilesets.items, art->tilesets.count);
        count_patterns(build, map->tiled.path, SHRINK);
    }
    EACH (sheet, art->sheets) {
        sheet_compile(sheet, &build->patterns);
        count_patterns(build, sheet->picture.image.path,
                       sheet->sheet.frames > 1
                           ? "take only the frames that you use, with `sheet` in art.txt"
                           : SHRINK);
    }
}

static void lay_out_vram(Build *build) {
    Art *art = &build->art;
    const Bytes *patterns = &build->patterns.blocks.keys;
    size_t first = (size_t)build->patterns.first * VIDEO_PATTERN_BYTES;
    size_t end = first + patterns->size;
    EACH (map, art->maps) {
        size_t map_end = map_place(map, first + patterns->size);
        end = MAX(end, map_end);
        note_size(build, map->tiled.path, map_end - first - patterns->size,
                  map->tile == PATTERN_SIDE ? "give it `tile 16` in art.txt" : "use Resize Map");
    }
    size_t limit = art->is_engine ? ENGINE_VRAM_BYTES : VRAM_MOST_BYTES;
    if (end > limit)
        fail("%s: the art needs %zu bytes of video RAM (%zu for patterns, %zu for maps) and can "
             "have %zu; %s takes the most, %zu, so %s",
             art->source, end - first, patterns->size, end - first - patterns->size, limit - first,
             base_name(build->largest.path), build->largest.bytes, build->largest.cure);
    art->assets.patterns = pack(patterns);
    art->assets.vram_start = first;
    art->assets.vram_end = end;
}

static void list_colours(Build *build) {
    int used = palettes_used(&build->palettes);
    uint16_t *colours = allocate((size_t)used * PALETTE_COLOURS, sizeof(uint16_t));
    for (int i = 0; i < used * PALETTE_COLOURS; i++) {
        Pixel colour = build->palettes.palettes[i / PALETTE_COLOURS].slots[i % PALETTE_COLOURS];
        colours[i] = colour == PIXEL_CLEAR ? 0 : colour;
    }
    build->art.assets.colours = colours;
    build->art.assets.first_palette = build->palettes.first;
    build->art.assets.palettes = used;
}

static Art finish(Build *build) {
    pack_palettes(build);
    make_patterns(build);
    lay_out_vram(build);
    list_colours(build);
    return build->art;
}

// A picture that a map reaches in another folder may be named without that folder.
static void list_tilesets_with_sheets(Paths *paths, Pictures *pictures) {
    Table listed = {0};
    EACH (path, *paths) {
        const Settings *settings = settings_for(&pictures->settings, *path);
        table_add(&listed, (const void *)&settings, sizeof(void *));
    }
    EACH (picture, pictures->in_maps) {
        const char *path = (*picture)->image.path;
        const Settings *settings = settings_for(&pictures->settings, path);
        if (settings->wants_sheet &&
            table_find(&listed, (const void *)&settings, sizeof(void *)) < 0)
            APPEND(*paths, path);
    }
}

Art art_of_folder(const char *folder, bool is_engine) {
    Build build;
    start(&build, folder, path_beside(format("%s/", folder), SETTINGS_FILE), is_engine);
    Paths paths = folder_art(folder, &build.pictures.settings);
    // Maps come first, as they decide which pictures are not sheets.
    EACH (path, paths)
        if (is_map(*path))
            add_map(&build, *path);
    list_tilesets_with_sheets(&paths, &build.pictures);
    EACH (path, paths) {
        mark_used(*path);
        if (is_picture(*path))
            add_picture(&build, *path);
        if (has_extension(*path, "tune"))
            tune_compile(build.tune_path = *path, add_tune, &build);
    }
    add_tilesets(&build);
    settings_check_used(&build.pictures.settings);
    folder_note_unused(folder);
    return finish(&build);
}

Art art_of_file(const char *path) {
    Build build;
    start(&build, path, path_beside(path, SETTINGS_FILE), false);
    Settings *settings = settings_for(&build.pictures.settings, path);
    settings->zoom = 1;
    if (is_map(path))
        add_map(&build, path);
    else if (is_picture(path))
        add_sheet(&build, path, settings);
    else
        fail("%s: this is not a picture or a map; give a PNG, BMP, GIF, JPEG, TMX or TMJ file",
             path);
    return finish(&build);
}
