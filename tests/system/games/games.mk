# The games on the RTL against the games on the desktop, and the figures that they give.

SCRIPTS := $(SYSTEM_OUT)/scripts
SCRIPT_MAKER := $(SYSTEM)/scripts.sh
GAME_PLAYERS := $(foreach name,launcher $(GAMES),$(call player,$(name)))

# ---- Scripts are called PROGRAM-KIND-FRAMES.txt.

script_random = $(shell echo $* | cksum | cut -d' ' -f1)
script_short = $(AUTOPLAY) $(call part,1)
script_whole = $(script_short)
script_trip = '$(GAMES)'

$(SCRIPTS)/%.txt: $(SCRIPT_MAKER) $(AUTOPLAY)
	@mkdir -p $(@D)
	@$< $(call part,2) $(script_$(call part,2)) $(call part,3) >$@

# ---- Tests. The replays use RAMs that return junk where a read meets a write.

VISIT_FRAMES := 20
REPLAYS := $(GAMES:%=%-random-50) $(FIRST_GAME)-short-150 launcher-trip-$(VISIT_FRAMES)
LONG_REPLAYS := $(GAMES:%=%-random-300) $(GAMES:%=%-short-1200) $(FIRST_GAME)-whole-600 \
    launcher-trip-120

test-system: test-replays test-visits
test-long: test-long-replays $(GAMES:%=test-pace-%)

REPLAY_NEEDS := $(GAME_PLAYERS) $(SIM_NEEDS) $(addprefix $(IMAGES)/,$(GAMES:=.elf) launcher.elf)
test-replays: $(REPLAYS:%=$(SCRIPTS)/%.txt) $(REPLAY_NEEDS) test-pins-of-$(BOARD)
	+@$(MAKE) JUNK=1 $(REPLAYS:%=test-replay-%)
test-long-replays: $(LONG_REPLAYS:%=$(SCRIPTS)/%.txt) $(REPLAY_NEEDS) test-pins-of-$(BOARD)
	+@$(MAKE) JUNK=1 $(LONG_REPLAYS:%=test-replay-%)

# $(call replay_rules,PROGRAM)
define replay_rules
test-replay-$1-%: $(SCRIPTS)/$1-%.txt $(call player,$1) $(IMAGES)/$1.elf $(SIM_NEEDS)
	@$(SYSTEM)/replay.sh $$(wordlist 1,2,$$^) $(SIMULATE) ELF=$(IMAGES)/$1.elf
endef
$(foreach name,launcher $(GAMES),$(eval $(call replay_rules,$(name))))

test-visits: $(SCRIPTS)/launcher-trip-300.txt $(GAME_PLAYERS)
	@$(SYSTEM)/visits.sh $< 300 $(call player,)

# ---- Figures.

LONG_GAME_FRAMES := 3000
SPEED_FRAMES := 60
FIGURES := $(SYSTEM_OUT)/figures

# A long automatic game, skimmed; and a short one in full, for its speed.
$(FIGURES)/%.long: $(SCRIPTS)/%-short-$(LONG_GAME_FRAMES).txt $(IMAGES)/%.elf $(SIM_NEEDS)
	$(call say,SIM)
	@$(SIMULATE) ELF=$(IMAGES)/$*.elf INPUT=$< FRAMES=$(LONG_GAME_FRAMES) REPORT=$@ 2>$@.log
$(FIGURES)/%.speed: $(SCRIPTS)/%-short-$(LONG_GAME_FRAMES).txt $(IMAGES)/%.elf $(SIM_NEEDS) always
	$(call say,SIM)
	@$(SIMULATE) ELF=$(IMAGES)/$*.elf INPUT=$< FRAMES=$(SPEED_FRAMES) REPORT=$@ 2>$@.log
$(FIGURES)/%.lag: $(IMAGES)/%.elf tests/bench/lag.sh $(SIM_NEEDS)
	$(call say,SIM); tests/bench/lag.sh $(SIMULATE) ELF=$< >$@
$(FIGURES)/%.desktop: $(SCRIPTS)/%-short-$(LONG_GAME_FRAMES).txt $(call player,%) always
	$(call say,PLAY)
	@TIMEFORMAT='frames $(LONG_GAME_FRAMES)'$$'\n''user %U'$$'\n''system %S'; \
	    { time $(call player,$*) INPUT=$< FRAMES=$(LONG_GAME_FRAMES); } 2>$@

test-pace-%: $(FIGURES)/%.long
	@grep -x 'late_frames 0' $< | sed 's/.*/  $*: every frame of a long game ends in blanking/'

BENCH_PARTS += $(BUILD)/bench/system.txt
$(BUILD)/bench/system.txt: $(SYSTEM)/games/figures.awk \
    $(foreach kind,long speed lag desktop,$(GAMES:%=$(FIGURES)/%.$(kind)))
	$(call say,BENCH)
	@awk -f $^ >$@
