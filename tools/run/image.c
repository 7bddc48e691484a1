// Fills RAM from the boot ROM's file and from a cartridge. elf.c reads the other kind of program.
#include "run/image.h"

#include <stdlib.h>
#include <string.h>

#include "boot/protocol.h"
#include "common/file.h"

void image_add_function(Image *image, const char *name, uint64_t address, uint64_t size) {
    image->functions = reallocate(image->functions, (image->function_count + 1) * sizeof(Function));
    for (uint64_t at = address; at < address + size && at < image->ram_bytes; at += 4) {
        image->function_of_word[at / 4] = image->function_count;
    }
    image->functions[image->function_count++] = (Function){format("%s", name), (uint32_t)address};
}

Image image_blank(uint32_t ram_bytes, unsigned seed) {
    Image image = {.ram = allocate(ram_bytes, 1),
                   .ram_bytes = ram_bytes,
                   .function_of_word = allocate(ram_bytes / 4, sizeof(uint32_t))};
    for (unsigned at = 0, random = seed; seed && at < ram_bytes; at++) {
        image.ram[at] = (uint8_t)rand_r(&random);
    }
    image_add_function(&image, "(unnamed code)", 0, 0);
    image_add_function(&image, "(boot ROM)", RAM_BASE, RAM_BOOT_BYTES);
    return image;
}

void image_add_rom(Image *image, const char *path) {
    Bytes rom = file_read(path);
    memcpy(image->ram, rom.data, rom.size < RAM_BOOT_BYTES ? rom.size : RAM_BOOT_BYTES);
    free(rom.data);
}

void image_add_cartridge(Image *image, const char *path) {
    Cartridge *cartridge = &image->cartridge;
    *cartridge = cartridge_parse(path, file_read(path));
    if (cartridge->header.needs.ram_bytes <= image->ram_bytes) {
        cartridge->image =
            memcpy(image->ram + IMAGE_BASE, cartridge->image, cartridge->header.image.bytes);
    }
}

void image_free(Image *image) {
    for (size_t i = 0; i < image->function_count; i++) {
        free(image->functions[i].name);
    }
    free(image->functions);
    free(image->function_of_word);
    free(image->ram);
    free(image->cartridge.file.data);
}

uint32_t image_function_at(const Image *image, uint32_t address) {
    return address < image->ram_bytes ? image->function_of_word[address / 4] : IMAGE_UNNAMED;
}
