// Compiles a folder of art: loads every file, and packs the palettes of each set.
#include "assets/art.h"

#include <string.h>

#include "assets/folder.h"
#include "assets/layout.h"
#include "assets/notes.h"
#include "assets/pictures/bitmap_layout.h"
#include "assets/pictures/set_palettes.h"
#include "assets/sound/tune.h"
#include "common/file.h"

#define SETTINGS_FILE "art.txt"

// A sheet is loaded with its set, as its recolourings take palettes.
typedef struct {
    const char *path;
    const Settings *settings;
    size_t set;
} Wanted;

typedef struct {
    Art art;
    Pictures pictures;
    LIST(Wanted) sheets;
    Table set_names;       // numbered from SHARED_SET + 1
    const char *tune_path; // the one being read
} Build;

static size_t add_set(Build *build, const char *name) {
    Set *set = allocate(1, sizeof(Set));
    set->name = name;
    APPEND(build->art.sets, set);
    return build->art.sets.count - 1;
}

static size_t set_of(Build *build, const Settings *settings) {
    if (!settings->set)
        return SHARED_SET;
    size_t number = 1 + table_add(&build->set_names, settings->set, strlen(settings->set));
    return number < build->art.sets.count ? number : add_set(build, settings->set);
}

static void start(Build *build, const char *source, const char *settings, ArtUse use) {
    *build =
        (Build){.art = {source, .is_engine = use == FOR_ENGINE, .is_dense = use == FOR_LAUNCHER}};
    add_set(build, NULL);
    Palettes *palettes = build->pictures.palettes = &build->art.sets.items[SHARED_SET]->palettes;
    if (use == FOR_ENGINE)
        palettes_start(palettes, GAME_PALETTES, PALETTE_COUNT - GAME_PALETTES);
    else
        palettes_start(palettes, 0, GAME_PALETTES);
    build->pictures.settings = settings_read(settings);
}

static bool is_wanted_as_map(Build *build, const char *path) {
    return is_map(path) || settings_for(&build->pictures.settings, path)->as_map;
}

static void add_map(Build *build, const char *path) {
    ArtMap map = map_load(&build->pictures, path);
    map.set = set_of(build, map.tiled.settings);
    APPEND(build->art.maps, map);
}

static void add_sheet(Build *build, const char *path, const Settings *settings) {
    APPEND(build->sheets, (Wanted){path, settings, set_of(build, settings)});
}

// Returns whether the picture is one.
static bool add_bitmap(Build *build, const char *path, const Settings *settings) {
    if (!settings->as_bitmap && (pictures_in_map(&build->pictures, path) || settings->tileset ||
                                 !bitmap_is_implied(path, settings)))
        return false;
    ArtBitmap bitmap = bitmap_load(path, settings);
    bitmap.set = set_of(build, settings);
    APPEND(build->art.bitmaps, bitmap);
    return true;
}

static void add_tune(void *context, const char *name, const uint8_t *bytes, size_t size) {
    Build *build = context;
    ArtTune tune = {name ? format("%s", name) : stem_of(build->tune_path), build->tune_path, {0}};
    bytes_add(&tune.bytes, bytes, size);
    APPEND(build->art.tunes, tune);
}

static void add_sound(Build *build, const char *path) {
    const Settings *settings = settings_for(&build->pictures.settings, path);
    ArtSound sound = sound_compile(path, &settings->sound);
    sound.name = settings->name;
    APPEND(build->art.sounds, sound);
}

static void add_picture(Build *build, const char *path) {
    const Settings *settings = settings_for(&build->pictures.settings, path);
    if (text_is(settings->name, "icon")) {
        build->art.icon = icon_compile(path, settings, build->art.is_dense);
        return;
    }
    if (add_bitmap(build, path, settings))
        return;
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

static bool load_set(Build *build, size_t set, bool streams_palettes, bool must) {
    Art *art = &build->art;
    build->pictures.palettes = &art->sets.items[set]->palettes;
    if (set != SHARED_SET)
        *build->pictures.palettes = art->sets.items[SHARED_SET]->palettes;
    EACH (wanted, build->sheets) {
        if (wanted->set != set)
            continue;
        ArtSheet sheet = sheet_load(&build->pictures, wanted->path, wanted->settings);
        sheet.set = set;
        if (streams_palettes)
            set_stream_palettes(art, &sheet);
        APPEND(art->sheets, sheet);
    }
    return set_pack_palettes(art, set, must) && (must || bitmaps_have_palettes(art, set));
}

// Returns whether every set's colours fit. If not, it leaves no sheet loaded.
static bool load_sets(Build *build, bool streams_palettes, bool must) {
    Art *art = &build->art;
    Palettes before = art->sets.items[SHARED_SET]->palettes;
    size_t set = 0;
    while (set < art->sets.count && load_set(build, set, streams_palettes, must))
        set++;
    if (set == art->sets.count)
        return true;
    EACH (sheet, art->sheets)
        image_free(&sheet->picture.image);
    art->sheets.count = art->streamed_palettes.count = 0;
    art->sets.items[SHARED_SET]->palettes = before;
    return false;
}

// With too many colours, sheets can bring their own palettes, and maps can be sets of their own.
// The second comes last if it would make a map unload a set that the game has named.
static void fit_colours(Build *build) {
    Art *art = &build->art;
    bool has_sets = art->sets.count > 1;
    size_t shared_maps = 0;
    EACH (map, art->maps)
        shared_maps += map->set == SHARED_SET;
    if (load_sets(build, false, art->is_engine) || (has_sets && load_sets(build, true, false)))
        return;
    EACH (map, art->maps)
        if (map->set == SHARED_SET && (shared_maps > 1 || has_sets)) {
            map->set = add_set(build, NULL);
            if (has_sets)
                note("%s: for its colours it is a set of its own, and so unloads any other",
                     map->tiled.path);
        }
    if (art->sets.count == 1 || !load_sets(build, false, false))
        load_sets(build, true, true);
}

static Art finish(Build *build) {
    Art *art = &build->art;
    fit_colours(build);
    const TiledMap **maps = (const TiledMap **)allocate(art->maps.count, sizeof(TiledMap *));
    for (size_t i = 0; i < art->maps.count; i++)
        maps[i] = &art->maps.items[i].tiled;
    art->kinds = kinds_collect(maps, art->maps.count);
    EACH (map, art->maps)
        map_compile(map, &art->kinds);
    bitmaps_compile(art);
    lay_out(art);
    return *art;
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
        if (settings->wants_sheet && !settings->as_map &&
            table_find(&listed, (const void *)&settings, sizeof(void *)) < 0)
            APPEND(*paths, path);
    }
}

Art art_of_folder(const char *folder, ArtUse use) {
    Build build;
    start(&build, folder, path_beside(format("%s/", folder), SETTINGS_FILE), use);
    Paths paths = folder_art(folder, &build.pictures.settings);
    // Maps come first, as they decide which pictures are not sheets.
    EACH (path, paths)
        if (is_wanted_as_map(&build, *path))
            add_map(&build, *path);
    list_tilesets_with_sheets(&paths, &build.pictures);
    EACH (path, paths) {
        mark_used(*path);
        if (is_picture(*path) && !is_wanted_as_map(&build, *path))
            add_picture(&build, *path);
        if (has_extension(*path, "tune"))
            tune_compile(build.tune_path = *path, add_tune, &build);
        if (is_sound(*path))
            add_sound(&build, *path);
    }
    add_tilesets(&build);
    Paths data = folder_data(folder, &build.pictures.settings);
    EACH (path, data)
        APPEND(build.art.files, (ArtFile){settings_for(&build.pictures.settings, *path)->name,
                                          *path, file_read(*path)});
    settings_check_used(&build.pictures.settings);
    folder_note_unused(folder);
    return finish(&build);
}

Art art_of_file(const char *path) {
    Build build;
    start(&build, path, path_beside(path, SETTINGS_FILE), FOR_PROGRAM);
    const Settings *settings = settings_for(&build.pictures.settings, path);
    if (is_wanted_as_map(&build, path))
        add_map(&build, path);
    else if (!is_picture(path))
        fail("%s: this is not a picture or a map; give a PNG, BMP, GIF, JPEG, TMX or TMJ file",
             path);
    else if (!add_bitmap(&build, path, settings))
        add_sheet(&build, path, settings);
    return finish(&build);
}
