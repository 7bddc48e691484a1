# The asset compiler's tests. Those of other people's files are skipped without ART_SAMPLES.

ART_TESTS := $(BUILD)/tests/assets
ART_FIXTURE := $(call checked_objects,tests/assets/fixture.c tests/assets/encode.c $(PREVIEW_SOURCES))
$(ART_TESTS)/unit: $(call checked_objects,tests/assets/*_test.c tests/assets/check.c) $(ART_FIXTURE) ; $(link)
$(ART_TESTS)/tiled: $(call checked_objects,tests/assets/against_tiled.c tests/assets/check.c) $(ART_FIXTURE) ; $(link)
$(ART_TESTS)/fuzz: $(call checked_objects,tests/assets/fuzz.c) $(ART_FIXTURE) ; $(link)

$(ART_TESTS)/make_world: $(call host_objects,tests/assets/make_world.c $(COMMON_SOURCES)) ; $(link)
$(GEN)/assets/world.checked: $(ART_FOLDER_world)/art.txt
$(ART_FOLDER_world)/art.txt: $(ART_TESTS)/make_world ; @mkdir -p $(@D) && $< $(@D)

# $(call in_scratch,COMMAND) gives a command a folder of its own, which is kept only if it fails.
in_scratch = @scratch=$(abspath $(ART_TESTS))/$(@F).scratch; rm -rf $$scratch; \
    mkdir -p -m 700 $$scratch; export GCOV_PREFIX=$$scratch/counts; $1 $$scratch; rm -rf $$scratch

test: test-assets
test-assets: test-assets-unit test-assets-commands
test-assets-unit: $(ART_TESTS)/unit
	$(call in_scratch,CPATH=$(abspath fw) ART_SAMPLES=$(abspath $(or $(ART_SAMPLES),../shared/samples)) $<)
test-assets-commands: $(ASSETS) $(PREVIEW) ; $(call in_scratch,tests/assets/commands.sh $(BUILD))

# A few rounds show that the fuzzer still starts from art that compiles.
test-assets: test-assets-seeds
test-assets-seeds: $(ART_TESTS)/fuzz ; $(call in_scratch,$< tests/assets/seeds 20)

test-long: test-fuzz-assets test-fuzz-sound test-assets-tiled
test-fuzz-%: $(ART_TESTS)/fuzz ; $(call in_scratch,$< tests/$*/seeds $(or $(ART_FUZZ_ROUNDS),10000))
test-assets-tiled: $(ART_TESTS)/tiled | $(call need,tiled)
	$(call in_scratch,QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$$scratch $<)

BENCH_PARTS += $(BUILD)/bench/assets.txt
$(BUILD)/bench/assets.txt: $(ASSETS) $(ART_TESTS)/make_world always | $(call need,time)
	$(call say,BENCH)
	$(call in_scratch,>$@ tests/assets/scaling.sh $(wordlist 1,2,$^))

BENCH_PARTS += $(BUILD)/bench/stream.txt
$(call with_art,tests/assets/scroll_world.c,world)
$(IMAGES)/tests/assets/scroll_world.elf: $(call rv_objects,$(call art_of,world))
$(BUILD)/bench/stream.txt: $(IMAGES)/tests/assets/scroll_world.elf $(PLAY_NEEDS)
	$(call say,BENCH); $(EMULATE) ELF=$< SHOW=0 >$@

test-long: test-stream-40
test-stream-%: $(IMAGES)/tests/assets/scroll_world.elf $(BOTH_NEEDS) ; @$(BOTH) tests/assets/stream.sh $< $*
