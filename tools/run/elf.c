// Reads a 32-bit little-endian RISC-V ELF file: its segments, its needs and its functions' names.
#include "run/image.h"

#include <elf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "boot/protocol.h"
#include "common/file.h"

typedef struct {
    const char *path;
    Bytes bytes;
    Elf32_Ehdr header;
} Elf;

static _Noreturn void fail_as_damaged(const Elf *elf) {
    fail("%s: the file is cut short or damaged; build it again", elf->path);
}

static const uint8_t *part(const Elf *elf, uint64_t offset, uint64_t size) {
    if (offset + size > elf->bytes.size) {
        fail_as_damaged(elf);
    }
    return elf->bytes.data + offset;
}

// Copies one entry of a table in the file, where it need not be aligned.
static void read_entry(const Elf *elf, uint64_t table, uint64_t index, void *entry, size_t size) {
    memcpy(entry, part(elf, table + index * size, size), size);
}

static const char *string_at(const Elf *elf, const Elf32_Shdr *strings, uint32_t offset) {
    const uint8_t *text = part(elf, strings->sh_offset, strings->sh_size);
    if (offset >= strings->sh_size || text[strings->sh_size - 1] != '\0') {
        fail_as_damaged(elf);
    }
    return (const char *)text + offset;
}

static void read_header(Elf *elf) {
    Elf32_Ehdr *header = &elf->header;
    if (elf->bytes.size >= sizeof *header) {
        memcpy(header, elf->bytes.data, sizeof *header);
    }
    if (memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_ident[EI_CLASS] != ELFCLASS32 ||
        header->e_ident[EI_DATA] != ELFDATA2LSB || header->e_machine != EM_RISCV ||
        header->e_type != ET_EXEC) {
        fail("%s: this is not a linked 32-bit RISC-V program; SRC= builds one from C", elf->path);
    }
    if (header->e_flags & EF_RISCV_RVC) {
        fail("%s: the CPU has no compressed instructions; build with -march=rv32im", elf->path);
    }
    if (header->e_entry != RAM_BOOT_BYTES && header->e_entry != RAM_BASE) {
        fail("%s: it starts at 0x%x; link it at 0x%x, or at 0 in place of the boot ROM", elf->path,
             header->e_entry, RAM_BOOT_BYTES);
    }
}

static void load_segments(Image *image, const Elf *elf) {
    for (unsigned i = 0; i < elf->header.e_phnum; i++) {
        Elf32_Phdr segment;
        read_entry(elf, elf->header.e_phoff, i, &segment, sizeof segment);
        if (segment.p_type != PT_LOAD || segment.p_filesz == 0) {
            continue;
        }
        if (segment.p_paddr == CART_DATA_BASE && image->cartridge.header.table_offset) {
            image->cartridge.data = (uint8_t *)part(elf, segment.p_offset, segment.p_filesz);
            image->cartridge.header.data.bytes = segment.p_filesz;
            continue;
        }
        uint64_t end = (uint64_t)segment.p_paddr + segment.p_filesz;
        if (end > image->ram_bytes) {
            fail("%s: it reaches byte %" PRIu64 ", and this board has %u bytes of RAM", elf->path,
                 end, image->ram_bytes);
        }
        const uint8_t *data = part(elf, segment.p_offset, segment.p_filesz);
        // A linker may put the file's own headers in front of the code.
        for (uint32_t at = segment.p_paddr; at < end; at++) {
            if (at >= elf->header.e_entry) {
                image->ram[at] = data[at - segment.p_paddr];
            }
        }
    }
}

static void read_symbol(Image *image, const Elf32_Sym *symbol, const char *name) {
    CartHeader *header = &image->cartridge.header;
    if (ELF32_ST_TYPE(symbol->st_info) == STT_FUNC) {
        image_add_function(image, name, symbol->st_value, symbol->st_size);
    } else if (!strcmp(name, "__version_needed")) {
        header->needs.version = symbol->st_value;
    } else if (!strcmp(name, "__ram_needed")) {
        header->needs.ram_bytes = symbol->st_value;
    } else if (!strcmp(name, "__vram_needed")) {
        header->needs.vram_bytes = symbol->st_value;
    } else if (!strcmp(name, "__features_needed")) {
        header->needs.features = symbol->st_value;
    } else if (!strcmp(name, "cart_blocks") && symbol->st_value >= IMAGE_BASE &&
               symbol->st_value <= image->ram_bytes - CART_MOST_BLOCKS) {
        header->table_offset = symbol->st_value - IMAGE_BASE;
    } else if (!strcmp(name, "__start_games")) {
        image->games = symbol->st_value;
    } else if (!strcmp(name, "__stop_games")) {
        image->games_end = symbol->st_value;
    }
}

static void read_symbols(Image *image, const Elf *elf) {
    for (unsigned i = 0; i < elf->header.e_shnum; i++) {
        Elf32_Shdr symbols, names;
        read_entry(elf, elf->header.e_shoff, i, &symbols, sizeof symbols);
        if (symbols.sh_type != SHT_SYMTAB) {
            continue;
        }
        read_entry(elf, elf->header.e_shoff, symbols.sh_link, &names, sizeof names);
        for (unsigned n = 0; n < symbols.sh_size / sizeof(Elf32_Sym); n++) {
            Elf32_Sym symbol;
            read_entry(elf, symbols.sh_offset, n, &symbol, sizeof symbol);
            read_symbol(image, &symbol, string_at(elf, &names, symbol.st_name));
        }
    }
}

void image_add_elf(Image *image, const char *path) {
    Elf elf = {.path = path, .bytes = file_read(path)};
    image->cartridge =
        (Cartridge){.name = path, .file = elf.bytes, .image = image->ram + IMAGE_BASE};
    read_header(&elf);
    read_symbols(image, &elf);
    if (image->cartridge.header.needs.ram_bytes <= image->ram_bytes) {
        load_segments(image, &elf);
    }
}
