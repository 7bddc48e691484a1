# The asset compiler and `make preview`.

$(ASSETS): $(call host_objects,tools/assets/main.c $(ASSETS_SOURCES)) ; $(link)
$(PREVIEW): $(call host_objects,tools/assets/preview.c $(PREVIEW_SOURCES)) ; $(link)
preview: $(PREVIEW) ; @$< $(call quote,$(value ART)) $(call quote,$(value SHOT))
# Recent expat prefers a 64-bit line number, which Debian 12's lacks.
$(call both_objects,tools/assets/maps/xml.c): private DEFINES += -Wno-deprecated-declarations

# The compiler takes milliseconds and rewrites only what changes, so it runs every time. That
# notices files of any name or date, and those that a map reaches in other folders.
# dense/ has the launcher's copy of each game's art.
$(GEN)/assets/%.checked: $(ASSETS) always
	@mkdir -p $(@D) && $(ASSETS) $(*F) $(call quote,$(call art_folder,$(*F))) $(basename $@) $(if $(filter launcher dense/%,$*),dense) \
	    $$(grep -qsE '^\s*(GAME|ADVENTURE)\s*\(' $(call own_sources,$(*F)) /dev/null && echo game) && touch $@
$(GEN)/assets/%.c: $(GEN)/assets/%.checked ;
$(GEN)/assets/%.h: $(GEN)/assets/%.checked ;
