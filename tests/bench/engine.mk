# What the engine's calls cost, built as games are.

$(call with_art,tests/bench/programs/engine.c,dino)
$(IMAGES)/tests/bench/programs/engine.elf: $(call rv_objects,$(call art_of,dino))

BENCH_PARTS += $(BUILD)/bench/engine.txt
$(BUILD)/bench/engine.txt: $(IMAGES)/tests/bench/programs/engine.elf $(SIM_NEEDS)
	@mkdir -p $(@D) && $(SIMULATE) ELF=$< >$@
