# Scores and saved games. The firmware runs against the chips' pins, and the models against the file.

SAVES_OUT := $(BUILD)/checked/tests/saves
SAVES_COVERED := $(call objects,$(SAVES_OUT),fw/engine/save*.c fw/engine/scores.c \
    $(addprefix fw/hal/,save_areas.c eeprom.c i2c.c pins.c) $(addprefix tools/model/,flash.c eeprom.c save_*.c))

$(SAVES_OUT)/%.o: %.c | $(call need,test) $(GEN)/regs.h
	$(call say,CC); rm -f $(@:.o=.gcda)
	@$(HOST_CC) -O1 $(SANITIZE) --coverage -c $< -o $@
$(SAVES_OUT)/%_test: $(SAVES_COVERED) $(call checked_objects,tests/saves/%_test.c $(COMMON_SOURCES) fw/hal/mistake.c) \
    $(call objects,$(SAVES_OUT),tests/saves/rig.c fw/hal/flash.c fw/hal/crc32.c tools/model/spi.c)
	$(link) -Wl,--wrap=flash_ready,--wrap=flash_read

$(SAVES_OUT)/%.passed: $(SAVES_OUT)/%_test $(wildcard tests/saves/version*)
	$(call say,TEST,saves/$*)
	@$< $(@:.passed=.sav) >$(@:.passed=.log) 2>&1 && touch $@ || { cat $(@:.passed=.log) >&2; exit 1; }

# Passes if the tests do, and reach 95% of the lines of each driver and model.
test: test-saves
test-saves: $(patsubst tests/saves/%_test.c,$(SAVES_OUT)/%.passed,$(wildcard tests/saves/*_test.c))
	@gcov -n $(SAVES_COVERED) | \
	    awk -F"[':%]" '/^File/ { file = $$2 } /^Lines/ && file { \
	        printf "  %7.1f%%  %s\n", $$2, file; seen++; short += $$2 < 95; file = "" } END { exit short || !seen }' >&2

# The same through `make sim`, at each board's pins. One after another, as they share a build.
test-long: test-saves-boards
test-saves-boards: $(VARIANT_NEEDS)
	+@for choice in $(BOARDS:%=BOARD=%) SAVES=0; do out=$(BUILD)/tests/saves/$${choice#*=}; \
	    tests/saves/round_trip.sh $$out.sav $$choice IMAGES=$$out; done

# What saving costs a game that streams from the same flash, in the emulator.
BENCH_PARTS += $(BUILD)/bench/saves.txt
$(IMAGES)/tests/saves/programs/streamer.elf: private LDFLAGS += -Wl,--defsym=__data_stays=1
$(BUILD)/bench/saves.txt: $(IMAGES)/tests/saves/programs/streamer.elf $(PLAY_NEEDS)
	$(call say,BENCH); $(EMULATE) ELF=$< SHOW=0 CYCLES=2000000000 >$@
test: test-saves-speed
test-saves-speed: $(BUILD)/bench/saves.txt ; @awk -f tests/bench/report.awk tests/bench/targets.txt $<
