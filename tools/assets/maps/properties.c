// The custom properties of Tiled's objects and maps. A class among them is flattened: the member
// `x` of `speed` is `speed_x`.
#include "assets/maps/properties.h"

#include <ctype.h>
#include <string.h>

#include "assets/maps/tiled_json.h"
#include "assets/names.h"
#include "common/text.h"

enum { FOLDERS_UP = 2, DEEPEST = 8, MOST_PROPERTIES = 1024 };

// C's own words, and the lower-case macros of its headers.
static const char TAKEN[] =
    " alignas alignof asm auto bool break case char complex const constexpr continue default do "
    "double"
    " else enum errno extern false float for goto if inline int linux long main noreturn nullptr"
    " register restrict return short signed sizeof static static_assert stderr stdin stdout struct"
    " switch thread_local true typedef typeof union unix unsigned void volatile while ";

typedef struct {
    Properties *list;
    const Xml *project;
    int steps;
} Gatherer;

const Xml *properties_project(const char *map_path) {
    const char *pattern = "*.tiled-project";
    for (int up = 0; up <= FOLDERS_UP; up++, pattern = format("../%s", pattern)) {
        Paths found = paths_like(path_beside(map_path, pattern));
        if (found.count)
            return tiled_file(found.items[0], "project");
    }
    return NULL;
}

Property *properties_find(const Properties *list, const char *name) {
    EACH (property, *list)
        if (strcmp(property->name, name) == 0)
            return property;
    return NULL;
}

static const char *member_name(const char *name) {
    if (!isalpha((unsigned char)*name))
        return format("p%s", name);
    return text_is_among(name, TAKEN) ? format("%s_", name) : name;
}

static PropertyType type_called(const char *name) {
    static const char *const NAMES[] = {"bool",  "int",  "float", "string",
                                        "color", "file", "object"};
    for (PropertyType type = AS_BOOL; type <= AS_OBJECT; type++)
        if (strcmp(name, NAMES[type]) == 0)
            return type;
    return AS_TEXT;
}

static const Xml *class_called(const Xml *project, const char *name) {
    name = identifier(NULL, name);
    for (const Xml *type = project ? project->first : NULL; type; type = type->next)
        if (xml_is(type, "propertyType") &&
            strcmp(identifier(NULL, xml_text(type, "name", "")), name) == 0)
            return type;
    return NULL;
}

static void put(Properties *list, const char *name, const char *type, const Xml *element) {
    const char *text = element->text.size ? (char *)element->text.data : "";
    Property property = {name, type_called(type), xml_text(element, "value", text), element};
    Property *known = properties_find(list, name);
    if (known && xml_text(element, "guess", NULL))
        property.type = known->type;
    if (known)
        *known = property;
    else
        APPEND(*list, property);
}

static void gather(Gatherer *gatherer, const Xml *holder, const char *prefix, int depth) {
    const Xml *properties = xml_child(holder, "properties");
    for (const Xml *element = properties ? properties->first : NULL; element;
         element = element->next) {
        if (depth > DEEPEST || ++gatherer->steps > MOST_PROPERTIES)
            xml_fail(element, "there can be %d properties, in classes %d deep; use fewer",
                     MOST_PROPERTIES, DEEPEST);
        const char *name = identifier(prefix, xml_text(element, "name", ""));
        const char *type = xml_text(element, "type", xml_text(element, "guess", "string"));
        if (strcmp(type, "class") != 0) {
            put(gatherer->list, member_name(name), type, element);
            continue;
        }
        gather(gatherer, class_called(gatherer->project, xml_text(element, "propertytype", "")),
               name, depth + 1);
        gather(gatherer, element, name, depth + 1);
    }
}

void properties_add(Properties *list, const Xml *project, const Xml *element) {
    gather(&(Gatherer){list, .project = project}, element, NULL, 0);
}

void properties_add_defaults(Properties *list, const Xml *project, const char *class) {
    properties_add(list, project, class_called(project, class));
}
