// Reads a file that may be in RAM or in the cartridge.
#include "engine/rom_file.h"

#include "hal/cart.h"

size_t rom_file_read(const RomFile *file, size_t offset, void *to, size_t bytes) {
    if (offset >= file->size) {
        return 0;
    }
    const size_t copied = bytes < file->size - offset ? bytes : file->size - offset;
    cart_read(to, file->bytes + offset, copied);
    return copied;
}
