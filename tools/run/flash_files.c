#include "run/flash_files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hal/flash_map.h"
#include "library/in_memory.h"
#include "run/board.h"

void flash_use_file(FlashModel *flash, const char *path) {
    const FlashChip *chip = flash->chip;
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666); // for as long as the run
    struct stat facts;
    if (file < 0 || fstat(file, &facts) != 0) {
        fail("%s: %s; FLASH= names a file that can be written", path, strerror(errno));
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        fail("%s: another console is using it; give this one another FLASH=", path);
    }
    if (facts.st_size == 0 && write(file, flash->cells, chip->bytes) != (ssize_t)chip->bytes) {
        const int error = errno;
        (void)!ftruncate(file, 0);
        fail("%s: cannot write it: %s", path, strerror(error));
    }
    if (facts.st_size != 0 && facts.st_size != chip->bytes) {
        fail("%s: it has %lld bytes, and this board's %s has %u; give another FLASH=", path,
             (long long)facts.st_size, chip->name, chip->bytes);
    }
    flash->cells = mmap(NULL, chip->bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    // The saves belong to SAVE=, so changes to them stay out of this file.
    const uint32_t saves = flash_saves_start(chip->bytes);
    if (flash->cells == MAP_FAILED ||
        mmap(flash->cells + saves, chip->bytes - saves, PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_FIXED, file, saves) == MAP_FAILED) {
        fail("%s: cannot map it: %s", path, strerror(errno));
    }
}

static MemoryFlasher flasher_of(FlashModel *flash, const char *name) {
    const uint32_t bytes = board_from_options().flash ? flash->chip->bytes : 0;
    return memory_flasher(name, flash->cells,
                          (FlashFacts){bytes, flash->chip->block_bytes, flash->floor});
}

void flash_put_launcher(FlashModel *flash, const Image *image) {
    MemoryFlasher memory = flasher_of(flash, image->cartridge.name);
    memory_put_launcher(&memory, image->ram + IMAGE_BASE);
}

void flash_use_folder(FlashModel *flash, const Image *image, const char *folder) {
    const EmulatorBoard board = board_from_options();
    const Hardware has = board_hardware(&board, 0);
    MemoryFlasher memory = flasher_of(flash, folder);
    // The launcher would copy itself, but that takes it seconds.
    if (memory_put_folder(&memory, folder, &has)) {
        flash_put_launcher(flash, image);
    }
}
