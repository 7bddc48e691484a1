# `$(AUTOPLAY) GAME FRAMES` prints an automatic player's game as a script. The manual's pictures use them.

$(AUTOPLAY): $(call host_objects,tools/autoplay/main.c tools/support/players.c tools/frontend/script.c $(MODEL_SOURCES) \
    $(ALL_GAMES:%=scoped/%)) $(BUILD)/host/librvcade.a ; $(link)

pictures: $(IMAGES)/launcher.elf $(ALL_GAMES:%=picture-%) $(PLAY_NEEDS) $(PREVIEW)
	@$(EMULATE) ELF=$< FRAMES=20 SHOT=docs/pictures/launcher.png
	@$(PREVIEW) roms/examples/level.tmx docs/pictures/level.png
picture-%: $(IMAGES)/%.elf $(PLAY_NEEDS) $(AUTOPLAY)
	@$(EMULATE) ELF=$< FRAMES=20 SHOT=docs/pictures/$*_title.png
	@$(AUTOPLAY) $* 1000 >$(GEN)/$@.txt && $(EMULATE) ELF=$< FRAMES=1000 INPUT=$(GEN)/$@.txt SHOT=docs/pictures/$*.png
pictures: picture-quest
picture-quest: $(IMAGES)/quest.elf $(PLAY_NEEDS)
	@$(EMULATE) ELF=$< FRAMES=20 SHOT=docs/pictures/quest_title.png
	@printf '12 START\n70 UP\n76 A\n' >$(GEN)/$@.txt && $(EMULATE) ELF=$< FRAMES=310 INPUT=$(GEN)/$@.txt SHOT=docs/pictures/quest.png

# The effects' examples, each at a frame that shows it well.
pictures: $(addprefix example-,mode7-200 spin-60 canvas-200 glass-140 sunset-300)
example-%: $(EXAMPLES:%=$(IMAGES)/%.elf) $(PLAY_NEEDS)
	@$(EMULATE) ELF=$(IMAGES)/$(call part,1).elf FRAMES=$(call part,2) SHOT=docs/pictures/$(call part,1).png
