// The custom properties of Tiled's objects and maps.
#pragma once

#include "assets/maps/xml.h"

// A number of one type widens to the later ones, and any other mixture is text.
typedef enum { AS_BOOL, AS_INT, AS_FLOAT, AS_TEXT, AS_COLOUR, AS_FILE, AS_OBJECT } PropertyType;

typedef struct {
    const char *name; // as a member of a C struct
    PropertyType type;
    const char *value;
    const Xml *element;
} Property;

typedef LIST(Property) Properties;

// The Tiled project in the map's folder or just above it, which holds the classes' defaults; or
// NULL.
const Xml *properties_project(const char *map_path);
// Each adds to the list, or replaces those of the same names.
void properties_add_defaults(Properties *list, const Xml *project, const char *class);
void properties_add(Properties *list, const Xml *project, const Xml *element);
Property *properties_find(const Properties *list, const char *name);
