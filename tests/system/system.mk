# Tests of the whole console, through `make play` and `make sim`.

$(foreach file,$(wildcard $(SYSTEM)/programs/*.c),$(call players,$(basename $(notdir $(file))),$(file)))
$(call both_objects,$(SYSTEM)/programs/*.c): private DEFINES += $(AS_PROGRAM)
SMALL := $(IMAGES)/$(SYSTEM)/programs
SIMULATE_CARD := $(SIMULATE) ELF=$(SMALL)/card.elf
CARD_NEEDS := $(SIM_NEEDS) $(SMALL)/card.elf
$(SYSTEM_OUT)/look: $(call host_objects,$(SYSTEM)/look.c tools/common/fail.c) ; $(link)
$(SYSTEM_OUT)/devices: $(call checked_objects,$(SYSTEM)/unit/*.c $(DEVICE_SOURCES) $(COMMON_SOURCES) \
    tools/frontend/script.c tools/frontend/controls.c) ; $(link)

test: test-system test-devices test-libc
test-system: test-play test-sim test-window test-inputs test-slow-frames test-wave
test-long: test-debug

test-devices: $(SYSTEM_OUT)/devices ; @$<
test-libc: $(PROGRAM_ELF) $(SIM_NEEDS) ; +@$(SYSTEM)/libc/libc.sh $< $(IMAGES)/rom.elf
test-sim: $(SMALL)/tasks.elf $(SIM_NEEDS) ; +@$(SYSTEM)/sim.sh $< $(SIMULATE)
test-inputs: $(CARD_NEEDS) ; @$(SYSTEM)/inputs.sh $(SIMULATE_CARD)
test-slow-frames: $(call player,slow) $(SMALL)/slow.elf $(SIM_NEEDS) ; @$(SYSTEM)/slow.sh $< $(SIMULATE) ELF=$(word 2,$^)
test-play: $(foreach name,card overflow scorer,$(call checked_player,$(name))) \
    $(call player,$(FIRST_GAME)) $(BUILD)/compile_commands.json
	+@BUILD=$(BUILD) $(SYSTEM)/play.sh $(call checked_player,) $(FIRST_GAME)
test-debug: $(call player,$(FIRST_GAME)) $(call checked_player,$(FIRST_GAME))
	+@BUILD=$(BUILD) $(SYSTEM)/debug.sh $(FIRST_GAME)
test-window: $(foreach name,card $(FIRST_GAME) scorer,$(call player,$(name))) $(CARD_NEEDS) | $(call need,xvfb)
	@xvfb-run -a -s '-screen 0 1600x1200x24' $(SYSTEM)/window.sh $(wordlist 1,2,$^) $(SIMULATE_CARD)
test-wave: $(VARIANT_NEEDS) $(CARD_NEEDS) ; +@$(MAKE) WAVE=1 test-this-wave
test-this-wave: $(CARD_NEEDS) ; @$(SYSTEM)/wave.sh $(SIMULATE_CARD)

# Each board and video mode, with RAMs that return junk where a read meets a write.
test-pins: $(call player,card) $(SYSTEM_OUT)/look $(CARD_NEEDS)
	@SUBJECT='$(BOARD) $(VIDEO)' VIDEO=$(VIDEO) COLOUR_BITS=$(COLOUR_BITS) DIGITS=$(DIGITS) \
	    $(SYSTEM)/board.sh $(wordlist 1,2,$^) $(SIMULATE_CARD)
test-pins-of-%: $(VARIANT_NEEDS) $(BUILD)/tests/sound/wav_pitch
	+@$(call variant,$*,BOARD=$* JUNK=1) CONTROLS=1 test-pins test-jack
test-mode-%: $(VARIANT_NEEDS)
	+@$(call variant,$*,BOARD=$(call part,1) VIDEO=$(call part,2) JUNK=1) GAME=launcher test-pins
test-system: $(BOARDS:%=test-pins-of-%) test-mode-basys3-1280x1024 test-mode-de2_115-1280x800
test-long: $(foreach file,$(shell grep -L ^VIDEO_MODES boards/*/board.mk), \
    $(addprefix $(file:boards/%/board.mk=test-mode-%),-1280x1024 -1280x800))
