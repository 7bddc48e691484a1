# `make install` and `make dist`: the arcade, with all that a game project needs to build.

install: $(call player,launcher)
	@tools/sdk/install.sh $< $(call quote,$(value DESTDIR)$(or $(value PREFIX),~/.local))
	@echo Installed $(call quote,$(or $(value PREFIX),~/.local)/bin/rvcade) >&2

dist: $(call player,launcher)
	@rm -rf $(BUILD)/dist && tools/sdk/install.sh $< $(BUILD)/dist/rvcade
	@tar -czf $(BUILD)/rvcade-$$(uname -m).tar.gz --owner=0 --group=0 -C $(BUILD)/dist rvcade
	@echo "Packed $(BUILD)/rvcade-$$(uname -m).tar.gz; unpack it anywhere and run rvcade/bin/rvcade" >&2
