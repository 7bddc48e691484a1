# What the programs are made of, whether for the console or the host.

$(if $(filter-out 1$(filter $(GAME),$(PROGRAMS)) 0,$(words $(GAME))$(GAME)),$(error there is no game \
    called '$(GAME)'; choose from: $(PROGRAMS); the nearest is $(call nearest,$(GAME),$(PROGRAMS))))
$(if $(and $(filter 1280x800,$(VIDEO)),$(filter-out $(FITS_400_LINES),$(PROGRAM))),$(error \
    $(PROGRAM) needs all 480 lines, and VIDEO=1280x800 shows 400; these fit: $(FITS_400_LINES:-400=)))

$(foreach name,$(PROGRAMS),$(call with_art,$(call own_sources,$(name)),$(name)))
$(call with_art,$(filter-out $(ASSETS_SOURCES),$(filter fw/%,$(LIBRARY_SOURCES))),engine)
$(call with_art,$(PROJECT_TESTS),my)
$(call all_objects,$(call own_sources,my)): private DEFINES += -DGAME_ID='"$(GAME_ID)"'
$(call rv_objects,$(foreach game,$(GAMES),$(call own_sources,$(game)))): private DEFINES += -DRVCADE_SHARED_STATE

# Removing a file makes nothing newer, so the list of files is a prerequisite too.
FILE_LIST := $(call remember,$(BUILD)/gen/files,$(PROGRAM_SOURCES) $(LIBRARY_SOURCES) $(FITS_400_LINES) \
    $(wildcard fw/boot/*.c fw/libc/*.c roms/* $(ART_FOLDER_my)))

# $(call parts,FOLDER,PREFIX OF THE TOOLS,FLAGS). A library lets a program hold only what it calls.
define parts
$1/librvcade.a: $(call objects,$1,$(LIBRARY_SOURCES)) $(FILE_LIST) ; $$(call archive,$2)
$(foreach game,$(GAMES),$(eval $1/scoped/$(game).o: $(call objects,$1,$(subst $(GEN)/assets/,$(GEN)/assets/dense/,$(call sources_of,$(game))))))
$(foreach game,$(CARTRIDGES),$(eval $1/scoped/$(game).o: $(call objects,$1,$(call sources_of,$(game)))))
$1/scoped/%.o: $(FILE_LIST)
	@mkdir -p $$(@D) && $(if $2,$2gcc,$(CC)) $3 -r -nostdlib $$(filter %.o,$$^) -o $$@
	@$2objcopy --keep-global-symbol=$$*_game --redefine-sym $$*_state=rvcade_game_state $$@
endef
# A game's constructors run before any game is unpacked, so one that has them is not packed.
AS_OVERLAY = $$($(RV)objdump -h $(filter %.o,$^) | grep '_array' >/dev/null || echo -Tfw/launcher/overlay.ld -Xlinker --gc-sections -u $*_game)
$(GAMES:%=$(IMAGES)/obj/scoped/%.o): fw/launcher/overlay.ld
$(eval $(call parts,$(IMAGES)/obj,$(RV),$(filter -m%,$(RV_ARCH)) $$(AS_OVERLAY)))
$(foreach kind,host checked,$(eval $(call parts,$(BUILD)/$(kind))))
