// What RAM holds at power-up, from the boot ROM and a cartridge or an ELF file, and the names in
// it.
#pragma once

#include "cart/cartridge.h"

enum { IMAGE_MOST_RAM_BYTES = 1 << 24 };
enum { IMAGE_UNNAMED, IMAGE_BOOT_ROM }; // the first two functions

typedef struct {
    char *name;
    uint32_t address;
} Function;

typedef struct {
    uint8_t *ram;
    uint32_t ram_bytes;
    Function *functions;
    size_t function_count;
    uint32_t *function_of_word; // for each word of RAM, an index into `functions`
    uint32_t games, games_end;  // the pointers to its Games
    // Its image is the one in `ram`. An ELF file gives only the needs, the data and the table.
    Cartridge cartridge;
} Image;

// RAM is junk from the seed, or zero if that is 0.
Image image_blank(uint32_t ram_bytes, unsigned seed);
void image_add_rom(Image *image, const char *path);
// A program that needs more RAM than there is stays out of it, for slot_admit() to refuse.
void image_add_cartridge(Image *image, const char *path);
void image_add_elf(Image *image, const char *path);
void image_add_function(Image *image, const char *name, uint64_t address, uint64_t size);

void image_free(Image *image);
// An index into `functions`, for any address.
uint32_t image_function_at(const Image *image, uint32_t address);
