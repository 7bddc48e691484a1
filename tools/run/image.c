// Reads a 32-bit little-endian RISC-V ELF file: its segments into RAM, and its functions' names.
#include "run/image.h"

#include <elf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "regs.h"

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

static void add_function(Image *image, const char *name, uint64_t address, uint64_t size) {
    image->functions = reallocate(image->functions, (image->function_count + 1) * sizeof(Function));
    for (uint64_t at = address; at < address + size && at < image->ram_bytes; at += 4) {
        image->function_of_word[at / 4] = image->function_count;
    }
    image->functions[image->function_count++] = (Function){format("%s", name), (uint32_t)address};
}

static void read_symbol(Image *image, const Elf *elf, const Elf32_Sym *symbol, const char *name) {
    if (ELF32_ST_TYPE(symbol->st_info) == STT_FUNC) {
        add_function(image, name, symbol->st_value, symbol->st_size);
    } else if (!strcmp(name, "__bss_end")) {
        image->static_end = symbol->st_value;
    } else if (!strcmp(name, "__start_games")) {
        image->games = symbol->st_value;
    } else if (!strcmp(name, "__stop_games")) {
        image->games_end = symbol->st_value;
    } else if (!strcmp(name, "__stack") && symbol->st_value > image->ram_bytes) {
        fail("%s: it was built for %u bytes of RAM, and this board has %u; build it for this BOARD",
             elf->path, symbol->st_value, image->ram_bytes);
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
            read_symbol(image, elf, &symbol, string_at(elf, &names, symbol.st_name));
        }
    }
}

Image image_load(const char *rom_path, const char *elf_path, uint32_t ram_bytes, unsigned seed) {
    Image image = {.ram = allocate(ram_bytes, 1),
                   .ram_bytes = ram_bytes,
                   .function_of_word = allocate(ram_bytes / 4, sizeof(uint32_t))};
    for (unsigned at = 0, random = seed; seed && at < ram_bytes; at++) {
        image.ram[at] = (uint8_t)rand_r(&random);
    }
    Bytes rom = file_read(rom_path);
    memcpy(image.ram, rom.data, rom.size < RAM_BOOT_BYTES ? rom.size : RAM_BOOT_BYTES);
    free(rom.data);
    add_function(&image, "(unnamed code)", 0, 0);
    add_function(&image, "(boot ROM)", RAM_BASE, RAM_BOOT_BYTES);

    Elf elf = {.path = elf_path, .bytes = file_read(elf_path)};
    read_header(&elf);
    read_symbols(&image, &elf);
    load_segments(&image, &elf);
    free(elf.bytes.data);
    return image;
}

void image_free(Image *image) {
    for (size_t i = 0; i < image->function_count; i++) {
        free(image->functions[i].name);
    }
    free(image->functions);
    free(image->function_of_word);
    free(image->ram);
}

void image_write_hex(const Image *image, const char *path) {
    Bytes text = {0};
    for (const uint8_t *word = image->ram; word < image->ram + image->ram_bytes; word += 4) {
        bytes_print(&text, "%02x%02x%02x%02x\n", word[3], word[2], word[1], word[0]);
    }
    file_write(path, text.data, text.size);
    free(text.data);
}

uint32_t image_function_at(const Image *image, uint32_t address) {
    return address < image->ram_bytes ? image->function_of_word[address / 4] : IMAGE_UNNAMED;
}
