# Tests of the whole console, through `make play` and `make sim`.

SIMULATE_CARD := $(SIMULATE) ELF=$(SMALL)/card.elf
CARD_NEEDS := $(BOTH_NEEDS) $(SMALL)/card.elf
$(SYSTEM_OUT)/look: $(call host_objects,$(SYSTEM)/look.c tools/common/fail.c) ; $(link)
$(SYSTEM_OUT)/devices: $(call checked_objects,$(SYSTEM)/unit/*.c $(DEVICE_SOURCES) $(COMMON_SOURCES) \
    tools/frontend/script.c tools/frontend/controls.c tools/play/history.c) ; $(link)

test: test-system test-devices test-libc test-floats-3000000
test-system: test-play test-truth test-chaos-12 test-sim test-window test-inputs test-slow-frames
test-long: test-wave test-debug test-chaos-600 test-floats-300000000

test-devices: $(SYSTEM_OUT)/devices ; @$<
$(SYSTEM_OUT)/floats: $(call checked_objects,$(SYSTEM)/libc/floats.c fw/libc/float*.c) ; $(link)
test-floats-%: $(SYSTEM_OUT)/floats ; @GCOV_PREFIX=$(SYSTEM_OUT) $< $*
test-libc: $(PROGRAM_ELF) $(SIM_NEEDS) ; +@$(SYSTEM)/libc/libc.sh $< $(IMAGES)/rom.elf
test-sim: $(SMALL)/tasks.elf $(SIM_NEEDS) ; +@$(SYSTEM)/sim.sh $< $(SIMULATE)
test-inputs: $(CARD_NEEDS) ; @$(SYSTEM)/inputs.sh $(SIMULATE_CARD)
test-slow-frames: $(SMALL)/slow.elf $(BOTH_NEEDS) ; @$(BOTH) $(SYSTEM)/slow.sh $<
test-chaos-%: $(addprefix $(SMALL)/,chaos.elf edges.elf sky.elf scorer.elf) $(BOTH_NEEDS) ; @$(BOTH) $(SYSTEM)/chaos.sh $(SMALL) $*
test-truth: | $(call need,cc riscv test) ; @$(SYSTEM)/truth.sh
PLAYED := $(addprefix $(SMALL)/,card.elf overflow.elf scorer.elf tasks.elf) $(IMAGES)/$(FIRST_GAME).elf $(BOTH_NEEDS)
test-play: $(PLAYED) $(BUILD)/compile_commands.json ; +@BUILD=$(BUILD) $(BOTH) $(SYSTEM)/play.sh $(SMALL) $(FIRST_GAME)
test-debug: $(call checked_player,$(FIRST_GAME)) $(PLAYED) ; +@BUILD=$(BUILD) $(SYSTEM)/debug.sh $(FIRST_GAME)
test-window: $(PLAYED) | $(call need,xvfb) ; @$(BOTH) $(SYSTEM)/window.sh $(SMALL) $(IMAGES)/$(FIRST_GAME).elf
test-wave: $(VARIANT_NEEDS) $(CARD_NEEDS) ; +@$(MAKE) WAVE=1 test-this-wave
test-this-wave: $(CARD_NEEDS) ; @$(SYSTEM)/wave.sh $(SIMULATE_CARD)

# Each board and video mode, with RAMs that return junk where a read meets a write.
test-pins: $(SYSTEM_OUT)/look $(CARD_NEEDS) $(SMALL)/scorer.elf
	@SUBJECT='$(BOARD) $(VIDEO)' VIDEO=$(VIDEO) COLOUR_BITS=$(COLOUR_BITS) DIGITS=$(DIGITS) $(BOTH) $(SYSTEM)/board.sh $< $(SMALL)
test-pins-of-%: $(IMAGES)/tests/cart/programs/reader.rvc $(VARIANT_NEEDS) $(BUILD)/tests/sound/wav_pitch
	+@$(call variant,$*,BOARD=$* JUNK=1) CONTROLS=1 SHARED_CART=$< test-pins test-jack test-cart-pins
# CLOCK=75, given programs that were built without it; and then all that depends on time there.
AT_50 := $(SMALL)/times.elf $(IMAGES)/$(FIRST_GAME).rvc
test-clock-75: $(AT_50) $(PLAY_NEEDS) ; +@$(MAKE) CLOCK=75 JUNK=1 USUAL='$(EMULATE)' PROGRAMS_AT_50='$(AT_50)' test-fast-clock test-jack
test-fast-clock: $(BOTH_NEEDS) ; @$(BOTH) $(SYSTEM)/fast_clock.sh '$(USUAL)' $(PROGRAMS_AT_50)
test-long: test-clock-75-long
test-clock-75-long: test-clock-75 ; +@$(MAKE) CLOCK=75 test-pins-of-basys3 test-chaos-40 test-library-emulator \
    test-mode-basys3-1280x1024 test-mode-nexys_a7-1280x800
# The boards whose RAM is another chip, from power-up; and in test-long, with the whole arcade.
CHIP_BOARDS := $(patsubst boards/%/board.mk,%,$(shell grep -l ^CACHE_BYTES boards/*/board.mk))
test-system: $(CHIP_BOARDS:%=test-cold-%)
test-long: $(CHIP_BOARDS:%=test-arcade-%)
test-cold-%: test-pins-of-% ; +@$(call variant,$*,BOARD=$* JUNK=1) test-ram-chip
test-arcade-%: test-pins-of-% $(AUTOPLAY)
	+@$(call variant,$*,BOARD=$* JUNK=1) test-ram-chip-long $(ALL_GAMES:%=test-sixty-%) \
	    $(addprefix test-replay-,$(GAMES:=-random-50) $(FIRST_GAME)-short-150 launcher-trip-20)
test-ram-chip: $(CARD_NEEDS) $(SMALL)/scorer.elf ; @SUBJECT=$(BOARD) $(BOTH) $(SYSTEM)/ram_chip.sh $(SMALL)
test-ram-chip-long: $(CARD_NEEDS) $(addprefix $(SMALL)/,scorer.elf card.rvc) $(IMAGES)/launcher.elf $(LOADER_NEEDS)
	@SUBJECT=$(BOARD) $(BOTH) LOAD='$(LOADER) --baud=$(BAUD) --flasher=$(IMAGES)/flasher.bin' \
	    $(SYSTEM)/ram_chip.sh $(SMALL) $(IMAGES)/launcher.elf
test-mode-%: $(VARIANT_NEEDS)
	+@$(call variant,$*,BOARD=$(call part,1) VIDEO=$(call part,2) JUNK=1) GAME=launcher test-pins
test-system: $(BOARDS:%=test-pins-of-%)
test-long: $(foreach file,$(shell grep -L ^VIDEO_MODES boards/*/board.mk), \
    $(addprefix $(file:boards/%/board.mk=test-mode-%),-1280x1024 -1280x800))
