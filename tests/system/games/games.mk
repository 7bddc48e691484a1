# The games in the emulator against the games on the RTL, and the figures that they give.

# Scripts are called PROGRAM-KIND-FRAMES.txt.
SCRIPTS := $(SYSTEM_OUT)/scripts
$(SCRIPTS)/%.txt: $(SYSTEM)/scripts.sh $(AUTOPLAY) ; @mkdir -p $(@D) && $^ $* '$(GAMES)' >$@

# The replays use RAMs that return junk where a read meets a write.
REPLAYS_short := $(GAMES:%=%-random-50) $(FIRST_GAME)-short-150 launcher-trip-20
REPLAYS_long := $(GAMES:%=%-random-300) $(GAMES:%=%-short-1200) $(FIRST_GAME)-whole-600 launcher-trip-120
REPLAY_NEEDS := $(BOTH_NEEDS) $(AUTOPLAY) $(addprefix $(IMAGES)/,$(GAMES:=.elf) launcher.elf)
test-system: test-replays-short test-visits $(GAMES:%=test-pace-%)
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

# Each game from its title to its ending, in the emulator.
WON = $(SCRIPTS)/%-won-72000.txt
$(FIGURES)/%.won: $(WON) $(IMAGES)/%.elf $(PLAY_NEEDS) always
	$(call say,PLAY); $(EMULATE) ELF=$(word 2,$^) INPUT=$< $$(tail -1 $< | cut -c3-) REPORT=$@ 2>$@.log
test-won-%: $(FIGURES)/%.won ; @cat $<.log; grep -x 'late_frames 0' $<

BENCH_PARTS += $(BUILD)/bench/system.txt $(BUILD)/bench/emulator.txt
$(BUILD)/bench/system.txt: $(SYSTEM)/games/figures.awk $(foreach kind,long speed lag,$(GAMES:%=$(FIGURES)/%.$(kind)))
	$(call say,BENCH); awk -f $^ >$@
$(BUILD)/bench/emulator.txt: $(SMALL)/busy.elf $(PLAY_NEEDS)
	$(call say,BENCH); $(EMULATE) ELF=$< FRAMES=600 2>&1 | awk '/^600 frames/ { print "busy_fps", int($$5) }' >$@
	@$(SYSTEM)/watch_time.sh >>$@
