# The games in the emulator against the games on the RTL, and the figures that they give.

# Scripts are called PROGRAM-KIND-FRAMES.txt.
SCRIPTS := $(SYSTEM_OUT)/scripts
$(SCRIPTS)/%.txt: $(SYSTEM)/scripts.sh $(AUTOPLAY) ; @mkdir -p $(@D) && $^ $* '$(GAMES)' >$@

# The replays use RAMs that return junk where a read meets a write.
REPLAYS_short := $(FIRST_GAME)-random-50 $(addsuffix -random-30,$(firstword $(CARTRIDGES))) launcher-visit-20
REPLAYS_long := $(ALL_GAMES:%=%-random-300) $(ALL_GAMES:%=%-short-1200) $(FIRST_GAME)-whole-600 launcher-trip-120
REPLAY_NEEDS := $(BOTH_NEEDS) $(AUTOPLAY) $(addprefix $(IMAGES)/,$(ALL_GAMES:=.elf) launcher.elf)
test-system: test-replays-short test-visits $(ALL_GAMES:%=test-pace-%)
test-long: test-replays-long
test-replays-%: $(REPLAY_NEEDS) test-pins-of-$(BOARD) ; +@$(MAKE) JUNK=1 $(addprefix test-replay-,$(REPLAYS_$*))
test-replay-%: $(SCRIPTS)/%.txt $(REPLAY_NEEDS) ; @$(BOTH) $(SYSTEM)/replay.sh $< $(IMAGES)/$(call part,1).elf
test-visits: $(SCRIPTS)/launcher-trip-300.txt $(call player,launcher) $(IMAGES)/gdb_stub.o $(REPLAY_NEEDS)
	@$(BOTH) $(SYSTEM)/visits.sh $(wordlist 1,2,$^) $(IMAGES) 300

# A long automatic game in the emulator, and the start of it on the RTL.
FIGURES := $(SYSTEM_OUT)/figures-$(BOARD)
$(FIGURES)/%.long: $(SCRIPTS)/%-short-3000.txt $(IMAGES)/%.elf $(PLAY_NEEDS) always
	$(call say,PLAY); $(EMULATE) ELF=$(word 2,$^) INPUT=$< FRAMES=3000 REPORT=$@ 2>$@.log
$(FIGURES)/%.speed: $(SCRIPTS)/%-short-3000.txt $(IMAGES)/%.elf $(SIM_NEEDS) always
	$(call say,SIM); $(SIMULATE) ELF=$(word 2,$^) INPUT=$< FRAMES=60 REPORT=$@ 2>$@.log
$(FIGURES)/%.lag: tests/bench/lag.sh $(IMAGES)/%.elf $(SIM_NEEDS) ; $(call say,SIM); $< $(SIMULATE) ELF=$(word 2,$^) >$@
test-pace-%: $(FIGURES)/%.long ; @grep -x 'late_frames 0' $< | sed 's/.*/  $*: every frame of a long game ends in blanking/'
test-sixty-%: $(FIGURES)/%.long ; @grep -x 'slow_frames 0' $< | sed 's/.*/  $*: a long game keeps 60 Hz on $(BOARD)/'

# Each game from its title to its ending, in the emulator.
WON = $(SCRIPTS)/%-won-72000.txt
$(FIGURES)/%.won: $(WON) $(IMAGES)/%.elf $(PLAY_NEEDS) always
	$(call say,PLAY); $(EMULATE) ELF=$(word 2,$^) INPUT=$< $$(tail -1 $< | cut -c3-) REPORT=$@ 2>$@.log
test-won-%: $(FIGURES)/%.won ; @cat $<.log; grep -x 'late_frames 0' $<
test-long: $(CARTRIDGES:%=test-won-%) $(GAMES:%=test-launcher-won-%) $(ALL_GAMES:%=test-tour-%)
test-launcher-won-%: $(WON) $(REPLAY_NEEDS)
	@$(BOTH) $(SYSTEM)/games/won.sh $< $(IMAGES) $* $$(($$(printf '%s\n' $(GAMES) | grep -nx $* | cut -d: -f1) - 1))

# And a moment of each of its stages, on the RTL.
$(foreach game,$(ALL_GAMES),$(eval $(IMAGES)/tours/$(game).elf: $(call rv_objects,$(SYSTEM)/programs/tour.c $(call sources_of,$(game))) \
    $(RV_RUNTIME) ; $$(call link_rv)))
test-tour-%: $(IMAGES)/tours/%.elf $(BOTH_NEEDS) ; @$(BOTH) $(SYSTEM)/games/tour.sh $<

BENCH_PARTS += $(BUILD)/bench/system.txt $(BUILD)/bench/emulator.txt
$(BUILD)/bench/system.txt: $(SYSTEM)/games/figures.awk $(foreach kind,won long speed lag,$(ALL_GAMES:%=$(FIGURES)/%.$(kind)))
	$(call say,BENCH); awk -v cartridges='$(CARTRIDGES)' -f $^ >$@
$(BUILD)/bench/emulator.txt: $(SMALL)/busy.elf $(PLAY_NEEDS)
	$(call say,BENCH); $(EMULATE) ELF=$< FRAMES=600 2>&1 | awk '/^600 frames/ { print "busy_fps", int($$5) }' >$@
	@$(SYSTEM)/watch_time.sh >>$@
