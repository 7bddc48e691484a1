# The asset compiler and `make preview`.
#
#   $(call art_of,NAME...)        the generated C of those that have art; the header is beside it
#   $(call check_vram,FILE...)    a command that fails if such a file's art is too big for $(BOARD)
#
# NAME's art is in roms/NAME, or in $(ART_FOLDER_NAME) if that is set.

# What host tools share. Whatever links it needs `PKGS = libpng`.
COMMON_SOURCES := $(sort $(wildcard tools/common/*.c))

ASSETS := $(BUILD)/host/assets
PREVIEW := $(BUILD)/host/preview
ASSETS_PKGS := libpng expat zlib liblz4
ASSETS_MAINS := tools/assets/main.c tools/assets/preview.c
DRAW_SOURCES := tools/assets/draw.c $(wildcard tools/model/video*.c) fw/engine/unpack.c
ASSETS_SOURCES := $(filter-out $(ASSETS_MAINS) $(DRAW_SOURCES),$(sort $(wildcard tools/assets/*.c)))

both_objects = $(call host_objects,$1) $(call checked_objects,$1)
$(call both_objects,tools/common/picture.c): | $(call need,png)
$(call both_objects,$(ASSETS_SOURCES)): | $(call need,png expat zlib lz4)

# Recent expat prefers a 64-bit line number, which Debian 12's lacks.
$(call both_objects,tools/assets/xml.c): private DEFINES += -Wno-deprecated-declarations

$(ASSETS) $(PREVIEW): private PKGS = $(ASSETS_PKGS)
$(ASSETS): $(call host_objects,tools/assets/main.c $(ASSETS_SOURCES) $(COMMON_SOURCES))
	$(link_host)
$(PREVIEW): $(call host_objects,tools/assets/preview.c $(DRAW_SOURCES) $(ASSETS_SOURCES) \
    $(COMMON_SOURCES))
	$(link_host)

art_folder = $(or $(ART_FOLDER_$1),$(patsubst %/,%,$(wildcard roms/$1/)))
art_of = $(foreach name,$1,$(if $(call art_folder,$(name)),$(GEN)/assets/$(name).c))
check_vram = tools/assets/fits.sh $(BOARD) $(VRAM_BYTES) \
    $(patsubst %.c,%.h,$(filter $(GEN)/assets/%.c,$1))

# The compiler takes milliseconds and rewrites only what changes, so it runs every time. That
# notices files of any name or date, and those that a map reaches in other folders.
.PHONY: art-may-have-changed preview
$(GEN)/assets/%.checked: $(ASSETS) art-may-have-changed
	@mkdir -p $(@D) && $(ASSETS) $* $(call quote,$(call art_folder,$*)) $(@D)/$* && touch $@
$(GEN)/assets/%.c: $(GEN)/assets/%.checked ;
$(GEN)/assets/%.h: $(GEN)/assets/%.checked ;

preview: $(PREVIEW)
	@$(PREVIEW) $(call quote,$(value ART)) $(call quote,$(value SHOT))
