# `make install` and `make dist`: the arcade, with all that a game project needs to build.

ARCADE := $(PLAY_NEEDS) $(PROGRAM_ELF) $(SHIPPED_FOLDER)
INSTALL = CARTRIDGES='$(SHIPPED_CARTS)' tools/sdk/install.sh $< $1 $(wordlist 2,3,$^) $(filter-out ROM=%,$(wordlist 2,99,$(EMULATE)))
install: $(ARCADE)
	@$(call INSTALL,$(call quote,$(value DESTDIR)$(or $(value PREFIX),~/.local)))
	@echo Installed $(call quote,$(or $(value PREFIX),~/.local)/bin/rvcade) >&2

dist: $(ARCADE)
	@rm -rf $(BUILD)/dist && $(call INSTALL,$(BUILD)/dist/rvcade)
	@tar -czf $(BUILD)/rvcade-$$(uname -m).tar.gz --owner=0 --group=0 -C $(BUILD)/dist rvcade
	@echo "Packed $(BUILD)/rvcade-$$(uname -m).tar.gz; unpack it anywhere and run rvcade/bin/rvcade" >&2
