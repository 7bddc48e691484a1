#include "hal/library.h"

#include <string.h>

#include "hal/crc32.h"
#include "hal/flash_write.h"

#ifndef __riscv
__attribute__((weak)) ImageHeader image_in_ram[1];
#endif

typedef struct {
    ImageHeader header;
    uint32_t crc;
} CheckedHeader;

bool library_launcher_is_in_ram(void) {
    return image_in_ram->jump && image_in_ram->magic == IMAGE_MAGIC_LAUNCHER;
}

static bool holds_launcher(bool write) {
    CheckedHeader head = {.header = *image_in_ram};
    head.crc = crc32_of(0, &head.header, sizeof head.header);
    const uint32_t address = flash_floor() + STORED_PROGRAM_OFFSET;
    const uint32_t bytes = head.header.bytes - sizeof head.header;
    const uint32_t crc = crc32_of(0, image_in_ram + 1, bytes);
    return flash_holds(address, &head, sizeof head, write) &&
           flash_holds(address + sizeof head, image_in_ram + 1, bytes, write) &&
           flash_holds(address + sizeof head + bytes, &crc, sizeof crc, write);
}

bool library_copy_launcher(void) {
    if (holds_launcher(false)) {
        return true;
    }
    for (uint32_t at = 0; at < LIBRARY_LAUNCHER_BYTES; at += flash_erase_bytes()) {
        if (!flash_erase(flash_floor() + at) || !flash_await()) {
            return false;
        }
    }
    return holds_launcher(true);
}

bool library_read_entry(uint32_t block, LibraryEntry *entry) {
    flash_await();
    flash_read(&entry->mark, block * FLASH_BLOCK_BYTES, sizeof entry->mark);
    if (entry->mark != library_mark(block)) {
        return false;
    }
    flash_read(entry, block * FLASH_BLOCK_BYTES, sizeof *entry);
    return entry->crc == crc32_of(0, &entry->place, LIBRARY_ENTRY_CHECKED_BYTES);
}

static int find_games(uint8_t blocks[LIBRARY_BLOCKS]) {
    LibraryLabel label;
    LibraryEntry entry;
    if (!hardware_has(FACTS_HAS_FLASH) || !flash_await()) {
        return 0;
    }
    flash_read(&label, flash_floor() + LIBRARY_LAUNCHER_BYTES, sizeof label);
    if (memcmp(label.signature, LIBRARY_SIGNATURE, sizeof label.signature) != 0) {
        return 0;
    }
    memset(blocks, 0, LIBRARY_BLOCKS); // block 0 is always the bitstream's
    for (uint32_t block = 0; block < LIBRARY_BLOCKS; block++) {
        if (library_owns(&label, block) && library_read_entry(block, &entry)) {
            blocks[entry.place % LIBRARY_BLOCKS] = (uint8_t)block;
        }
    }
    int count = 0;
    for (int place = 0; place < LIBRARY_BLOCKS; place++) {
        if (blocks[place]) {
            blocks[count++] = blocks[place];
        }
    }
    return count;
}

int library_list(uint8_t blocks[LIBRARY_BLOCKS]) {
    // After a restart that names a block, this is the copy, or has been compared with it.
    const bool is_copied = reg_read(SYSTEM_BOOT) & SYSTEM_BOOT_BLOCK;
    const int count = library_launcher_is_in_ram() ? find_games(blocks) : 0;
    return count && (is_copied || library_copy_launcher()) ? count : 0;
}
