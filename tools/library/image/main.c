// flash-image CART=f OUT=f [SHIPPED=d], and the board's facts: writes the start of a new library,
// from the flash's floor up, with that program as its launcher, and that folder's games. It is for
// a vendor's programmer.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "frontend/options.h"
#include "library/in_memory.h"
#include "run/board.h"

int main(int argc, char **argv) {
    options_read(argc, argv, (const char *[]){BOARD_OPTIONS, "CART", "OUT", "SHIPPED", NULL});
    const EmulatorBoard board = board_from_options();
    const FlashChip *chip = &flash_chips[board.flash_chip];
    const char *path = option_text("CART");
    uint8_t *cells = memset(allocate(chip->bytes, 1), 0xff, chip->bytes);
    MemoryFlasher memory = memory_flasher(
        path, cells, (FlashFacts){chip->bytes, chip->block_bytes, board.flash_floor});
    memory_put_launcher(&memory, cartridge_parse(path, file_read(path)).image);
    if (option_text("SHIPPED")) {
        const Hardware has = board_hardware(&board, 0);
        memory_put_folder(&memory, option_text("SHIPPED"), &has);
    }

    uint32_t end = chip->bytes;
    while (cells[end - 1] == 0xff) {
        end--;
    }
    file_write(option_text("OUT"), cells + board.flash_floor, end - board.flash_floor);
    return EXIT_SUCCESS;
}
