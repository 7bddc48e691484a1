# `$(AUTOPLAY) GAME FRAMES` prints an automatic player's game as a script, and film takes pictures of one.

WITH_GAMES := $(call host_objects,tools/support/players.c $(MODEL_SOURCES) $(ALL_GAMES:%=scoped/%)) $(BUILD)/host/librvcade.a
$(AUTOPLAY): $(call host_objects,tools/autoplay/script.c tools/frontend/script.c) $(WITH_GAMES) ; $(link)
$(BUILD)/host/film: $(call host_objects,tools/autoplay/film.c) $(WITH_GAMES) ; $(link)

# A game's program.mk may say which stage and frame show it best.
FILM := $(GEN)/film
pictures: arcade-film $(PLAY_NEEDS) $(PREVIEW)
	@$(PREVIEW) roms/examples/level.tmx docs/pictures/level.png
picture-%: $(IMAGES)/%.elf $(PLAY_NEEDS) $(BUILD)/host/film
	@$(EMULATE) ELF=$< FRAMES=20 SHOT=docs/pictures/$*_title.png
	@mkdir -p $(FILM) && $(BUILD)/host/film $* $(or $(BEST_MOMENT_$*),1 600) 22 5 $(FILM)/$*
	@cp $(FILM)/$*010.png docs/pictures/$*.png
arcade-film: $(IMAGES)/launcher.elf $(SHIPPED_FOLDER) $(ALL_GAMES:%=picture-%) | $(call need,pictures)
	@$(EMULATE) ELF=$< $(WITH_SHIPPED) FRAMES=20 SHOT=docs/pictures/launcher.png
	@convert -delay 120 docs/pictures/launcher.png -delay 8 $(patsubst %,$(FILM)/%0??.png,$(CARTRIDGES) $(GAMES)) \
	    +dither -layers Optimize docs/pictures/arcade.gif
pictures: picture-quest
picture-quest: $(IMAGES)/quest.elf $(PLAY_NEEDS)
	@$(EMULATE) ELF=$< FRAMES=20 SHOT=docs/pictures/quest_title.png
	@printf '12 START\n70 UP\n76 A\n' >$(GEN)/$@.txt && $(EMULATE) ELF=$< FRAMES=310 INPUT=$(GEN)/$@.txt SHOT=docs/pictures/quest.png

# The effects' examples, each at a frame that shows it well.
pictures: $(addprefix example-,mode7-200 spin-60 canvas-200 glass-140 sunset-300)
example-%: $(EXAMPLES:%=$(IMAGES)/%.elf) $(PLAY_NEEDS)
	@$(EMULATE) ELF=$(IMAGES)/$(call part,1).elf FRAMES=$(call part,2) SHOT=docs/pictures/$(call part,1).png
