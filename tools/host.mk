# Compiling and linking for the host. A program is linked to those of the libraries that it calls.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARIES := sdl2 SDL2_image libpng imagequant expat jansson libutf8proc zlib libzstd liblz4 libserialport sndfile soxr libxmp
HOST_CC = $(CC) -std=gnu11 -funsigned-char -g $(WARNINGS) -MMD -MP -Ifw -Itools -I$(GEN) $$(pkg-config --cflags sdl2)

# Firmware takes the user's flags too, but for those that only the console's compiler and linker know.
comma := ,
USER_FLAGS := $(filter-out -m% -Wl$(comma)% -flto%,$(CPPFLAGS) $(CFLAGS))
# What the tools share with it does not, or each change of flags would link them again.
FIRMWARE_ON_HOST := $(call both_objects,$(PROGRAM_SOURCES) $(filter-out $(PREVIEW_SOURCES) $(MODEL_SOURCES),$(filter fw/%,$(LIBRARY_SOURCES))))
$(FIRMWARE_ON_HOST): $(call remember,$(BUILD)/host/settings,$(USER_FLAGS) $(GAME_ID))
$(FIRMWARE_ON_HOST): private DEFINES += $(FW_OPTIMISE) $(USER_FLAGS)
# The front end or the test has main(), and calls the program's.
$(filter-out $(call both_objects,$(PROJECT_TESTS)),$(FIRMWARE_ON_HOST)): private AS_PROGRAM := 1
rename_main = $(if $(AS_PROGRAM),@objcopy --redefine-sym main=program_main $@)

$(BUILD)/host/%.o: %.c | $(call need,cc) $(GEN)/regs.h
	$(call say,CC,$<)
	@$(HOST_CC) -O2 $(DEFINES) -c $< -o $@
	$(rename_main)
$(BUILD)/checked/%.o: %.c | $(call need,cc) $(GEN)/regs.h
	$(call say,CC,$<)
	@$(HOST_CC) -O1 $(SANITIZE) $(DEFINES) -c $< -o $@
	$(rename_main)
-include $(shell find $(BUILD)/host $(BUILD)/checked -name '*.d' 2>/dev/null)

link = $(call say,LINK); $(CC) $(if $(filter $(BUILD)/checked/%,$^),$(SANITIZE) --coverage) $(filter %.o,$^) \
    $(filter %.a,$^) -Wl,--as-needed $$(pkg-config --libs $(LIBRARIES)) -lstdc++ -lm -pthread -o $@
# $(call seal,NAMES) makes one object that shows only those names, so that a game may call a variable `open`.
seal = @mkdir -p $(@D) && $(CC) -r -nostdlib $(1:%=-u %) $(filter %.o,$^) $(filter %.a,$^) -o $@ && objcopy $(1:%=-G %) $@
archive = @rm -f $@ && $(if $1,$1ar,$(AR)) rcs $@ $(filter %.o,$^)
