# Unit tests of the firmware, on the host and under the sanitizers. Each NAME_test.c links with the engine,
# the drivers and the model, and games/GAME_test.c with that game too. `make test-unit-dino_test` runs one.

UNIT_TESTS := $(patsubst tests/fw/%.c,%,$(call files,tests/fw/*_test.c tests/fw/games/*_test.c))
$(UNIT_TESTS:%=$(UNIT)/%): %: %.o $(UNIT_RUNTIME) ; $(link)
$(BUILD)/checked/fw/%.o: private DEFINES += --coverage

# $(call test_of,TEST,PROGRAM) links the test with a program, and lets it see the art.
test_of = $(call with_art,tests/fw/$1_test.c,$2) $(eval $(UNIT)/$1_test: $(call checked_objects,$(call sources_of,$2)))
$(foreach game,$(ALL_GAMES) quest,$(call test_of,games/$(game),$(game)))
$(foreach test,arcade draw,$(call test_of,$(test),launcher)) $(foreach test,changes flow,$(call test_of,$(test),dino)) $(call test_of,selftest,selftest)
$(UNIT)/draw_test: $(call checked_objects,$(call art_of,dino))
$(UNIT)/draw_test.o: | $(call art_of,dino)
$(foreach test,camera font,$(call with_art,tests/fw/$(test)_test.c,story))
$(UNIT)/camera_test $(UNIT)/font_test: $(call checked_objects,$(call art_of,story))
$(call with_art,tests/fw/world_test.c,world)
$(UNIT)/world_test: $(call checked_objects,$(call art_of,world))
# $(call art_test,TEST,ART...) gives a test that art, the first of it through rvcade.h.
art_test = $(call with_art,tests/fw/$1_test.c,$(firstword $2)) $(eval $(UNIT)/$1_test.o: | $(call art_of,$2)) \
    $(eval $(UNIT)/$1_test: $(call checked_objects,$(call art_of,$2)))
$(call art_test,turned,dino) $(call art_test,ground,mode7) $(call art_test,canvas,spin) $(call art_test,raster,sunset glass dino)
$(UNIT)/sound_test: $(call checked_objects,tests/sound/tunes.c $(TUNE_SOURCES))
$(UNIT)/sampled_test: $(call checked_objects,tests/sound/studio.c tests/sound/tunes.c $(ASSETS_SOURCES))

COUNTS := $(abspath $(BUILD))/coverage
run_unit_test = @log=$$(GCOV_PREFIX=$(COUNTS) $< 2>&1) || { echo "$$log"; exit 1; }; echo "$$(tail -n 1 <<<"$$log") $*"
$(ALL_GAMES:%=test-unit-%_test) test-unit-quest_test: test-unit-%: $(UNIT)/games/% | test-fw-afresh ; $(run_unit_test)
test-unit-%: $(UNIT)/% | test-fw-afresh ; $(run_unit_test)
test-fw-afresh: ; @rm -rf $(COUNTS) $(COUNTS)-soak

test-fw: test-fw-coverage
test-fw-coverage: $(addprefix test-unit-,$(notdir $(UNIT_TESTS)))
	@tests/fw/coverage.sh $(abspath $(BUILD))/checked $(COUNTS) fw/engine $(patsubst %/,%,$(wildcard fw/engine/*/)) \
	    fw/launcher $(GAME_DIRS) $(CARTRIDGE_DIRS) fw/examples/quest

test-long: $(ALL_GAMES:%=test-soak-%)
test-soak-%: $(UNIT)/games/%_test | test-fw-afresh ; $(run_long_test)
test-long: $(addprefix test-many-,turned ground canvas)
test-many-%: $(UNIT)/%_test | test-fw-afresh ; $(run_long_test)
run_long_test = @GCOV_PREFIX=$(COUNTS)-soak $< --long
