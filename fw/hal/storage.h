// The memory that keeps high scores: two areas of small blocks, and no way to reach anything else.
// storage_flash.c or eeprom.c implements it, as the board chooses. No call waits for the chip.
#pragma once

#include <stdbool.h>

#if !defined(__riscv) && !defined(STORAGE_EEPROM) && !defined(STORAGE_NONE)
#define STORAGE_FLASH 1 // the desktop console has the flash model
#endif

#if defined(STORAGE_FLASH) || defined(STORAGE_EEPROM)
#define STORAGE_FITTED true
#else
#define STORAGE_FITTED false
#endif

// An area or block number past these wraps round.
enum { STORAGE_AREAS = 2, STORAGE_BLOCKS = 64, STORAGE_BLOCK_BYTES = 32 };

// False while the chip is busy, and always if it is missing. The calls below need it true.
bool storage_ready(void);

// False if the chip is seen not to answer.
bool storage_read(unsigned area, unsigned block, void *data);

// These two only start the work, and only reading back shows that it was done. After an area is
// erased its contents are undefined, and each of its blocks may be written once.
void storage_erase(unsigned area);
void storage_write(unsigned area, unsigned block, const void *data);
