#include "rig.h"

#include <stdio.h>
#include <zlib.h>

#include "boot/flasher/jobs.h"
#include "hal/library.h"
#include "model/spi.h"
#include "support/random.h"

enum { BYTE_CLOCKS = 40, DATA_USED = 300, BITSTREAM_BYTE = 0x66 };

Rig rig;
jmp_buf rig_failed;
char rig_failure[4096];
ImageHeader image_in_ram[LAUNCHER_BYTES / sizeof(ImageHeader)];
static SpiModel spi;

void rig_catch(const char *line) {
    snprintf(rig_failure, sizeof rig_failure, "%s", line);
    longjmp(rig_failed, 1);
}

// ---- The console.

void reg_write(uint32_t address, uint32_t value) {
    FlashModel *flash = rig.is_missing ? NULL : &rig.flash;
    const bool was_busy = rig.flash.state.busy;
    spi_model_write(&spi, flash, rig.now, address, value);
    rig.now += BYTE_CLOCKS;
    if (address == SPI_SELECT && !value && rig.flash.state.busy) {
        const bool erasing = rig.flash.state.erasing;
        if (!was_busy) {
            *(erasing ? &rig.erases : &rig.programs) += 1;
        }
        if (!was_busy && rig.on_change) {
            rig.on_change();
        }
        rig.now += (erasing ? rig.flash.erase_clocks : rig.flash.program_clocks) / 3; // a few polls
    }
    assert_int_equal(rig.flash.strays + rig.flash.faults, 0);
}

uint32_t reg_read(uint32_t address) {
    rig.now += BYTE_CLOCKS;
    if (spi_model_has(address)) {
        return spi_model_read(&spi, rig.is_missing ? NULL : &rig.flash, rig.now, address);
    }
    return address == FACTS_FLASH_FLOOR ? rig.flash.floor
           : address == FACTS_HAS       ? FACTS_HAS_FLASH
           : address == TIMER_TIME      ? (uint32_t)(rig.now / (SYSTEM_CLOCK_HZ / TIMER_HZ))
                                        : 0;
}

static bool ask(Flasher *flasher, FlasherRequest request, void *data) {
    (void)flasher;
    assert_true(flasher_bytes_sent(&request) <= FLASHER_MOST_BYTES);
    assert_true(flasher_bytes_answered(&request) <= FLASHER_MOST_BYTES);
    return flasher_do(&request, data);
}

static void fill(void *to, size_t bytes, unsigned seed) {
    random_seed(seed);
    for (uint8_t *byte = to; bytes--; byte++) {
        *byte = (uint8_t)random_word();
    }
}

static ImageHeader image_header(uint32_t bytes) {
    return (ImageHeader){.jump = 0x6f, .magic = IMAGE_MAGIC, .base = IMAGE_BASE, .bytes = bytes};
}

void rig_configure(unsigned seed) {
    fill(image_in_ram, sizeof image_in_ram, seed);
    *image_in_ram = image_header(sizeof image_in_ram);
    image_in_ram->magic = IMAGE_MAGIC_LAUNCHER;
}

void rig_fit(const FlashChip *chip, uint32_t floor) {
    static uint8_t cells[FLASH_MOST_BYTES];
    rig = (Rig){.flasher = {"the rig", ask, NULL}};
    spi = (SpiModel){.slow = chip->read_mhz < 25, .data_in = true};
    flash_model_reset(&rig.flash, chip);
    rig.flash.window_base = chip->bytes; // so that all of the chip is in its cells
    rig.flash.floor = floor;
    rig.flash.cells = memset(memset(cells, 0xff, chip->bytes), BITSTREAM_BYTE, floor);
    rig_configure(1);
}

const FlashChip *chip_named(const char *name) {
    const FlashChip *chip = flash_chips;
    while (strcmp(chip->name, name) != 0) {
        assert_true(++chip < flash_chips + FLASH_CHIPS);
    }
    return chip;
}

uint8_t *rig_at(uint32_t address) {
    return flash_model_at(&rig.flash, address);
}

MemoryFlasher rig_in_memory(void) {
    const FlashChip *chip = rig.flash.chip;
    return memory_flasher("memory", rig.flash.cells,
                          (FlashFacts){chip->bytes, chip->block_bytes, rig.flash.floor});
}

// ---- Games.

Cartridge rig_game(Recipe recipe) {
    Bytes image = {0}, data = {0};
    const uint32_t image_bytes = recipe.image_bytes ? recipe.image_bytes : DATA_USED;
    memset(bytes_grow(&image, image_bytes), 0xff, image_bytes);
    fill(image.data, DATA_USED, recipe.seed);
    fill(image.data + image_bytes - 4, 4, recipe.seed);
    memcpy(image.data, (ImageHeader[]){image_header(image_bytes)}, sizeof(ImageHeader));
    bytes_grow(&data, 1);
    data.size = 0;
    for (uint32_t block = 0; block < recipe.data_blocks; block++) {
        const size_t size = block + 1 < recipe.data_blocks ? CART_BLOCK_BYTES : DATA_USED;
        uint8_t *bytes = memset(bytes_grow(&data, size), 0xff, size);
        fill(bytes, DATA_USED, (uint8_t)recipe.id[0] * 1000u + block);
        bytes[DATA_USED - 1] ^= (uint8_t)(block == recipe.edited ? recipe.edit : 0);
    }
    CartHeader header = {.needs = {.ram_bytes = 1 << 17, .features = FACTS_HAS_FLASH},
                         .table_offset = sizeof(ImageHeader)};
    snprintf(header.id, sizeof header.id, "%s", recipe.id);
    snprintf(header.title, sizeof header.title, "Game %s", recipe.id);
    const Bytes file = cartridge_pack(header, image, data);
    free(image.data);
    free(data.data);
    return cartridge_parse(recipe.id, file);
}

static size_t send(Flasher *flasher, Recipe recipe, bool keeps) {
    const Cartridge game = rig_game(recipe);
    Library *library = library_open(flasher);
    if (keeps) {
        library_keep(library, &game);
    } else {
        library_place_data(library, &game);
    }
    const size_t written = library->bytes_written;
    free(library);
    free(game.file.data);
    return written;
}

size_t keep(Flasher *flasher, Recipe recipe) {
    return send(flasher, recipe, true);
}

size_t place_data(Flasher *flasher, Recipe recipe) {
    return send(flasher, recipe, false);
}

void remove_game(Flasher *flasher, const char *id) {
    Library *library = library_open(flasher);
    library_remove(library, id);
    free(library);
}

void agree(Flasher *flasher) {
    Library *library = library_open(flasher);
    library_agree(library);
    free(library);
}

// ---- What is there. The offsets are the manual's, on purpose.

const char *listed(void) {
    static Bytes ids;
    ids.size = 0;
    bytes_print(&ids, "%s", "");
    MemoryFlasher memory = rig_in_memory();
    Library *library = library_open(&memory.flasher);
    uint8_t blocks[LIBRARY_BLOCKS];
    const int count = library_list(blocks);
    for (int i = 0; i < count; i++) {
        LibraryEntry entry;
        assert_true(library_read_entry(blocks[i], &entry));
        bytes_print(&ids, "%s ", entry.cartridge.id);
        const KeptGame *game = library_find(library, entry.cartridge.id);
        assert_non_null(game);
        assert_int_equal(game->sector * memory.flash.erase_bytes >> 16, blocks[i]);
    }
    free(library);
    return count ? (char *)ids.data : "";
}

static bool is_checked(const uint8_t *bytes, uint32_t size) {
    const uint32_t crc = (uint32_t)crc32(0, bytes, size);
    return memcmp(bytes + size, &crc, sizeof crc) == 0;
}

static bool has_program(uint32_t address, const uint8_t *image, uint32_t bytes, const char *magic) {
    const uint8_t *stored = rig_at(address + 2048);
    return !memcmp(stored, image, 4) && !memcmp(stored + 4, magic, 4) &&
           !memcmp(stored + 8, image + 8, 16) && is_checked(stored, 24) &&
           !memcmp(stored + 28, image + 24, bytes - 24) && is_checked(stored + 28, bytes - 24);
}

static bool has_game(uint32_t address, const Cartridge *game) {
    const CartHeader *header = &game->header;
    const uint8_t *table = rig_at(address + 2048 + 4 + header->table_offset);
    cartridge_place(game, table);
    bool same = !memcmp(rig_at(address + 8), header, sizeof *header) &&
                has_program(address, game->image, header->image.bytes, "\xff\xff\xff\xff");
    for (uint32_t at = 0; same && at < header->data.bytes; at += 65536) {
        const uint32_t left = header->data.bytes - at;
        same =
            !memcmp(rig_at(table[at >> 16] << 16u), game->data + at, left < 65536 ? left : 65536);
    }
    return same;
}

bool is_kept(Recipe recipe) {
    const Cartridge game = rig_game(recipe);
    MemoryFlasher memory = rig_in_memory();
    Library *library = library_open(&memory.flasher);
    const KeptGame *kept = library_find(library, recipe.id);
    const bool found = kept && has_game(kept->sector * memory.flash.erase_bytes, &game);
    free(library);
    free(game.file.data);
    return found;
}

bool launcher_is_kept(void) {
    return has_program(rig.flash.floor, (uint8_t *)image_in_ram, sizeof image_in_ram, "RVL\xb2");
}
