// Makes cartridges from the fixture, and catches the reader's refusals.
#include "specimen.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cart/slot.h"
#include "common/file.h"

const EmulatorBoard BASYS3 = {.ram_bytes = 131072, .flash = true, .flash_floor = 0x220000};

static jmp_buf refused;
static char reason[512];

void specimen_resize(Bytes *file, size_t size) {
    uint8_t *data = size ? calloc(size, 1) : NULL;
    if (size && file->size) {
        memcpy(data, file->data, size < file->size ? size : file->size);
    }
    free(file->data);
    *file = (Bytes){data, size, size};
}

Bytes specimen(void) {
    Bytes file = file_read(SPECIMEN_PATH);
    specimen_resize(&file, file.size);
    return file;
}

void specimen_seal(Bytes file) {
    if (file.size < sizeof(CartHeader)) {
        return;
    }
    CartHeader *header = (CartHeader *)file.data;
    const uint8_t *image = file.data + sizeof *header;
    if (sizeof *header + header->image.bytes + header->data.bytes <= file.size) {
        header->image.crc = crc32(0, image, header->image.bytes);
        header->data.crc = crc32(0, image + header->image.bytes, header->data.bytes);
    }
    header->crc = crc32(0, file.data, offsetof(CartHeader, crc));
}

static void catch_refusal(const char *line) {
    snprintf(reason, sizeof reason, "%s", line);
    longjmp(refused, 1);
}

const char *specimen_refusal(Bytes file, const EmulatorBoard *board) {
    static FlashModel flash;
    fail_hook = catch_refusal;
    if (setjmp(refused)) {
        return reason;
    }
    const Cartridge cartridge = cartridge_parse("game.rvc", file);
    slot_admit(&cartridge, board);
    slot_fit_flash(&flash, board, &cartridge);
    return NULL;
}
