// Works the flash through the SPI master, with only those commands that every chip has.
#include "hal/flash.h"

#include "hal/interrupt.h"

enum {
    PAGE_PROGRAM = 0x02,
    READ = 0x03,
    READ_STATUS = 0x05,
    WRITE_ENABLE = 0x06,
    READ_ID = 0x9f,
    READ_SIGNATURE = 0xab,
    BLOCK_ERASE = 0xd8,
};
enum { PLAIN = 1, ADDRESSED = 4, STATUS_BUSY = 0x01, NO_ANSWER = 0xff, USUAL_PAGE_BYTES = 256 };

// An id is the maker, the family and the logarithm of the size. Each is read into a word, lowest
// first. Spansion's oldest family counts from one less, as a signature does.
enum { FAMILY_BITS = 0xffff, S25FL_P = 0x0201, PHASE_CHANGE = 0xda20 };
enum { LEAST_SIZE = 20, MOST_SIZE = 24, MOST_SIZE_CODE = 0x22 };

volatile bool flash_is_idle;

static inline __attribute__((always_inline)) uint8_t wait_for(uint32_t data_register) {
    uint32_t data;
    do {
        data = reg_read(data_register);
    } while (data & SPI_DATA_BUSY);
    return (uint8_t)data;
}

static inline __attribute__((always_inline)) void send(uint32_t byte) {
    reg_write(SPI_DATA, byte);
    wait_for(SPI_DATA);
}

// Sends the first bytes of `head`, from the top, and then sends a block, or receives a byte or
// more.
static void command(uint32_t head, int head_bytes, const uint8_t *from, uint8_t *to, size_t bytes) {
    const bool were_on = interrupts_hold();
    // An Artix-7 loses its first three clocks, and a chip must rest for 100 ns between commands.
    send(0);
    reg_write(SPI_SELECT, SPI_SELECT_ON);
    for (; head_bytes--; head <<= 8) {
        send(head >> 24);
    }
    if (to) {
        reg_write(SPI_DATA, 0);
        for (const uint8_t *last = to + bytes - 1; to < last; to++) {
            *to = wait_for(SPI_NEXT);
            __asm__ volatile("nop"); // which puts a poll on the very clock that the next byte is in
        }
        *to = wait_for(SPI_DATA);
    } else {
        flash_is_idle = false;
        while (bytes--) {
            send(*from++);
        }
    }
    reg_write(SPI_SELECT, 0);
    interrupts_release(were_on);
}

static uint32_t ask(uint32_t code, int head_bytes, size_t bytes) {
    uint32_t answer = 0;
    command(code << 24, head_bytes, NULL, (uint8_t *)&answer, bytes);
    return answer;
}

bool flash_ready(void) {
    const uint32_t status = ask(READ_STATUS, PLAIN, 1);
    return flash_is_idle = !(status & STATUS_BUSY) || status == NO_ANSWER;
}

uint32_t flash_bytes(void) {
    const uint32_t id = ask(READ_ID, PLAIN, 3);
    uint32_t size = (id >> 16) + ((id & FAMILY_BITS) == S25FL_P);
    if (size < LEAST_SIZE || size > MOST_SIZE_CODE) { // Altera's chips may have no id
        size = ask(READ_SIGNATURE, ADDRESSED, 1) + 1;
    }
    if (size < LEAST_SIZE || size > MOST_SIZE_CODE) {
        return 0;
    }
    return size < MOST_SIZE ? 1u << size : FLASH_MOST_BYTES;
}

static bool is_phase_change(void) {
    return ask(READ_ID, PLAIN, 2) == PHASE_CHANGE;
}

uint32_t flash_erase_bytes(void) {
    return FLASH_BLOCK_BYTES << is_phase_change();
}

uint32_t flash_page_bytes(void) {
    return is_phase_change() ? FLASH_SMALL_PAGE_BYTES : USUAL_PAGE_BYTES;
}

void flash_read(void *to, uint32_t address, size_t bytes) {
    if (bytes) {
        command(READ << 24 | address % FLASH_MOST_BYTES, ADDRESSED, NULL, to, bytes);
    }
}

// The only way to a command that changes the chip. Beyond its end, an address would wrap round.
static bool change(uint32_t address, const void *from, size_t bytes, uint32_t code) {
    if (address < flash_floor() || address >= flash_bytes()) {
        return false;
    }
    command(WRITE_ENABLE << 24, PLAIN, NULL, NULL, 0);
    command(code << 24 | address, ADDRESSED, from, NULL, bytes);
    return true;
}

bool flash_program(uint32_t address, const void *from, size_t bytes) {
    return change(address, from, bytes, PAGE_PROGRAM);
}

bool flash_erase(uint32_t address) {
    return change(address, NULL, 0, BLOCK_ERASE);
}
