# `make bench`. A fragment adds $(BUILD)/bench/PART.txt, a file of `key value` lines, to BENCH_PARTS, with a
# rule that measures them.

bench:
	+@MAKE='$(MAKE)' tests/bench/bench.sh tests/bench/targets.txt $(BUILD)/bench.json \
	    $(call quote,$(PARTS)) $(sort $(BENCH_PARTS))
test: test-bench
test-bench: ; @tests/bench/bench_test.sh

BENCH_PARTS += $(BUILD)/bench/waits.txt $(BUILD)/bench/engine.txt
$(BUILD)/bench/waits.txt: $(GEN)/regs.sh | $(call need,cc riscv verilator test)
	$(call say,BENCH); tests/bench/waits.sh $(BUILD)/bench/tree $< >$@
$(call with_art,tests/bench/programs/*.c,dino)
$(IMAGES)/tests/bench/programs/engine.elf: $(call rv_objects,$(GEN)/assets/dense/dino.c $(call art_of,story))
$(IMAGES)/obj/tests/bench/programs/engine.o: | $(call art_of,story)
$(BUILD)/bench/engine.txt: $(IMAGES)/tests/bench/programs/engine.elf $(SIM_NEEDS)
	$(call say,BENCH); $(SIMULATE) ELF=$< >$@

BENCH_PARTS += $(BUILD)/bench/effects.txt
EFFECTS_BENCH := tests/bench/effects/programs
$(call with_art,$(EFFECTS_BENCH)/canvas.c,spin) $(call with_art,$(EFFECTS_BENCH)/ground.c,mode7)
$(IMAGES)/$(EFFECTS_BENCH)/canvas.elf: $(call rv_objects,$(call art_of,spin))
$(IMAGES)/$(EFFECTS_BENCH)/ground.elf: $(call rv_objects,$(call art_of,mode7))
$(BUILD)/bench/effects.txt: $(IMAGES)/$(EFFECTS_BENCH)/canvas.elf $(IMAGES)/$(EFFECTS_BENCH)/ground.elf $(PLAY_NEEDS)
	$(call say,BENCH); for elf in $(filter %.elf,$^); do $(EMULATE) ELF=$$elf SHOW=0; done >$@

BENCH_PARTS += $(BUILD)/bench/libc.txt
$(call rv_objects,tests/bench/programs/libc.c tests/bench/programs/engine.c): private RV_OPTIMISE = -O2
$(BUILD)/bench/libc.txt: $(IMAGES)/tests/bench/programs/libc.elf $(PLAY_NEEDS)
	$(call say,BENCH); $(EMULATE) ELF=$< SHOW=0 >$@
test: test-libc-speed
test-libc-speed: $(BUILD)/bench/libc.txt ; @awk -f tests/bench/report.awk tests/bench/targets.txt $<

# The lag benchmark, on dino and on a dino whose player hears of the pad five frames late.
LATE_DINO := $(IMAGES)/tests/bench/programs/late_player.elf
$(LATE_DINO): $(call rv_objects,$(filter-out %/player.c,$(call sources_of,dino)))
test: test-lag
test-lag: $(IMAGES)/dino.elf $(LATE_DINO) $(PLAY_NEEDS) ; @tests/bench/lag_test.sh $(wordlist 1,2,$^) $(EMULATE)
