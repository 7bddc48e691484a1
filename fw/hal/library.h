// The console's side of the library: finding the kept games, starting one, and coming back. The
// calls that use the flash wait for it.
#pragma once

#include "hal/library_format.h"

// At IMAGE_BASE. A build for the host has none, unless a test gives it one.
extern ImageHeader image_in_ram[];

// For the launcher: gives the block of each kept game, in order, and returns how many there are.
// That is none unless the flash has, or takes, a copy of this launcher for them to return to.
int library_list(uint8_t blocks[LIBRARY_BLOCKS]);

// False unless a whole entry is in that block.
bool library_read_entry(uint32_t block, LibraryEntry *entry);

// Whether the image in RAM is a whole launcher.
bool library_launcher_is_in_ram(void);

// Makes the flash's copy of the launcher the same as the image in RAM. It takes seconds if they
// differ. The flash must have the label.
bool library_copy_launcher(void);

// Restarts the console with SYSTEM_BOOT's LOAD and BLOCK as given.
static inline void library_restart(uint32_t fields) {
    reg_write(SYSTEM_BOOT, TO_FIELD(SYSTEM_BOOT_KEY, SYSTEM_RESTART_KEY) | fields);
#ifdef __riscv
    cpu_halt();
#endif
}

// Whether this program has come from the library, so that a restart brings the launcher.
static inline bool library_started_this(void) {
    return image_in_ram->magic == IMAGE_MAGIC_KEPT;
}
