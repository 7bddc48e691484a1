// What library.c and keep.c share: the flash, a sector at a time.
#pragma once

#include "library/library.h"

uint32_t sector_address(const Library *library, unsigned sector);
unsigned sector_block(const Library *library, unsigned sector);
// How many sectors hold so many bytes.
unsigned sectors_for(const Library *library, size_t bytes);
// The same for the entry of a game whose image has so many, with its program.
unsigned sectors_for_entry(const Library *library, size_t image_bytes);

// For free(): `size` blank bytes that begin with these.
uint8_t *on_blank(size_t size, const void *start, size_t bytes);

// Asks a job that must not fail.
void sectors_ask(Library *library, FlasherRequest request, void *data);

// Makes sure that each wanted sector has its sum, in as few requests as can be.
void sectors_sum(Library *library, const bool wanted[LIBRARY_BLOCKS]);
bool sector_holds(Library *library, unsigned sector, const uint8_t *bytes);
bool sector_is_blank(Library *library, unsigned sector);

// Writes the label if there is none. Unless the user `agrees`, its place must be blank.
void sectors_label(Library *library, bool agrees);
// Records in the label that the wanted sectors are ours.
void sectors_claim(Library *library, const bool wanted[LIBRARY_BLOCKS]);

// Gives each sector its contents, unless they are NULL. A usable one that is not ours must be
// blank.
void sectors_write(Library *library, const uint8_t *const contents[LIBRARY_BLOCKS]);

// Writes the first word of a sector, which makes or unmakes an entry.
void sector_mark(Library *library, unsigned sector, uint32_t mark);

// Makes the list of games agree with the sectors.
void library_find_games(Library *library);
// Removes the entries with this id, which may be NULL, and any that are outdated.
void library_forget(Library *library, const char *id);
