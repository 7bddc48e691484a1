#include "library/in_memory.h"

#include <dirent.h>
#include <errno.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

#include "common/file.h"

static bool ask(Flasher *flasher, FlasherRequest request, void *data) {
    const MemoryFlasher *memory = (MemoryFlasher *)flasher;
    const uint32_t size = memory->flash.bytes;
    uint8_t *bytes = data, *at = memory->chip + request.address % (size ? size : 1);
    // A damaged entry may name any address, and a chip would wrap round.
    const bool is_inside = request.bytes <= (size_t)(memory->chip + size - at);
    for (uint32_t i = 0; i < request.count; i++, at += request.stride) {
        if (request.job == FLASHER_SUM) {
            ((uint32_t *)data)[i] = is_inside ? (uint32_t)crc32(0, at, request.bytes) : 0;
        } else {
            memcpy(bytes + (size_t)i * request.bytes, is_inside ? at : memory->chip, request.bytes);
        }
    }
    if (request.job == FLASHER_DESCRIBE) {
        memcpy(data, &memory->flash, sizeof memory->flash);
    } else if (request.job == FLASHER_ERASE) {
        memset(at, 0xff, memory->flash.erase_bytes);
    }
    for (uint32_t i = 0; i < flasher_bytes_sent(&request); i++) {
        at[i] &= bytes[i];
    }
    return request.job != FLASHER_COPY_LAUNCHER;
}

MemoryFlasher memory_flasher(const char *name, uint8_t *chip, FlashFacts flash) {
    return (MemoryFlasher){{.name = name, .ask = ask}, flash, chip};
}

void memory_put_launcher(MemoryFlasher *memory, const uint8_t *image) {
    Library *library = library_open(&memory->flasher);
    library_keep_launcher(library, image);
    free(library);
}

static jmp_buf next_file;

static void leave_out(const char *line) {
    fprintf(stderr, "left out of the library: %s\n", line);
    longjmp(next_file, 1);
}

static void put_file(MemoryFlasher *memory, const char *path, const Hardware *has) {
    const Cartridge cartridge = cartridge_parse(path, file_read(path));
    const char *refusal = cartridge_refusal(&cartridge.header.needs, has);
    if (refusal) {
        fail("%s: %s", path, refusal);
    }
    if (image_is_launcher(cartridge.image)) {
        fail("%s: it is a launcher, and not a game", path);
    }
    Library *library = library_open(&memory->flasher);
    library_keep(library, &cartridge);
    free(library);
    free(cartridge.file.data);
}

static bool try_file(MemoryFlasher *memory, const char *path, const Hardware *has) {
    void (*const hook)(const char *) = fail_hook;
    if (setjmp(next_file)) {
        fail_hook = hook;
        return false;
    }
    fail_hook = leave_out;
    put_file(memory, path, has);
    fail_hook = hook;
    return true;
}

static int is_cartridge(const struct dirent *file) {
    const char *ending = strrchr(file->d_name, '.');
    return file->d_name[0] != '.' && ending && strcasecmp(ending, ".rvc") == 0;
}

unsigned memory_put_folder(MemoryFlasher *memory, const char *folder, const Hardware *has) {
    struct dirent **files;
    const int count = scandir(folder, &files, is_cartridge, alphasort);
    if (count < 0) {
        fail("%s: %s; LIBRARY= names a folder of cartridges", folder, strerror(errno));
    }
    unsigned kept = 0;
    for (int i = 0; i < count; i++) {
        char *path = format("%s/%s", folder, files[i]->d_name);
        kept += try_file(memory, path, has);
        free(path);
        free(files[i]);
    }
    free((void *)files);
    return kept;
}
