// The host's library code, the flasher's jobs and the launcher's driver, on a flash chip's pins.
#pragma once

#include "library/in_memory.h"
#include "model/flash.h"
#include "support/test.h"

enum { BASYS3_FLOOR = 0x220000, LAUNCHER_BYTES = 600 };

typedef struct {
    FlashModel flash;
    Flasher flasher;
    bool is_missing;
    uint64_t now;
    unsigned erases, programs;
    void (*on_change)(void); // called as each erase or program begins
} Rig;

extern Rig rig;

// A chip that is blank above its bitstream, with a launcher in RAM.
void rig_fit(const FlashChip *chip, uint32_t floor);
const FlashChip *chip_named(const char *name);
uint8_t *rig_at(uint32_t address);
MemoryFlasher rig_in_memory(void);
// Puts another launcher in RAM.
void rig_configure(unsigned seed);

// A game whose every byte follows from the seed. Each block of its data is mostly blank, and
// differs by `edit` only if it is block `edited`.
typedef struct {
    const char *id;
    unsigned seed;
    uint32_t image_bytes, data_blocks;
    uint32_t edited, edit;
} Recipe;
Cartridge rig_game(Recipe recipe);

// Each opens the library afresh, as a command does. The first two return the bytes sent.
size_t keep(Flasher *flasher, Recipe recipe);
size_t place_data(Flasher *flasher, Recipe recipe);
void remove_game(Flasher *flasher, const char *id);
void agree(Flasher *flasher);

// The ids that the launcher lists, each followed by a space; the host must list the same.
const char *listed(void);
// Whether the game of its id is exactly this one, read as the manual says.
bool is_kept(Recipe recipe);
bool launcher_is_kept(void);

// Runs a statement that must fail, with this in its line.
extern jmp_buf rig_failed;
extern char rig_failure[];
void rig_catch(const char *line);
#define assert_fails(statement, part)                                                              \
    do {                                                                                           \
        fail_hook = rig_catch;                                                                     \
        if (!setjmp(rig_failed)) {                                                                 \
            statement;                                                                             \
            strcpy(rig_failure, "it did not fail");                                                \
        }                                                                                          \
        fail_hook = NULL;                                                                          \
        assert_contains(rig_failure, part);                                                        \
    } while (0)
