// What RAM holds at power-up, from the boot ROM and a program's ELF file, and the names in it.
#pragma once

#include <stddef.h>
#include <stdint.h>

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
    uint32_t static_end;        // where the program's variables end, or 0 if it does not say
    uint32_t games, games_end;  // the pointers to its Games
} Image;

// RAM that neither file fills is junk from the seed, or zero if that is 0.
Image image_load(const char *rom_path, const char *elf_path, uint32_t ram_bytes, unsigned seed);
void image_free(Image *image);
void image_write_hex(const Image *image, const char *path);
// An index into `functions`, for any address.
uint32_t image_function_at(const Image *image, uint32_t address);
