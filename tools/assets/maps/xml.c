// An XML file as a tree, read by expat.
#include "assets/maps/xml.h"

#include <expat.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/notes.h"
#include "assets/pictures/image.h"

enum { DEEPEST = 64, LONGEST_MESSAGE = 1024 };

typedef struct {
    XML_Parser parser;
    Xml *open;
    int depth;
} Builder;

Xml *xml_add(Xml *parent, const char *name, int line) {
    Xml *element = allocate(1, sizeof(Xml));
    *element = (Xml){parent->path, line, format("%s", name), .parent = parent};
    *(parent->last ? &parent->last->next : &parent->first) = element;
    return parent->last = element;
}

static void on_start(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    Xml *element = xml_add(builder->open, name, (int)XML_GetCurrentLineNumber(builder->parser));
    if (++builder->depth > DEEPEST)
        xml_fail(element, "elements are nested over %d deep; use fewer group layers", DEEPEST);
    for (; *attributes; attributes++)
        APPEND(element->attributes, format("%s", *attributes));
    builder->open = element;
}

static void on_end(void *context, const char *name) {
    (void)name;
    Builder *builder = context;
    builder->open = builder->open->parent;
    builder->depth--;
}

static void on_text(void *context, const char *text, int length) {
    Builder *builder = context;
    bytes_add(&builder->open->text, text, length);
}

Xml *xml_read(const char *path, const char *root) {
    Bytes file = read_art(path);
    Xml *document = allocate(1, sizeof(Xml));
    document->path = path;
    Builder builder = {XML_ParserCreate(NULL), document, 0};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    if (XML_Parse(builder.parser, (char *)file.data, (int)file.size, true) != XML_STATUS_OK)
        fail("%s:%lu: this is not sound XML (%s); save it from Tiled as TMX, TSX or TX", path,
             XML_GetCurrentLineNumber(builder.parser),
             XML_ErrorString(XML_GetErrorCode(builder.parser)));
    XML_ParserFree(builder.parser);
    free(file.data);
    if (!xml_is(document->first, root))
        xml_fail(document->first, "this is not a Tiled %s; it begins with <%.40s>", root,
                 document->first->name);
    return document->first;
}

void xml_fail(const Xml *element, const char *pattern, ...) {
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(message, sizeof message, pattern, arguments);
    va_end(arguments);
    fail("%s%s: %s", element->path, element->line ? format(":%d", element->line) : "", message);
}

bool xml_is(const Xml *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const Xml *xml_child(const Xml *element, const char *name) {
    for (; element; element = element->defaults)
        for (const Xml *child = element->first; child; child = child->next)
            if (xml_is(child, name))
                return child;
    return NULL;
}

const char *xml_text(const Xml *element, const char *name, const char *otherwise) {
    for (; element; element = element->defaults)
        for (size_t i = 0; i < element->attributes.count; i += 2)
            if (strcmp(element->attributes.items[i], name) == 0)
                return element->attributes.items[i + 1];
    return otherwise;
}

double xml_real(const Xml *element, const char *name, double otherwise) {
    const char *text = xml_text(element, name, NULL);
    if (!text)
        return otherwise;
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text || *end || !isfinite(number))
        xml_fail(element, "the %s's %s must be a number, not '%.40s'", element->name, name, text);
    return number;
}

long xml_whole(const Xml *element, const char *name, long least, long most) {
    double number = xml_real(element, name, 0);
    if (number < (double)least || number > (double)most || number != floor(number))
        xml_fail(element, "the %s's %s is %.40s; it must be a whole number from %ld to %ld",
                 element->name, name, xml_text(element, name, "missing"), least, most);
    return (long)number;
}

int xml_pixels(const Xml *element, const char *name, int farthest) {
    double number = floor(xml_real(element, name, 0) + 0.5);
    if (fabs(number) > farthest)
        xml_fail(element, "the %s's %s is %g; it must be from -%d to %d", element->name, name,
                 number, farthest, farthest);
    return (int)number;
}

long xml_colour(const Xml *element, const char *name) {
    const char *text = xml_text(element, name, NULL);
    if (!text)
        return -1;
    const char *digits = text + (*text == '#');
    if (strlen(digits) == strlen("AARRGGBB"))
        digits += strlen("AA");
    long rgb = rgb_from_hex(digits, strlen(digits));
    if (rgb < 0)
        xml_fail(element, "the %s's %s must be a colour such as #3366ff, not '%.40s'",
                 element->name, name, text);
    return rgb;
}
