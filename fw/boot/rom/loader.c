// Starts the program, after taking a new one from the UART if the host has knocked.
// Nothing here times out: the host begins every attempt with a knock, which resets the CPU.
#include "boot/rom/rom.h"

#define CRC32_START 0xffffffffu
#define CRC32_TAPS 0xedb88320u
#define CRC32_RESIDUE 0xdebb20e3u // what is left after any data and then its own CRC

enum { HEADER_WORDS = sizeof(ImageHeader) / 4 };

// Its first word is 0 unless the whole of a program is there.
static volatile uint32_t *const image = (volatile uint32_t *)IMAGE_BASE;

typedef struct {
    uint32_t crc;
    uint8_t key; // the host XORs every byte with it, so that no image can hold a knock
} Upload;

static void greet(void) {
    static const Greeting greeting = {LOADER_IDLE_BYTE * 0x01010101u, IMAGE_MAGIC, RAM_BYTES,
                                      VRAM_BYTES};
    for (unsigned i = 0; i < sizeof greeting; i++) {
        uart_put(((const uint8_t *)&greeting)[i]);
    }
}

static uint32_t receive_word(Upload *upload) {
    uint32_t word = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        word |= (uint32_t)(uart_get() ^ upload->key) << shift;
    }
    uint32_t crc = upload->crc ^ word;
    for (int i = 0; i < 32; i++) {
        crc = crc >> 1 ^ (crc & 1 ? CRC32_TAPS : 0);
    }
    upload->crc = crc;
    return word;
}

static bool checksum_matches(Upload *upload) {
    receive_word(upload);
    bool matches = upload->crc == CRC32_RESIDUE;
    upload->crc = CRC32_START;
    return matches;
}

static Reply judge(const ImageHeader *header) {
    if (header->ram_bytes != RAM_BYTES || header->vram_bytes != VRAM_BYTES) {
        return REPLY_LAYOUT;
    }
    if (header->base != IMAGE_BASE) {
        return REPLY_ADDRESS;
    }
    if (header->bytes > LOADER_MOST_BYTES(RAM_BYTES)) {
        return REPLY_SIZE;
    }
    return REPLY_OK;
}

// The old program survives until a header has been accepted.
static Reply receive_image(void) {
    Upload upload = {.crc = CRC32_START, .key = uart_get()};
    union {
        ImageHeader fields;
        uint32_t words[HEADER_WORDS];
    } header;
    for (unsigned i = 0; i < HEADER_WORDS; i++) {
        header.words[i] = receive_word(&upload);
    }
    Reply verdict = checksum_matches(&upload) ? judge(&header.fields) : REPLY_CHECKSUM;
    if (verdict != REPLY_OK) {
        return verdict;
    }
    uart_put(REPLY_OK);

    image[0] = 0;
    for (unsigned i = 1; i < header.fields.bytes / 4; i++) {
        image[i] = i < HEADER_WORDS ? header.words[i] : receive_word(&upload);
        if (i % (LOADER_BLOCK_BYTES / 4) == 0) {
            uart_put(REPLY_PROGRESS);
        }
    }
    if (!checksum_matches(&upload)) {
        return REPLY_CHECKSUM;
    }
    image[0] = header.fields.jump;
    return REPLY_OK;
}

// A knock does not reset the video, so leave that much as a reset would.
static void load(void) {
    screen_off();
    greet();
    uart_put(receive_image());
    while (reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING) {
    }
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE | VIDEO_COMMAND_ACK);
}

void loader_boot(void) {
    uint32_t why = reg_read(SYSTEM_BOOT);
    reg_write(SYSTEM_BOOT, 0);

    if (why & SYSTEM_BOOT_KNOCKED) {
        load();
    }
    if (image[0]) {
        ((void (*)(void))IMAGE_BASE)();
    }

    report("no program: run make load\n", NULL);
    cpu_halt();
}
