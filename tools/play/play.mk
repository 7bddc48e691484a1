# The desktop console: a program compiled for the host, on the C model.

$(foreach name,$(PROGRAMS) launcher-400,$(call players,$(name),$(call sources_of,$(name))))
PLAYER := $(call $(if $(filter 1,$(CHECKED)),checked_player,player),$(PROGRAM))
PLAY := $(PLAYER) $(call options,play) VIDEO=$(VIDEO) VRAM_BYTES=$(VRAM_BYTES) COLOUR_BITS=$(COLOUR_BITS)

# The sanitized objects count lines for the tests, and would complain of older counts after an edit.
play play-in-gdb: export GCOV_ERROR_FILE := /dev/null

ifeq ($(DEBUG),1)
# In a build folder of its own, where the program is not optimised.
play: ; +@$(MAKE) play-in-gdb BUILD=$(BUILD)/debug VENV=$(VENV) FW_OPTIMISE=-O0
else
# Only linking for the console can tell whether a project fits the RAM of the board that it names.
play: $(PLAYER) $(BUILD)/compile_commands.json $(if $(and $(GAME_PROJECT),$(call from,command,BOARD)),$(PROGRAM_ELF))
	@$(call check_vram,$(call sources_of,$(PROGRAM)) $(call art_of,$(call games_in,$(PROGRAM))))
	@$(IN_PROJECT) $(PLAY)
endif

play-in-gdb: $(PLAYER) | $(call need,gdb)
	@$(IN_PROJECT) ASAN_OPTIONS=abort_on_error=1:detect_leaks=0 UBSAN_OPTIONS=abort_on_error=1 gdb -q --args $(PLAY)

# For editors: how each file of the desktop build is compiled, taken from a dry run of make itself.
EDITED := $(call host_objects,$(filter-out $(GEN)/%,$(PLAY_SOURCES) $(LIBRARY_SOURCES) $(PROGRAM_SOURCES)))
$(BUILD)/compile_commands.json: tools/play/compile_commands.sh \
    $(call remember,$(BUILD)/host/edited,$(CURDIR) $(EDITED) $(CPPFLAGS) $(CFLAGS)) | $(call need,cc)
	+@$(MAKE) -nB $(EDITED) | $< >$@
