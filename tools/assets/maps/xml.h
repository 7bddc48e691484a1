// An XML file as a tree, with attributes read as checked values.
#pragma once

#include <stdbool.h>

#include "assets/list.h"
#include "common/bytes.h"

typedef struct Xml Xml;
struct Xml {
    const char *path;
    int line; // or 0 if that is not known
    char *name;
    LIST(const char *) attributes; // a name, its value, and so on
    Bytes text;
    Xml *parent, *first, *last, *next;
    const Xml *defaults; // an element that supplies the attributes and children that this one lacks
};

// Fails unless the outermost element is called `root`.
Xml *xml_read(const char *path, const char *root);
Xml *xml_add(Xml *parent, const char *name, int line);
// Fails with "PATH:LINE: " and the message.
_Noreturn void xml_fail(const Xml *element, const char *pattern, ...) PRINTF_LIKE(2);

bool xml_is(const Xml *element, const char *name);
// The first child of that name, or NULL.
const Xml *xml_child(const Xml *element, const char *name);

// An attribute, or `otherwise` if it or the element is missing.
const char *xml_text(const Xml *element, const char *name, const char *otherwise);
double xml_real(const Xml *element, const char *name, double otherwise);
// A missing one reads as 0, and so is an error unless that is in range.
long xml_whole(const Xml *element, const char *name, long least, long most);
// A distance, to the nearest pixel; 0 if it is missing.
int xml_pixels(const Xml *element, const char *name, int farthest);
// A colour, [#][AA]RRGGBB, as 0xRRGGBB; -1 if it is missing.
long xml_colour(const Xml *element, const char *name);
