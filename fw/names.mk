# A program is a folder of C files, with its art in roms/ under the same name. `launcher` also holds
# every game of fw/games, while those of fw/cartridges are in its library. A game project outside this tree is the program `my`.

GAME_DIRS := $(patsubst %/,%,$(call files,fw/games/*/))
CARTRIDGE_DIRS := $(patsubst %/,%,$(call files,fw/cartridges/*/))
EXAMPLE_DIRS := $(patsubst %/,%,$(call files,fw/examples/*/))
GAMES := $(notdir $(GAME_DIRS))
CARTRIDGES := $(notdir $(CARTRIDGE_DIRS))
ALL_GAMES := $(GAMES) $(CARTRIDGES)
EXAMPLES := $(notdir $(EXAMPLE_DIRS))
PROGRAM_DIRS := $(GAME_DIRS) $(CARTRIDGE_DIRS) fw/launcher fw/selftest $(EXAMPLE_DIRS)
PROGRAMS := $(notdir $(PROGRAM_DIRS)) $(if $(GAME_PROJECT),my)
folder_of = $(if $(filter my,$1),$(GAME_PROJECT)/src,$(filter %/$1,$(PROGRAM_DIRS)))
PROGRAM_SOURCES := $(call ask,tools/make/c_files.sh $(PROGRAM_DIRS) $(addprefix $(GAME_PROJECT)/,$(if $(GAME_PROJECT),src tests)))
PROJECT_TESTS := $(filter $(GAME_PROJECT)/tests/%,$(PROGRAM_SOURCES))
# What a program writes unasked, such as a screenshot, goes in the project.
IN_PROJECT := $(GAME_PROJECT:%=cd % &&)

# A program.mk may set STACK_BYTES_NAME. If the program keeps to the middle 400 lines, which is all that
# 1280x800 shows, it says `FITS_400_LINES += NAME`; `launcher-400` holds only those games.
FITS_400_LINES := launcher-400
include $(wildcard $(foreach name,$(PROGRAMS),$(call folder_of,$(name))/program.mk))
PROGRAM = $(patsubst launcher,launcher$(if $(filter 1280x800,$(VIDEO)),-400),$(or \
    $(GAME),$(if $(GAME_PROJECT),my),launcher))

# $(call art_of,NAME...) is the generated C of those that have art; each header is beside it.
ART_FOLDER_my := $(if $(GAME_PROJECT),$(wildcard $(GAME_PROJECT)/roms),roms/examples)
art_folder = $(or $(ART_FOLDER_$1),$(wildcard roms/$1),$(if $(filter $1,$(EXAMPLES)),roms/examples))
art_of = $(foreach name,$1,$(if $(call art_folder,$(name)),$(GEN)/assets/$(name).c))
# $(call with_art,SOURCES,NAME) lets the sources see the symbols of that art through rvcade.h.
with_art = $(if $(call art_of,$2),$(eval $(call all_objects,$1): | $(call art_of,$2)) \
    $(eval $(call all_objects,$1): private DEFINES += -DRVCADE_ASSETS='"assets/$2.h"'))

# Among others, a game is the one object scoped/NAME, in which only its entry is visible.
own_sources = $(filter $(addsuffix /%,$(call folder_of,$1)),$(PROGRAM_SOURCES))
games_in = $(if $(filter launcher,$1),$(GAMES),$(if $(filter launcher-400,$1),$(filter $(FITS_400_LINES),$(GAMES))))
sources_of = $(call own_sources,$(1:-400=)) $(call art_of,$(1:-400=)) $(addprefix scoped/,$(call games_in,$1))
FLASHER_DRIVERS := $(patsubst %,fw/hal/%.c,crc32 eeprom flash flash_write i2c library pins save_areas)
LIBRARY_SOURCES = $(call files,fw/engine/*.c fw/engine/*/*.c fw/hal/*.c) $(call art_of,engine)

# For $(BOARD), $(IMAGES) holds NAME.elf and NAME.bin, and NAME.hex, which is all of RAM with the boot
# ROM. NAME is a program, or the path of one C file. $(PROGRAM_ELF) is the one that GAME or SRC chose.
IMAGES = $(BUILD)/$(BOARD)/fw$(subst -saves1,,$(subst -640x480,,$(BOARD_VARIANT:$(BOARD)%=%)))
SRC_NAME := $(if $(value SRC),src/$(firstword $(shell cksum <<<$(call quote,$(value SRC)))))
PROGRAM_ELF = $(if $(value ELF)$(value CART),,$(IMAGES)/$(or $(SRC_NAME),$(PROGRAM)).elf)
# Its cartridge, to depend on; that or CART, for a command; and its name at the top of $(BUILD).
PROGRAM_CART = $(PROGRAM_ELF:.elf=.rvc)
CART_FILE = $(if $(value CART),$(call quote,$(value CART)),$(PROGRAM_CART))
OUTPUT_NAME = $(if $(value CART),"$$(basename -s .rvc -- $(CART_FILE))",$(if $(SRC_NAME),src,$(PROGRAM)))
# The cartridges that come with the launcher, and the option that puts them in a library.
SHIPPED_CARTS = $(if $(and $(filter launcher%,$(PROGRAM)),$(filter 1,$(SAVES))),$(patsubst %,$(IMAGES)/%.rvc,$(filter \
    $(if $(filter %-400,$(PROGRAM)),$(FITS_400_LINES),%),$(CARTRIDGES))))
SHIPPED_FOLDER = $(if $(and $(SHIPPED_CARTS),$(if $(value SRC)$(value ELF)$(value CART)$(value FLASH),,yes)),$(IMAGES)/shipped)
WITH_SHIPPED = $(addprefix SHIPPED=,$(abspath $(SHIPPED_FOLDER)))
rv_objects = $(call objects,$(IMAGES)/obj,$1)
all_objects = $(call rv_objects,$1) $(patsubst %.o,%.small.o,$(call rv_objects,$1)) $(call both_objects,$1)
# Named as objects, so that they win over the C library's own even where only it calls them.
FASTER_LIBC = $(addprefix fw/libc/,float.c float_ints.c float_maths.c string.c)
# No C depends on the board, so a test of one may be given another's.
RV_LIBRARY = $(call rv_objects,fw/boot/start.S $(FASTER_LIBC)) $(IMAGES)/obj/librvcade.a
RV_RUNTIME = $(RV_LIBRARY) $(if $(STUB_FLAGS),$(IMAGES)/gdb_stub.o) \
    $(IMAGES)/boot/program.ld $(IMAGES)/cart/streamed.ld $(call rv_objects,fw/cart/streamed.c) $(GEN)/regs.sh

# Debian's GCC 12 picks the 64-bit libraries if -march names zicsr; the older ISA spec includes it.
RV := riscv64-unknown-elf-
RV_ARCH := -march=rv32im -mabi=ilp32 -misa-spec=2.2 --specs=picolibc.specs
