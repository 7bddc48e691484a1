# Compiling and linking for the console.

RV_OPTIMISE = -Os -msave-restore -malign-data=natural
RV_DEFINES = -D_POSIX_TIMERS -D_POSIX_MONOTONIC_CLOCK
RV_CC = $(RV)gcc $(RV_ARCH) -std=gnu11 -g $(WARNINGS) -Ifw -I$(GEN) $(RV_DEFINES)
RV_CFLAGS = $(RV_OPTIMISE) -ffunction-sections -fdata-sections -Itools $(DEFINES) $(STUB_FLAGS) $(CPPFLAGS) $(CFLAGS)
RV_NEEDS := $(call remember,$(IMAGES)/settings,$(RV_CC) $(RV_CFLAGS) $(LDFLAGS) $(LDLIBS) $(GAME_ID) $(CACHE_BYTES)) \
    | $(call need,riscv) $(GEN)/regs.h

# A header that the user's flags put before every file is C, which assembly cannot take.
$(IMAGES)/obj/%.o: %.c $(RV_NEEDS) ; $(call compile_rv,$(RV_CFLAGS))
$(IMAGES)/obj/%.o: %.S $(RV_NEEDS) ; $(call compile_rv,$(filter-out -include%,$(subst -include ,-include,$(strip $(RV_CFLAGS)))))
compile_rv = $(call say,RV-CC,$<); $(RV_CC) $1 -MMD -MP -c $< -o $@
-include $(shell find $(IMAGES)/obj -name '*.d' 2>/dev/null)

# A program's own code is built for speed. If it then does not fit, a make with FOR_SIZE builds it again.
# The launcher and its games never would fit.
FOR_SIZE :=
FAST_OBJECTS := $(call rv_objects,$(filter-out $(addsuffix /%,$(GAME_DIRS) fw/launcher),$(PROGRAM_SOURCES)))
$(FAST_OBJECTS): private RV_OPTIMISE = -O2
$(IMAGES)/obj/%.small.o: %.c $(IMAGES)/obj/%.o ; $(call compile_rv,$(RV_CFLAGS))
sized = $(foreach object,$1,$(if $(and $(FOR_SIZE),$(filter $(FAST_OBJECTS),$(object))),$(object:.o=.small.o),$(object)))

# What runs once for each sprite or cell is built for speed.
HOT_SOURCES := $(addprefix fw/engine/,box.c particles.c scene.c sprite.c text.c unpack_dense.c kit/font.c \
    $(addprefix effects/,affine_layers.c angle.c bitmap.c canvas_blit.c canvas_shapes.c ground.c raster_*.c turned.c) \
    $(addprefix mixer/,mix.c sample_*.c voice.c) streams/map_view.c streams/sets.c) $(addprefix fw/hal/video_,changes.c effects.c)
$(call rv_objects,$(HOT_SOURCES)): private RV_OPTIMISE = -O2

$(IMAGES)/obj/librvcade.a: $(call rv_objects,fw/boot/*.c fw/libc/*.c)
# These are as fast whatever CFLAGS says. GCC must not turn memset's own loop into a call of memset.
$(call rv_objects,$(FASTER_LIBC)): private RV_CFLAGS = -O2 -ffunction-sections -ffreestanding \
    -fno-tree-loop-distribute-patterns -fno-tree-scev-cprop -fno-ivopts

$(IMAGES)/cart/streamed.ld: fw/boot/program.ld
$(IMAGES)/%.ld: fw/%.ld $(GEN)/regs.h $(RV_NEEDS) ; $(call link_script)
link_script = @mkdir -p $(@D) && $(RV)cpp -P -undef -Ifw -I$(GEN) -DCACHE_BYTES=$(CACHE_BYTES) $1 $< | sed -E 's/(0x[0-9a-f]+)u/\1/g' >$@

# The launcher keeps each game packed, and unpacks the one that is played.
$(IMAGES)/launcher.elf $(IMAGES)/launcher-400.elf: $(IMAGES)/%.elf: $(IMAGES)/launcher/%.ld fw/launcher/pack.sh $(OVERLAY_PACK)
$(IMAGES)/launcher/%.ld: fw/boot/program.ld $(GEN)/regs.h $(call remember,$(IMAGES)/games,$(GAMES) $(FITS_400_LINES)) $(RV_NEEDS)
	$(call link_script,-DOVERLAYS='$(foreach game,$(call games_in,$*),.overlay.$(game) __overlay_start (COPY) : { */scoped/$(game).o(.overlay) })')

# $(call link_rv[,COMPILER,NAME]) links a program, and refuses one that the board has no room for.
LINKED = $(basename $(@F))
define link_rv
$(call say,RV-LINK)
@$(foreach name,BOARD LENDING IMAGES GEN MAY_SHRINK OVERLAY_PACK,$(name)=$($(name))) OVERLAYS='$(call games_in,$(LINKED))' \
    fw/boot/link.sh $@ $(or $2,$(LINKED)) fw/engine/assets.h \
    $(patsubst %.c,%.h,$(filter $(GEN)/assets/%.c,$(^:$(IMAGES)/obj/%.o=%.c)) $(call art_of,$(call games_in,$(LINKED)))) -- \
    $(or $1,$(RV)gcc $(RV_ARCH) $(CFLAGS)) $(STACK_BYTES_$(LINKED):%=-Wl,--defsym=__stack_size=%) \
    $(if $(filter-out $(FITS_400_LINES),$(filter $(PROGRAMS),$(LINKED))),-Xlinker --defsym=__all_lines=1) \
    $(LDFLAGS) -nostartfiles -Wl,--gc-sections,--orphan-handling=error,--no-warn-rwx-segments \
    $(filter-out %/streamed.o,$(filter %.o,$^)) -Wl,--start-group $(filter %.a,$^) $(LDLIBS) -lc -lm -lgcc -Wl,--end-group
$(if $(MAY_SHRINK),+@test -e $@ || $(MAKE) FOR_SIZE=1 $@)
endef
MAY_SHRINK = $(if $(filter $(FAST_OBJECTS),$^),1)
$(foreach name,$(PROGRAMS) launcher-400,$(eval $(IMAGES)/$(name).elf: $(call sized,$(call rv_objects,$(call sources_of,$(name)))) \
    $(wildcard $(call folder_of,$(name))/program.mk) $(RV_RUNTIME) ; $$(call link_rv)))
$(IMAGES)/%.elf: $(IMAGES)/obj/%.o $(RV_RUNTIME) ; $(call link_rv)

# SRC is built every time, since make cannot follow a path with spaces.
$(if $(SRC_NAME),$(PROGRAM_ELF)): private RV_OPTIMISE = -O2
$(if $(SRC_NAME),$(PROGRAM_ELF)): $(RV_RUNTIME) always
	$(call link_rv,tools/make/with_files.sh $(call quote,$(value SRC)) $(RV_CC) $(RV_CFLAGS) {},$(call quote,$(value SRC)))

# The ROM is the same whatever CFLAGS a program is given, and every flag here makes it smaller.
$(IMAGES)/rom.elf: $(call files,fw/boot/rom/*.[chS] fw/boot/*.h fw/hal/uart.c fw/hal/*.h) $(IMAGES)/boot/rom/rom.ld
	$(link_bare)
link_bare = $(call say,RV-LINK); $(RV_CC) -Os -flto -ffreestanding -fno-move-loop-invariants -malign-data=natural \
    -nostdlib -Wa,-I$(IMAGES) -T$(lastword $^) $(filter %.c %.S,$^) -o $@

# A board whose RAM is another chip starts with this in its code cache, and then its video RAM.
$(IMAGES)/check.elf: $(call files,fw/boot/check/*.[cS] $(addprefix fw/boot/rom/,report.c screen.c) fw/hal/uart.c) \
    $(IMAGES)/rom.bin $(IMAGES)/boot/check/check.ld ; $(link_bare)
$(IMAGES)/check.bin: $(IMAGES)/check.elf
	@for part in .text .rodata; do $(RV)objcopy -O binary -j $$part $< $@$$part; done
	@source $(GEN)/regs.sh && truncate -s $(CACHE_BYTES) $@.text && truncate -s $$VRAM_BYTES $@.rodata
	@cat $@.text $@.rodata >$@
$(IMAGES)/check.hex: $(IMAGES)/check.bin
	@od -An -v -tx4 -w4 $< | awk -v to=$@ '{ print $$1 >(to (4 * NR > $(CACHE_BYTES) ? ".1" : "")) }'

# So is the flasher, which the host's loader sends to work the flash for it.
$(IMAGES)/flasher.elf: $(call files,fw/boot/flasher/*.[chS] fw/boot/*.h fw/hal/*.h) \
    $(FLASHER_DRIVERS) fw/hal/uart.c $(IMAGES)/boot/flasher/flasher.ld
	$(call say,RV-LINK)
	@$(RV_CC) -Os -flto -nostartfiles -T$(lastword $^) -Wl,--gc-sections,--no-warn-rwx-segments $(filter %.c %.S,$^) -o $@

$(IMAGES)/%.bin: $(IMAGES)/%.elf ; @$(RV)objcopy -O binary -R .cart $< $@
# Each bank that can be lent is a RAM of its own, with a file of its own: see hw/memory/memories.sv.
$(IMAGES)/%.hex: $(IMAGES)/rom.bin $(IMAGES)/%.bin
	@if $(RV)nm $(@:.hex=.elf) | grep -w cart_blocks >/dev/null; then echo '$*: its data stays in its cartridge, so a' \
	    'bitstream cannot hold it; flash the board with another GAME, and then make load PERSIST=1' >&2; exit 1; fi
	@source $(GEN)/regs.sh && cat $^ >$@.raw && truncate -s $$RAM_BYTES $@.raw
	@source $(GEN)/regs.sh && od -An -v -tx4 -w4 $@.raw | awk -v to=$@ -v ram=$$RAM_BYTES -v bank=$$FACTS_BANK_BYTES \
	    -v most=$$FACTS_MOST_LENT '{ n = int((ram - 4 * NR) / bank) + 1; print $$1 >(to (n > most ? "" : "." n)) }'
	@rm $@.raw
