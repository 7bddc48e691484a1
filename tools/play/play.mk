# The desktop console: the emulator; or, for DEBUG and CHECKED, a program compiled for the host.

$(EMULATOR): $(call host_objects,tools/play/*.c tools/run/*.c $(CART_SOURCES) $(FRONTEND_SOURCES) $(EMULATOR_SOURCES) \
    $(MODEL_SOURCES) $(LIBRARIAN_SOURCES)) ; $(link)
$(foreach name,$(PROGRAMS) launcher-400,$(call players,$(name),$(call sources_of,$(name))))
NAMED := NAME=$(if $(value SRC)$(value ELF),,$(PROGRAM))
PLAYER := $(call $(if $(filter 1,$(CHECKED)),checked_player,player),$(PROGRAM))
ON_HOST := $(PLAYER) $(call options,play) VIDEO=$(VIDEO) COLOUR_BITS=$(COLOUR_BITS)

play: $(BUILD)/compile_commands.json
ifeq ($(filter 1,$(DEBUG) $(CHECKED)),)
play: $(PLAY_NEEDS) $(PROGRAM_ELF) $(SHIPPED_FOLDER) ; @$(IN_PROJECT) $(EMULATE) $(NAMED) $(call run_options,play)
else ifneq ($(value SRC)$(value ELF)$(value CART),)
play: ; $(error DEBUG=1 and CHECKED=1 take a GAME or a project, not SRC, ELF or CART; make debug takes SRC)
else ifeq ($(DEBUG),1)
play: ; +@$(MAKE) play-in-gdb BUILD=$(BUILD)/debug VENV=$(VENV) FW_OPTIMISE=-O0
else
play: $(PLAYER) ; @$(IN_PROJECT) $(ON_HOST)
endif

# The sanitized objects count lines for the tests, and would complain of older counts after an edit.
play play-in-gdb: export GCOV_ERROR_FILE := /dev/null
play-in-gdb: $(PLAYER) | $(call need,gdb)
	@$(IN_PROJECT) ASAN_OPTIONS=abort_on_error=1:detect_leaks=0 UBSAN_OPTIONS=abort_on_error=1 gdb -q --args $(ON_HOST)

watch: $(PLAY_NEEDS) $(SHIPPED_FOLDER)
	+@$(IN_PROJECT) $(call quote,$(CURDIR))/tools/play/watch.sh $(PROGRAM_ELF) $(call quote,$(value SRC)) \
	    $(if $(GAME_PROJECT),src,fw) roms -- $(MAKE) -C $(call quote,$(CURDIR)) -- $(EMULATE) $(NAMED) $(WITH_SHIPPED) $(call options,watch)

# For editors: how each file of the desktop build is compiled, taken from a dry run of make itself.
EDITED := $(call host_objects,$(filter-out $(GEN)/%,$(PLAY_SOURCES) $(LIBRARY_SOURCES) $(PROGRAM_SOURCES)))
$(BUILD)/compile_commands.json: tools/play/compile_commands.sh \
    $(call remember,$(BUILD)/host/edited,$(CURDIR) $(EDITED) $(CPPFLAGS) $(CFLAGS)) | $(call need,cc)
	+@$(MAKE) -nB $(EDITED) | $< >$@
