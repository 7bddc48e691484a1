// Writes compiled art as C. Most arrays are compound literals, which need no names that could
// clash.
#include "assets/emit.h"

#include <string.h>

#include "assets/font.h"
#include "assets/names.h"
#include "assets/writer.h"

#define PREAMBLE "// Made by the asset compiler. Edit the art, not this.\n"
enum { NUMBERS_PER_LINE = 16 };

const char *claim(Writer *writer, const char *name, const char *owner) {
    size_t number = table_add(&writer->names, name, strlen(name));
    if (number < writer->owners.count)
        fail("%s: the name %s is already taken by %s; rename one of them", owner, name,
             writer->owners.items[number]);
    APPEND(writer->owners, owner);
    return name;
}

// Declares a symbol and begins its definition.
static void begin(Writer *writer, const char *type, const char *symbol, const char *owner) {
    bytes_print(&writer->header, "extern const %s %s;\n", type, claim(writer, symbol, owner));
    bytes_print(&writer->source, "\nconst %s %s = {\n", type, symbol);
}

static void end(Writer *writer) {
    bytes_print(&writer->source, "};\n");
}

static void field(Writer *writer, const char *name, unsigned value) {
    bytes_print(&writer->source, "    .%s = %u,\n", name, value);
}

static void enumerate(Writer *writer, const char *name, size_t value, const char *owner) {
    bytes_print(&writer->header, "enum { %s = %zu };\n", claim(writer, name, owner), value);
}

static void list(Writer *writer, const void *items, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        uint32_t number = size == sizeof(uint8_t)    ? ((const uint8_t *)items)[i]
                          : size == sizeof(uint16_t) ? ((const uint16_t *)items)[i]
                                                     : ((const uint32_t *)items)[i];
        bytes_print(&writer->source, "%s0x%x,", i % NUMBERS_PER_LINE ? " " : "\n        ", number);
    }
}

static void numbers(Writer *writer, const void *items, size_t count, size_t size) {
    list(writer, items, count, size);
    bytes_print(&writer->source, "},\n");
}

// A field that points to numbers of `size` bytes each. It is left NULL if there are none.
static void array(Writer *writer, const char *name, const void *items, size_t count, size_t size) {
    if (!items || !count)
        return;
    bytes_print(&writer->source, "    .%s = (const uint%zu_t[]){", name, 8 * size);
    numbers(writer, items, count, size);
}

static void packed(Writer *writer, const char *name, Packed block) {
    array(writer, format("%s.bytes", name), block.bytes, block.size, 1);
    field(writer, format("%s.size", name), block.size);
}

static void emit_assets(Writer *writer, const Art *art) {
    const Assets *assets = &art->assets;
    if (!art->is_engine) // whose share is fixed, under this very name
        enumerate(writer, constant(writer->prefix, "vram bytes"), assets->vram_end, art->source);
    begin(writer, "Assets", identifier(writer->prefix, "assets"), art->source);
    packed(writer, "patterns", assets->patterns);
    array(writer, "colours", assets->colours, (size_t)assets->palettes * PALETTE_COLOURS,
          sizeof(uint16_t));
    field(writer, "vram_start", assets->vram_start);
    field(writer, "vram_end", assets->vram_end);
    field(writer, "first_palette", assets->first_palette);
    field(writer, "palettes", assets->palettes);
    end(writer);
}

static void emit_icon(Writer *writer, const Icon *icon) {
    begin(writer, "Icon", identifier(writer->prefix, "icon"), "icon.png");
    packed(writer, "patterns", icon->patterns);
    bytes_print(&writer->source, "    .colours = {");
    numbers(writer, icon->colours, PALETTE_COLOURS, sizeof(uint16_t));
    end(writer);
}

static void emit_settings(Writer *writer, const char *sheet, const Settings *settings) {
    EACH (animation, settings->animations) {
        begin(writer, "Animation", identifier(sheet, animation->name), animation->place);
        bytes_print(&writer->source, "    .sheet = &%s,\n", sheet);
        array(writer, "frames", animation->frames.data, animation->frames.size, 1);
        field(writer, "length", animation->frames.size);
        field(writer, "ticks", animation->ticks);
        end(writer);
    }
    EACH (recolour, settings->recolours)
        enumerate(writer, constant(sheet, recolour->name), recolour - settings->recolours.items + 1,
                  format("%s:%d", settings->path, recolour->line));
}

static void emit_font(Writer *writer, const ArtSheet *art, const char *sheet) {
    const Font font = font_compile(art);
    bytes_print(&writer->header, "#include \"engine/font_format.h\"\n");
    bytes_print(&writer->source, "\n#include \"engine/font_format.h\"\n");
    begin(writer, "Font", identifier(writer->prefix, art->name), art->picture.image.path);
    bytes_print(&writer->source, "    .sheet = &%s,\n    .glyphs = (const Glyph[]){", sheet);
    for (const Glyph *glyph = font.glyphs; glyph < font.glyphs + font.count; glyph++)
        bytes_print(&writer->source, "\n        {0x%x, %d, %d, %d, %d, %d},", glyph->code,
                    glyph->frame, glyph->left, glyph->advance, glyph->middle, glyph->rise);
    bytes_print(&writer->source, "},\n");
    field(writer, "count", font.count);
    end(writer);
}

static void emit_sheet(Writer *writer, const ArtSheet *art) {
    const Sheet *sheet = &art->sheet;
    const bool is_font = art->settings->font;
    const char *symbol =
        identifier(writer->prefix, is_font ? format("%s sheet", art->name) : art->name);
    begin(writer, "Sheet", symbol, art->picture.image.path);
    bytes_print(&writer->source, "    .pieces = (const Piece[]){");
    for (int i = 0; i < sheet->frames * sheet->pieces_per_frame; i++)
        bytes_print(&writer->source, "\n        {0x%x, %d, %d},", sheet->pieces[i].look,
                    sheet->pieces[i].x, sheet->pieces[i].y);
    bytes_print(&writer->source, "},\n");
    array(writer, "mask", sheet->mask, sheet_mask_words(sheet), sizeof(uint32_t));
    array(writer, "recolours", sheet->recolours, sheet->recolourings + 1, 1);
    field(writer, "width", sheet->width);
    field(writer, "height", sheet->height);
    field(writer, "frames", sheet->frames);
    field(writer, "pieces_per_frame", sheet->pieces_per_frame);
    field(writer, "zoom", sheet->zoom);
    field(writer, "recolourings", sheet->recolourings);
    end(writer);
    emit_settings(writer, symbol, art->settings);
    if (is_font)
        emit_font(writer, art, symbol);
}

static void emit_objects(Writer *writer, const Map *map, size_t number) {
    bytes_print(&writer->source, "\nstatic const MapObject Objects%zu[] = {", number);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++)
        bytes_print(&writer->source, "\n        {%d, %d, %d, %d, %d},", object->x, object->y,
                    object->width, object->height, object->kind);
    bytes_print(&writer->source, "};\n");
}

// Writes a layer's cells, unless another map has the same, and returns their name. Its mixed case
// keeps it apart from the art's own names.
static const char *share_layer(Writer *writer, Packed cells) {
    size_t written = writer->layers.entries.count;
    size_t number = table_add(&writer->layers, cells.bytes, cells.size);
    if (number == written) {
        bytes_print(&writer->source, "\nstatic const uint8_t Layer%zu[] = {", number);
        list(writer, cells.bytes, cells.size, 1);
        bytes_print(&writer->source, "};\n");
    }
    return format("Layer%zu", number);
}

static void emit_map(Writer *writer, const ArtMap *art, size_t number) {
    const Map *map = &art->map;
    if (map->object_count)
        emit_objects(writer, map, number);
    const char *cells[LAYERS];
    for (int i = 0; i < LAYERS; i++)
        cells[i] = map->layers[i].cells.size ? share_layer(writer, map->layers[i].cells) : "0";
    begin(writer, "Map", identifier(writer->prefix, art->name), art->tiled.path);
    for (int i = 0; i < LAYERS; i++) {
        bytes_print(&writer->source, "    .layers[%d].cells.bytes = %s,\n", i, cells[i]);
        field(writer, format("layers[%d].cells.size", i), map->layers[i].cells.size);
        field(writer, format("layers[%d].shape", i), map->layers[i].shape);
    }
    array(writer, "grid.cells", map->grid.cells, grid_bytes(&map->grid), 1);
    field(writer, "grid.columns", map->grid.columns);
    field(writer, "grid.rows", map->grid.rows);
    field(writer, "grid.cell_shift", map->grid.cell_shift);
    field(writer, "grid.bits", map->grid.bits);
    array(writer, "misfits", map->misfits, MISFITS_BYTES, 1);
    if (map->object_count)
        bytes_print(&writer->source, "    .objects = Objects%zu,\n", number);
    field(writer, "object_count", map->object_count);
    field(writer, "width", map->width);
    field(writer, "height", map->height);
    field(writer, "backdrop", map->backdrop);
    field(writer, "empty", map->empty);
    end(writer);
}

static void emit_tileset(Writer *writer, const ArtTileset *art) {
    begin(writer, "Tileset", identifier(writer->prefix, art->name), art->picture.image.path);
    array(writer, "tiles", art->tileset.tiles, art->tileset.count, sizeof(uint16_t));
    field(writer, "count", art->tileset.count);
    end(writer);
}

static void emit_tune(Writer *writer, const ArtTune *tune) {
    begin(writer, "Tune", identifier(writer->prefix, tune->name), tune->path);
    array(writer, "bytes", tune->bytes.data, tune->bytes.size, 1);
    end(writer);
}

static void claim_for_game(Writer *writer) {
    static const char *const NAMES[] = {"start",     "update",     "draw",     "autoplay",
                                        "start any", "update any", "draw any", "autoplay any",
                                        "game",      "state",      "entry"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        claim(writer, identifier(writer->prefix, NAMES[i]), "the game's GAME() line");
}

Emitted emit(const Art *art, const char *name) {
    Writer writer = {.prefix = prefix_of(name)};
    bytes_print(&writer.source, PREAMBLE "#include \"engine/assets.h\"\n");
    bytes_print(&writer.header, PREAMBLE "#pragma once\n\n#include \"engine/assets.h\"\n\n");
    if (art->is_game)
        claim_for_game(&writer);
    emit_assets(&writer, art);
    if (art->icon.patterns.size)
        emit_icon(&writer, &art->icon);
    EACH (sheet, art->sheets)
        emit_sheet(&writer, sheet);
    EACH (map, art->maps)
        emit_map(&writer, map, map - art->maps.items);
    emit_details(&writer, art);
    EACH (tileset, art->tilesets)
        emit_tileset(&writer, tileset);
    EACH (tune, art->tunes)
        emit_tune(&writer, tune);
    for (size_t i = 0; i < art->kinds.names.count; i++)
        enumerate(&writer, constant(writer.prefix, art->kinds.names.items[i]), i + 1,
                  format("%s (a class in Tiled)", art->source));
    EACH (picture, art->kept)
        enumerate(&writer,
                  constant(identifier(writer.prefix, stem_of(picture->image.path)), "palette"),
                  art->assets.first_palette + picture->palette, picture->image.path);
    return (Emitted){writer.source, writer.header};
}
