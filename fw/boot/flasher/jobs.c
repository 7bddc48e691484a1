#include "boot/flasher/jobs.h"

#include "hal/crc32.h"
#include "hal/flash_map.h"
#include "hal/flash_write.h"
#include "hal/library.h"
#include "hal/save_areas.h"

enum { PIECE_BYTES = 512 };

uint32_t flasher_crc(uint32_t sum, const void *data, size_t bytes) {
    static uint32_t table[256];
    for (uint32_t byte = 0; !table[255]; byte++) {
        table[byte] = crc32_shift(byte, 8);
    }
    sum = ~sum;
    for (const uint8_t *byte = data, *end = byte + bytes; byte < end; byte++) {
        sum = sum >> 8 ^ table[(sum ^ *byte) & 0xff];
    }
    return ~sum;
}

static uint32_t sum_of(uint32_t address, uint32_t bytes) {
    static uint8_t piece[PIECE_BYTES];
    uint32_t sum = 0;
    for (uint32_t done = 0; done < bytes; done += PIECE_BYTES) {
        const uint32_t size = bytes - done < PIECE_BYTES ? bytes - done : PIECE_BYTES;
        flash_read(piece, address + done, size);
        sum = flasher_crc(sum, piece, size);
    }
    return sum;
}

static void read_ranges(const FlasherRequest *request, void *data) {
    for (uint32_t i = 0; i < request->count; i++) {
        const uint32_t address = request->address + i * request->stride;
        if (request->job == FLASHER_SUM) {
            ((uint32_t *)data)[i] = sum_of(address, request->bytes);
        } else {
            flash_read((uint8_t *)data + i * request->bytes, address, request->bytes);
        }
    }
}

// The driver guards the bitstream, and this the saves, whatever the host asks.
static bool is_below_saves(const FlasherRequest *request) {
    const uint32_t end = flash_saves_start(flash_bytes());
    return request->address < end && request->bytes <= end - request->address;
}

bool flasher_do(const FlasherRequest *request, void *data) {
    const bool has_flash = hardware_has(FACTS_HAS_FLASH) && flash_await();
    switch (request->job) {
    case FLASHER_DESCRIBE:
        *(FlashFacts *)data =
            (FlashFacts){has_flash ? flash_bytes() : 0, flash_erase_bytes(), flash_floor()};
        return true;
    case FLASHER_READ:
    case FLASHER_SUM:
        read_ranges(request, data);
        return has_flash;
    case FLASHER_ERASE:
        return is_below_saves(request) && flash_erase(request->address) && flash_await();
    case FLASHER_WRITE:
        return is_below_saves(request) && flash_holds(request->address, data, request->bytes, true);
    case FLASHER_COPY_LAUNCHER:
        return library_launcher_is_in_ram() && library_copy_launcher();
    case FLASHER_CHECK_SAVES:
        return !save_areas_are_foreign();
    case FLASHER_TAKE_SAVES:
        return save_areas_take_over();
    default:
        return request->job == FLASHER_RESTART;
    }
}
