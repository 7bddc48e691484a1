// A board's library as the host sees it and changes it. Every decision is made here, and the flash
// is reached through the flasher's requests. What cannot be done ends the program with the reason.
#pragma once

#include "boot/flasher/protocol.h"
#include "cart/cartridge.h"
#include "hal/library_format.h"

#define LIBRARY_AGREE "OVERWRITE=1 agrees, once and for all, to erase it"

// Something that does as the flasher would: the one on a board, or a stand-in.
typedef struct Flasher {
    const char *name; // for messages
    // `data` has what goes with the request, or takes the answer. False if the job failed.
    bool (*ask)(struct Flasher *flasher, FlasherRequest request, void *data);
    void (*progress)(size_t done, size_t total); // of the bytes to write; it may be NULL
} Flasher;

// As much of the start of a block as is read to list it: a LibraryEntry as far as its title.
enum { LIBRARY_GLIMPSE_BYTES = offsetof(LibraryEntry, cartridge.help) };

// What one erase clears: one of the flash's blocks, or two on some chips.
typedef struct {
    bool usable;                            // it is in the part that is for games
    bool ours;                              // as the label says
    uint8_t glimpse[LIBRARY_GLIMPSE_BYTES]; // if it is ours
    bool summed;
    uint32_t sum;
} Sector;

typedef struct {
    unsigned sector, place;
    char id[sizeof((CartHeader *)0)->id], title[sizeof((CartHeader *)0)->title];
    bool outdated;             // its replacement is there too, as after a power cut
    bool uses[LIBRARY_BLOCKS]; // by sector
} KeptGame;

typedef struct {
    Flasher *flasher;
    FlashFacts flash;
    bool has_label;
    LibraryLabel label;
    Sector sectors[LIBRARY_BLOCKS];
    KeptGame games[LIBRARY_BLOCKS]; // in the launcher's order
    unsigned game_count;
    size_t bytes_written; // of games, since it was opened
} Library;

// Reads what is there, and changes nothing. The result is for free().
Library *library_open(Flasher *flasher);

// The user's agreement that the library, now and later, and the saves may overwrite anything in
// their parts of the flash.
void library_agree(Library *library);

// NULL if there is none with that id.
const KeptGame *library_find(const Library *library, const char *id);
void library_remove(Library *library, const char *id);

// For free(): a table of the games, and the room that is left.
char *library_table(const Library *library);

bool image_is_launcher(const uint8_t *image);

// Whether the flash has a whole launcher for a kept game to return to.
bool library_has_launcher(Library *library);

// Both of these fill in the cartridge's table, write only what the flash lacks, and change no other
// game (keep.c). The first is for a game that is sent to RAM; the second returns the entry's block.
void library_place_data(Library *library, const Cartridge *cartridge);
unsigned library_keep(Library *library, const Cartridge *cartridge);

// Makes an image the flash's launcher, and returns its block.
unsigned library_keep_launcher(Library *library, const uint8_t *image);
