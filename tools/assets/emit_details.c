// Writes what else Tiled knows of objects and maps. Each part is reached only through a function or
// a name of its own, so a program that does not ask for it does not hold it.
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <string.h>

#include "assets/names.h"
#include "assets/writer.h"

// Something with properties.
typedef struct {
    const Properties *properties;
    const ArtMap *map;
    size_t number; // among the objects of all the maps
} Holder;

typedef LIST(Holder) Holders;

// Only letters, digits and spaces stand for themselves.
static void string(Bytes *out, const char *text) {
    bytes_add_byte(out, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        bytes_print(out, isascii(*at) && (isalnum(*at) || *at == ' ') ? "%c" : "\\%03o", *at);
    bytes_add_byte(out, '"');
}

static void emit_numbering(Writer *writer, const Art *art) {
    bytes_print(&writer->source, "\nstatic int NumberOf(const MapObject *object) {\n");
    size_t first = 0;
    EACH (map, art->maps) {
        size_t n = map - art->maps.items;
        if (map->map.object_count)
            bytes_print(&writer->source,
                        "    if ((uintptr_t)object - (uintptr_t)Objects%zu < sizeof Objects%zu)\n"
                        "        return object - Objects%zu + %zu;\n",
                        n, n, n, first);
        first += map->map.object_count;
    }
    bytes_print(&writer->source, "    return -1;\n}\n");
}

static void begin_function(Writer *writer, const char *type, const char *name, const char *owner) {
    const char *head =
        format("const %s *%s(const MapObject *object)", type, claim(writer, name, owner));
    bytes_print(&writer->header, "%s;\n", head);
    bytes_print(&writer->source, "\n%s;\n%s {\n", head, head);
}

static void emit_one_details(Bytes *out, const ArtMap *map, const TiledObject *object) {
    MapDetails details = map_details(map, object);
    bytes_print(out, "    {");
    string(out, details.name);
    bytes_print(out, ", ");
    string(out, details.layer);
    bytes_print(out, details.point_count ? ", (const MapPoint[]){" : ", 0");
    for (int i = 0; i < details.point_count; i++)
        bytes_print(out, "{%d, %d}, ", details.points[i].x, details.points[i].y);
    bytes_print(out, "%s, %d, %d, %d, %d, %d, %d},\n", details.point_count ? "}" : "",
                (int)details.tile, details.point_count, details.angle, details.shape,
                details.flip_x, details.flip_y);
}

static void emit_all_details(Writer *writer, const Art *art) {
    bytes_print(&writer->source, "\nstatic const MapDetails Details[] = {\n");
    EACH (map, art->maps)
        EACH (object, map->tiled.objects)
            emit_one_details(&writer->source, map, object);
    bytes_print(&writer->source, "};\n");
    begin_function(writer, "MapDetails", identifier(writer->prefix, "details of"), art->source);
    bytes_print(&writer->source, "    int number = NumberOf(object);\n"
                                 "    return number < 0 ? 0 : &Details[number];\n}\n");
}

static const ArtMap *map_named(const Art *art, const Property *property) {
    const char *path = whole_path(path_beside(property->element->path, property->value));
    EACH (map, art->maps)
        if (strcmp(map->whole_path, path) == 0)
            return map;
    return NULL;
}

// Every name that any of them has. A file is a Map if each that is given is one.
static Properties members_of(const Art *art, Holders holders) {
    Properties members = {0};
    EACH (holder, holders)
        EACH (property, *holder->properties) {
            PropertyType type = property->type;
            if (type == AS_FILE && *property->value && !map_named(art, property))
                type = AS_TEXT;
            Property *member = properties_find(&members, property->name);
            if (!member)
                APPEND(members, (Property){property->name, .type = type});
            else if (member->type != type)
                member->type = MIN(MAX(member->type, type), AS_TEXT);
        }
    return members;
}

static double number_in(const Property *property, double most) {
    if (property->type == AS_BOOL)
        return text_is(property->value, "true") || text_is(property->value, "1");
    double number = *property->value ? xml_real(property->element, "value", 0) : 0;
    if (fabs(number) > most)
        xml_fail(property->element, "the property %s is %g, beyond %g", property->name, number,
                 most);
    return number;
}

static void emit_value(Writer *writer, const Art *art, const Holder *holder,
                       const Property *member) {
    Bytes *out = &writer->source;
    const Property *given = properties_find(holder->properties, member->name);
    int object = given && member->type == AS_OBJECT
                     ? map_object_with_id(holder->map, (long)number_in(given, INT32_MAX))
                     : -1;
    if (member->type == AS_TEXT)
        string(out, given ? composed(given->value) : "");
    else if (!given || !*given->value || (member->type == AS_OBJECT && object < 0))
        bytes_print(out, "0");
    else if (member->type == AS_OBJECT)
        bytes_print(out, "&Objects%td[%d]", holder->map - art->maps.items, object);
    else if (member->type == AS_FILE)
        bytes_print(out, "&%s", identifier(writer->prefix, map_named(art, given)->name));
    else if (member->type == AS_COLOUR)
        bytes_print(out, "0x%03x", pixel_from_rgb(MAX(0, xml_colour(given->element, "value"))));
    else if (member->type == AS_FLOAT)
        bytes_print(out, "%.9g", number_in(given, FLT_MAX));
    else
        bytes_print(out, "%.0f", number_in(given, INT32_MAX));
}

static void emit_values(Writer *writer, const Art *art, const Holder *holder, Properties members) {
    bytes_print(&writer->source, "{");
    EACH (member, members) {
        emit_value(writer, art, holder, member);
        bytes_print(&writer->source, ", ");
    }
    bytes_print(&writer->source, "};\n");
}

// Declares the struct for my_door_properties, and returns its name: MyDoorProperties.
static const char *emit_type(Writer *writer, const char *symbol, Properties members,
                             const char *owner) {
    static const char *const TYPES[] = {"_Bool ",           "int ",      "float ",
                                        "const char *",     "uint16_t ", "const Map *",
                                        "const MapObject *"};
    Bytes name = {0}, type = {0};
    for (const char *at = symbol; *at; at++)
        if (*at != '_')
            bytes_add_byte(&name, at == symbol || at[-1] == '_' ? toupper(*at) : *at);
    bytes_print(&type, "\ntypedef struct {\n");
    EACH (member, members)
        bytes_print(&type, "    %s%s;\n", TYPES[member->type], member->name);
    bytes_print(&type, "} %s;\n", claim(writer, (char *)name.data, owner));
    bytes_add(&writer->header, type.data, type.size);
    bytes_add(&writer->source, type.data, type.size);
    return (char *)name.data;
}

static void emit_class(Writer *writer, const Art *art, const char *class, Holders holders) {
    Properties members = members_of(art, holders);
    if (!members.count)
        return;
    const char *symbol = identifier(identifier(writer->prefix, class), "properties");
    const char *owner = format("%s (the class %s in Tiled)", art->source, class);
    const char *type = emit_type(writer, symbol, members, owner);
    begin_function(writer, type, symbol, owner);
    bytes_print(&writer->source, "    switch (NumberOf(object)) {\n");
    EACH (holder, holders) {
        bytes_print(&writer->source,
                    "    case %zu: {\n        static const %s it = ", holder->number, type);
        emit_values(writer, art, holder, members);
        bytes_print(&writer->source, "        return &it;\n    }\n");
    }
    bytes_print(&writer->source, "    }\n    return 0;\n}\n");
}

static void emit_map_properties(Writer *writer, const Art *art, const ArtMap *map) {
    Holder holder = {&map->tiled.properties, .map = map};
    Properties members = members_of(art, (Holders){&holder, 1});
    const char *symbol = identifier(identifier(writer->prefix, map->name), "map properties");
    const char *type = emit_type(writer, symbol, members, map->tiled.path);
    bytes_print(&writer->header, "extern const %s %s;\n", type,
                claim(writer, symbol, map->tiled.path));
    bytes_print(&writer->source, "const %s %s = ", type, symbol);
    emit_values(writer, art, &holder, members);
}

void emit_details(Writer *writer, const Art *art) {
    Holders of_kind[UINT8_MAX + 1] = {0};
    int classless = kinds_number(&art->kinds, "object");
    size_t count = 0;
    EACH (map, art->maps) {
        for (int i = 0; i < map->map.object_count; i++) {
            int kind = map->map.objects[i].kind ? map->map.objects[i].kind : classless;
            APPEND(of_kind[kind], (Holder){&map->tiled.objects.items[i].properties, map, count++});
        }
        if (map->tiled.properties.count)
            emit_map_properties(writer, art, map);
    }
    if (!count)
        return;
    emit_numbering(writer, art);
    emit_all_details(writer, art);
    for (size_t kind = 0; kind <= art->kinds.names.count; kind++)
        emit_class(writer, art, kind ? art->kinds.names.items[kind - 1] : "object", of_kind[kind]);
}
