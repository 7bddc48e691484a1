// What the parts of the emitter share.
#pragma once

#include "assets/art.h"

typedef struct {
    Bytes source, header;
    const char *prefix;
    Table names;
    LIST(const char *) owners; // the file that each name came from
    Table data;                // the arrays written so far by emit_data()
    const char *tiles;         // the name of the streamed maps' patterns, once they are written
} Writer;

// Returns the name, unless it is taken.
const char *claim(Writer *writer, const char *name, const char *owner);
// Writes an array of bytes, unless one is the same, and returns its name; "0" if there are none.
const char *emit_data(Writer *writer, const void *bytes, size_t size, bool in_cart);

// For art with sources: what they share, which comes first; and each one, whose name is returned.
void emit_shared_sources(Writer *writer, const Art *art);
const char *emit_sheet_source(Writer *writer, const Art *art, const ArtSheet *sheet);
const char *emit_map_source(Writer *writer, const Art *art, const ArtMap *map);
// The symbol of a set's Assets.
const char *set_symbol(const Writer *writer, const Art *art, size_t set);
// As an initialiser.
void emit_pieces(Writer *writer, const Piece *pieces, const Sheet *sheet);

void emit_sound(Writer *writer, const ArtSound *sound);

// Writes the details and the properties of the maps' objects, after the maps themselves, whose
// objects are in the arrays Objects0, Objects1 and so on.
void emit_details(Writer *writer, const Art *art);
