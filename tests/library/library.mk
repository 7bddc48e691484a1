# The library: its own code against the chips' pins, and then as a user meets it.

LIBRARY_OUT := $(BUILD)/tests/library
$(LIBRARY_OUT)/%_test: $(call host_objects,tests/library/%_test.c tests/library/rig.c fw/boot/flasher/jobs.c \
    $(FLASHER_DRIVERS) tools/model/flash.c tools/model/spi.c $(LIBRARIAN_SOURCES)) | $(call need,test) ; $(link)

test: test-library
test-library: test-library-keeping test-library-power
test-library-keeping: $(LIBRARY_OUT)/keeping_test
	@$< tests/library/version1.gz $$(sed -nE 's/^FLASH_FLOOR := (\w+).*/\1/; T; F; p' boards/*/board.mk | \
	    paste -d= - - | sed -E 's|boards/(.*)/board.mk|\1|')
# One chip; test-long has them all.
test-library-power: $(LIBRARY_OUT)/power_test ; @$< S25FL032P
test-long: test-library-chips
test-library-chips: $(LIBRARY_OUT)/power_test ; @$<

LIBRARY_GAMES := $(patsubst %,$(IMAGES)/tests/library/programs/%.rvc,ant bee second_ant large)
LIBRARY_NEEDS = $(LIBRARY_GAMES) $(IMAGES)/launcher.elf $(LOADER_NEEDS) $(PLAY_NEEDS)
test-library: test-library-emulator test-library-mishaps
test-library-emulator: $(LIBRARY_NEEDS) ; +@$(BOTH) tests/library/board.sh $(IMAGES) EMULATE
test-library-mishaps: $(LIBRARY_NEEDS) ; +@$(BOTH) tests/library/mishaps.sh $(IMAGES)
test-library: test-library-shipped
test-library-shipped: $(LIBRARY_NEEDS) $(SHIPPED_FOLDER) ; +@$(BOTH) tests/library/shipped.sh $(IMAGES) $(CARTRIDGES)
test-library: test-library-line
$(LIBRARY_OUT)/line_test: $(call host_objects,tests/library/line_test.c $(addprefix tools/load/,flasher.c image.c send.c upload.c) \
    $(LIBRARIAN_SOURCES) $(EMULATOR_SOURCES)) | $(call need,test) ; $(link)
test-library-line: $(LIBRARY_OUT)/line_test $(addprefix $(IMAGES)/,rom.bin launcher.bin flasher.bin) $(lastword $(LIBRARY_GAMES)) ; @$^
test-long: test-library-rtl
test-library-rtl: $(LIBRARY_NEEDS) $(SIM_NEEDS) ; +@$(BOTH) tests/library/board.sh $(IMAGES) SIMULATE

# The two times, on dino with more program, and with more data.
PADDED := $(addprefix $(IMAGES)/tests/library/programs/,padding mebibyte)
$(PADDED:%=%.elf): $(call rv_objects,$(call sources_of,dino))
BENCH_PARTS += $(BUILD)/bench/start.txt $(BUILD)/bench/large.txt
$(BUILD)/bench/start.txt: $(firstword $(PADDED)).rvc $(IMAGES)/launcher.elf $(PLAY_NEEDS)
	$(call say,BENCH); tests/library/start_time.sh $< $(EMULATE) ELF=$(word 2,$^) >$@
$(BUILD)/bench/large.txt: $(lastword $(PADDED)).rvc $(IMAGES)/launcher.elf $(PLAY_NEEDS) $(LOADER_NEEDS)
	+$(call say,BENCH); tests/library/edit_time.sh $< fw/games/dino/dino.c $(EMULATE) ELF=$(word 2,$^) >$@
test-library: test-library-start
test-library-start: $(BUILD)/bench/start.txt ; @awk -f tests/bench/report.awk tests/bench/targets.txt $<
