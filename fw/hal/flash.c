// Storage in the SPI flash that also holds the bitstream. It uses only commands that all chips
// have.
#include "hal/storage.h"

#ifdef STORAGE_FLASH

#include <stddef.h>

#include "hal/clock.h"
#include "hal/pins.h"
#include "regs.h"

// The areas lie above every board's bitstream and below 4 MiB, one largest erase block apart.
enum { FIRST_AREA = 0x3c0000, AREA_STRIDE = 0x20000 };

enum {
    PAGE_PROGRAM = 0x02,
    READ = 0x03,
    READ_STATUS = 0x05,
    WRITE_ENABLE = 0x06,
    READ_ID = 0x9f,
    BLOCK_ERASE = 0xd8,
};
enum { ADDRESS_BITS = 24, ID_BITS = 24, STATUS_BUSY = 0x01 };
enum { SELECTED = PINS_OUT_FLASH_CS_N, DESELECTED = 0 };

// An id ends with the logarithm of the chip's size, except that of the 4 MiB S25FL032P.
enum { SIZE_CODE_4_MIB = 22, ID_S25FL032P = 0x010215 };

// Under 5 MHz, and long enough for data to come back through the pins and the synchroniser. It is
// also the 100 ns for which a chip must be deselected.
enum { HALF_BIT_CLOCKS = NS_CLOCKS(120) };

// Sends the low `bits` of a word with the pins in `low` held at 0, and returns what came back.
static uint32_t shift(uint32_t low, uint32_t word, int bits) {
    uint32_t reply = 0;
    while (bits--) {
        uint32_t pins = low | (word >> bits & 1 ? 0 : PINS_OUT_FLASH_MOSI);
        pins_drive(pins | PINS_OUT_FLASH_SCK, HALF_BIT_CLOCKS);
        reply = reply << 1 | (pins_drive(pins, HALF_BIT_CLOCKS) & PINS_IN_STORAGE);
    }
    return reply;
}

// A whole command: its byte and `bits` more, whose reply it returns, and then a block if there is
// one to send or to receive.
static uint32_t command(uint32_t word, int bits, const uint8_t *send, uint8_t *receive) {
    pins_drive(SELECTED, HALF_BIT_CLOCKS);
    uint32_t reply = shift(SELECTED, word, 8 + bits);
    for (int i = 0; (send || receive) && i < STORAGE_BLOCK_BYTES; i++) {
        uint8_t byte = shift(SELECTED, send ? send[i] : 0, 8);
        if (receive)
            receive[i] = byte;
    }
    pins_drive(DESELECTED, HALF_BIT_CLOCKS);
    return reply;
}

// The only place where an address is made.
static void command_at(unsigned area, unsigned block, const void *send, void *receive) {
    uint32_t code = receive ? READ : send ? PAGE_PROGRAM : BLOCK_ERASE;
    uint32_t address = FIRST_AREA + area % STORAGE_AREAS * AREA_STRIDE +
                       block % STORAGE_BLOCKS * STORAGE_BLOCK_BYTES;
    if (code != READ)
        command(WRITE_ENABLE, 0, NULL, NULL);
    command(code << ADDRESS_BITS | address, ADDRESS_BITS, send, receive);
}

bool storage_ready(void) {
    // The first three clocks after an Artix-7 starts never reach the chip: spend them deselected.
    shift(DESELECTED, 0, 8);
    if (command(READ_STATUS << 8, 8, NULL, NULL) & STATUS_BUSY)
        return false;
    // Any maker will do, but on a smaller chip the areas would wrap round into the bitstream.
    uint32_t id = command((uint32_t)READ_ID << ID_BITS, ID_BITS, NULL, NULL) % (1 << ID_BITS);
    return (int8_t)id >= SIZE_CODE_4_MIB || id == ID_S25FL032P;
}

bool storage_read(unsigned area, unsigned block, void *data) {
    command_at(area, block, NULL, data);
    return true;
}

void storage_erase(unsigned area) {
    command_at(area, 0, NULL, NULL);
}

void storage_write(unsigned area, unsigned block, const void *data) {
    command_at(area, block, data, NULL);
}

#endif
