# Programs, for the console and for the host. A program is a folder of C files, with its art in
# roms/ under the same name. `launcher` also holds every game.
#
#   $(IMAGES)/NAME.elf, .bin   the program, for $(BOARD)'s memory
#   $(IMAGES)/NAME.hex         the whole of RAM: the boot ROM and the program

GAME_DIRS := $(patsubst %/,%,$(sort $(wildcard fw/games/*/)))
EXAMPLE_DIRS := $(patsubst %/,%,$(sort $(wildcard fw/examples/*/)))
PROGRAM_DIRS := $(GAME_DIRS) fw/launcher fw/selftest $(EXAMPLE_DIRS)
GAMES := $(notdir $(GAME_DIRS))
EXAMPLES := $(notdir $(EXAMPLE_DIRS))
PROGRAMS := $(notdir $(PROGRAM_DIRS))
$(foreach dir,$(PROGRAM_DIRS),$(eval FOLDER_$(notdir $(dir)) := $(dir)))
$(foreach name,$(EXAMPLES),$(eval ART_FOLDER_$(name) := roms/examples))

# A game project outside this tree is the program `my`.
ifdef GAME_PROJECT
PROGRAMS += my
PROGRAM_DIRS += $(GAME_PROJECT)/src
DEFAULT_PROGRAM := my
FOLDER_my := $(GAME_PROJECT)/src
DEEPER_SOURCES_my := $(shell find $(FOLDER_my) -mindepth 2 -name '[!.]*.c')
PROJECT_TESTS := $(sort $(wildcard $(GAME_PROJECT)/tests/*.c))
ART_FOLDER_my := $(wildcard $(GAME_PROJECT)/roms)
endif

PROGRAM := $(or $(GAME),$(DEFAULT_PROGRAM),launcher)
IMAGES := $(BUILD)/$(BOARD)/fw$(subst -saves1,,$(subst -640x480,,$(BOARD_VARIANT:$(BOARD)%=%)))

ifneq ($(GAME),)
ifneq ($(words $(GAME)) $(filter $(GAME),$(PROGRAMS)),1 $(GAME))
$(error there is no game called '$(GAME)'; choose from: $(PROGRAMS))
endif
endif

# 1280x800 shows only the middle 400 lines. A program that keeps to them says so in its program.mk,
# as `FITS_400_LINES += NAME`, and `launcher-400` is the launcher with only those games.
FITS_400_LINES := launcher
include $(wildcard $(PROGRAM_DIRS:%=%/program.mk))
ifeq ($(VIDEO),1280x800)
ifeq ($(filter $(PROGRAM),$(FITS_400_LINES)),)
$(error $(PROGRAM) needs all 480 lines, and VIDEO=1280x800 shows 400; these fit: $(FITS_400_LINES))
endif
PROGRAM := $(PROGRAM:launcher=launcher-400)
endif
PROGRAMS += launcher-400
PARTS_launcher := launcher $(GAMES)
PARTS_launcher-400 := $(filter $(FITS_400_LINES),$(PARTS_launcher))

parts_of = $(or $(PARTS_$1),$1)
own_sources = $(sort $(wildcard $(FOLDER_$1:%=%/*.c)) $(DEEPER_SOURCES_$1))
sources_of = $(foreach part,$(call parts_of,$1),$(call own_sources,$(part)) $(call art_of,$(part)))

# The drivers and the engine, for every target; fw/boot is for the console alone.
LIBRARY_SOURCES := $(sort $(wildcard fw/hal/*.c fw/engine/*.c)) $(call art_of,engine)
BOOT_SOURCES := $(sort $(wildcard fw/boot/*.c))

# Debian's GCC 12 picks the 64-bit libraries if -march names zicsr; the older ISA spec includes it.
RV := riscv64-unknown-elf-
RV_ARCH := -march=rv32im -mabi=ilp32 -misa-spec=2.2 --specs=picolibc.specs
RV_OPTIMISE = -Os -msave-restore -malign-data=natural $(BOARD_OPTIMISE)
RV_CFLAGS = $(RV_ARCH) -std=gnu11 -g $(RV_OPTIMISE) $(WARNINGS) -ffunction-sections \
    -fdata-sections -MMD -MP -Ifw -Itools -I$(GEN) $(DEFINES) $(CFLAGS)
RV_LDFLAGS = $(RV_ARCH) $(STACK_FLAGS) -nostartfiles -T$(IMAGES)/program.ld -Wl,--gc-sections \
    -Wl,--orphan-handling=error -Wl,--no-warn-rwx-segments
BOARD_DEFINES += -DRAM_BYTES=$(RAM_BYTES) -DVRAM_BYTES=$(VRAM_BYTES)
RV_SETTINGS := $(call remember,$(IMAGES)/settings,$(BOARD_DEFINES) $(RV_OPTIMISE) $(CFLAGS))

rv_objects = $(patsubst %,$(IMAGES)/obj/%.o,$(basename $1))
all_objects = $(call rv_objects,$1) $(call host_objects,$1) $(call checked_objects,$1)

define compile_rv
$(call say,RV-CC,$<)
@$(RV)gcc $(BOARD_DEFINES) $(RV_CFLAGS) -c $< -o $@
endef

$(IMAGES)/obj/%.o: %.c $(RV_SETTINGS) | $(call need,riscv) $(GEN)/regs.h
	$(compile_rv)

$(IMAGES)/obj/%.o: %.S $(RV_SETTINGS) | $(call need,riscv) $(GEN)/regs.h
	$(compile_rv)

# Assembly and the C library call into fw/boot, which link-time optimisation cannot see.
$(call rv_objects,$(BOOT_SOURCES)): private BOARD_OPTIMISE =

$(IMAGES)/%.ld: fw/boot/%.ld $(GEN)/regs.h $(RV_SETTINGS) | $(call need,riscv)
	@mkdir -p $(@D)
	@$(RV)cpp -P -undef -I$(GEN) $(BOARD_DEFINES) $< | sed -E 's/(0x[0-9a-f]+)u/\1/g' >$@

# A library, so that a program holds only what it calls, and may bring its own main().
$(IMAGES)/librvcade.a: $(call rv_objects,$(LIBRARY_SOURCES) $(BOOT_SOURCES))
	@rm -f $@ && $(RV)ar rcs $@ $^

$(BUILD)/host/librvcade.a: $(call host_objects,$(LIBRARY_SOURCES))
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/checked/librvcade.a: $(call checked_objects,$(LIBRARY_SOURCES))
	@rm -f $@ && $(AR) rcs $@ $^

# What any console program links with, and the recipe that links it.
RV_RUNTIME := $(call rv_objects,fw/boot/start.S) $(IMAGES)/librvcade.a $(IMAGES)/program.ld
define link_rv
$(call say,RV-LINK)
@$(call check_vram,$(patsubst $(IMAGES)/obj/%.o,%.c,$^))
@$(RV)gcc $(RV_LDFLAGS) $(CFLAGS) $(filter %.o,$^) \
    -Wl,--start-group $(filter %.a,$^) -lc -lm -lgcc -Wl,--end-group -o $@
@fw/boot/fits.sh $@ $(BOARD) $(RAM_BYTES)
endef

# $(call with_art,SOURCES,NAME) lets the sources see the symbols of roms/NAME through rvcade.h.
define with_art
ifneq ($(call art_of,$2),)
$(call all_objects,$1): private DEFINES += -DRVCADE_ASSETS='"assets/$2.h"'
$(call all_objects,$1): | $(call art_of,$2)
endif
endef

define program
$(call with_art,$(call own_sources,$1),$1)
$(IMAGES)/$1.elf: $(call rv_objects,$(call sources_of,$1)) $(RV_RUNTIME)
	$$(link_rv)
endef
$(foreach name,$(PROGRAMS),$(eval $(call program,$(name))))
$(eval $(call with_art,$(filter fw/%,$(LIBRARY_SOURCES)),engine))

# On the host the front end has main(), and calls the program's.
FW_HOST_OBJECTS := $(foreach kind,host checked,$(addsuffix /%.o,$(addprefix $(BUILD)/$(kind)/,fw $(FOLDER_my))))
$(FW_HOST_OBJECTS): private DEFINES += -Dmain=program_main -Wno-missing-prototypes

ifdef GAME_PROJECT
$(call all_objects,$(call own_sources,my)): private DEFINES += -DGAME_ID='"$(GAME_ID)"'
# Removing a file makes nothing newer, so the list of files is a prerequisite too.
$(call all_objects,$(call sources_of,my)): $(GAME_PROJECT)/Makefile \
    $(call remember,$(BUILD)/project-files,$(call sources_of,my) $(PROJECT_TESTS))
# What a program writes unasked, such as a screenshot, goes in the project.
IN_PROJECT := cd $(GAME_PROJECT) &&
endif

# The ROM is the same whatever CFLAGS a program is given, and every flag here makes it smaller.
ROM_OPTIMISE := -Os -flto -ffreestanding -fno-move-loop-invariants -malign-data=natural
ROM_SOURCES := $(wildcard fw/boot/rom/*.[cS]) fw/hal/uart.c
$(IMAGES)/rom.elf: $(ROM_SOURCES) $(wildcard fw/boot/*.h fw/boot/rom/*.h) fw/hal/uart.h \
    fw/hal/reg.h $(IMAGES)/rom/rom.ld
	$(call say,RV-LINK)
	@$(RV)gcc $(RV_ARCH) -std=gnu11 -g $(ROM_OPTIMISE) $(WARNINGS) -Ifw -I$(GEN) \
	    $(BOARD_DEFINES) -nostdlib -T$(lastword $^) $(ROM_SOURCES) -o $@

$(IMAGES)/%.bin: $(IMAGES)/%.elf
	@$(RV)objcopy -O binary $< $@

$(IMAGES)/%.hex: $(IMAGES)/rom.bin $(IMAGES)/%.bin
	@cat $^ >$@.raw && truncate -s $(RAM_BYTES) $@.raw
	@od -An -v -tx4 -w4 $@.raw | tr -d ' ' >$@ && rm $@.raw

-include $(shell find $(IMAGES)/obj -name '*.d' 2>/dev/null)

# What runs once for each sprite is built for speed, on boards with memory to spare.
HOT_SOURCES := $(addprefix fw/engine/,box.c particles.c sprite.c text.c)
$(call rv_objects,$(if $(BOARD_OPTIMISE),,$(HOT_SOURCES))): private RV_OPTIMISE = -O2
