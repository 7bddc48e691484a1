// What the parts of the emitter share.
#pragma once

#include "assets/art.h"

typedef struct {
    Bytes source, header;
    const char *prefix;
    Table names;
    LIST(const char *) owners; // the file that each name came from
    Table layers;              // the packed map layers written so far
} Writer;

// Returns the name, unless it is taken.
const char *claim(Writer *writer, const char *name, const char *owner);
// Writes the details and the properties of the maps' objects, after the maps themselves, whose
// objects are in the arrays Objects0, Objects1 and so on.
void emit_details(Writer *writer, const Art *art);
