# Compiling and linking for the host. A program is linked to those of the libraries that it calls.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARIES := sdl2 libpng expat zlib liblz4 libserialport
HOST_CC = $(CC) -std=gnu11 -g $(WARNINGS) -MMD -MP -Ifw -Itools -I$(GEN) $$(pkg-config --cflags sdl2)

# Firmware takes the user's flags too, but for those that only the console's compiler and linker know.
comma := ,
USER_FLAGS := $(filter-out -m% -Wl$(comma)% -flto%,$(CPPFLAGS) $(CFLAGS))
FIRMWARE_ON_HOST := $(call both_objects,$(PROGRAM_SOURCES) $(filter fw/%,$(LIBRARY_SOURCES)))
$(FIRMWARE_ON_HOST): $(call remember,$(BUILD)/host/settings,$(USER_FLAGS) $(GAME_ID))
$(FIRMWARE_ON_HOST): private DEFINES += $(FW_OPTIMISE) $(USER_FLAGS)
$(filter-out $(call both_objects,$(PROJECT_TESTS)),$(FIRMWARE_ON_HOST)): private DEFINES += $(AS_PROGRAM)

$(BUILD)/host/%.o: %.c | $(call need,cc) $(GEN)/regs.h
	$(call say,CC,$<)
	@$(HOST_CC) -O2 $(DEFINES) -c $< -o $@
$(BUILD)/checked/%.o: %.c | $(call need,cc) $(GEN)/regs.h
	$(call say,CC,$<)
	@$(HOST_CC) -O1 $(SANITIZE) $(DEFINES) -c $< -o $@
-include $(shell find $(BUILD)/host $(BUILD)/checked -name '*.d' 2>/dev/null)

link = $(call say,LINK); $(CC) $(if $(filter $(BUILD)/checked/%,$^),$(SANITIZE) --coverage) $(filter %.o,$^) \
    $(filter %.a,$^) -Wl,--as-needed $$(pkg-config --libs $(LIBRARIES)) -lstdc++ -lm -pthread -o $@
archive = @rm -f $@ && $(if $1,$1ar,$(AR)) rcs $@ $(filter %.o,$^)
