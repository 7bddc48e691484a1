# Unit tests of the firmware, on the host and under the sanitizers.
#
#   tests/fw/NAME_test.c         links with the engine, the drivers and the model
#   tests/fw/games/GAME_test.c   also with that game; `--long` lengthens its soak

UNIT := $(BUILD)/checked/tests/fw
UNIT_TESTS := $(patsubst tests/fw/%.c,%,$(sort $(wildcard tests/fw/*_test.c tests/fw/games/*_test.c)))

$(UNIT)/%: private PKGS = cmocka libpng
$(call checked_objects,$(wildcard tests/fw/*.c tests/fw/*/*.c tools/support/*.c)): | $(call need,cmocka png)
$(BUILD)/checked/fw/%.o: private COVERAGE = --coverage

# A library, so that a test takes only what it uses, and may bring its own main().
$(UNIT)/rig.a: $(call checked_objects,$(wildcard tools/support/*.c))
	@rm -f $@ && $(AR) rcs $@ $^

UNIT_RUNTIME := $(call checked_objects,$(MODEL_SOURCES) $(COMMON_SOURCES)) $(UNIT)/rig.a \
    $(BUILD)/checked/librvcade.a
$(UNIT_TESTS:%=$(UNIT)/%): $(UNIT)/%: $(UNIT)/%.o $(UNIT_RUNTIME)
	$(link_checked)

# $(call unit_test_of,TEST,PROGRAM) links the test with a program, and lets it see the art.
define unit_test_of
$(call with_art,tests/fw/$1.c,$2)
$(UNIT)/$1: $(call checked_objects,$(call sources_of,$2))
endef
$(foreach game,$(GAMES),$(eval $(call unit_test_of,games/$(game)_test,$(game))))
$(foreach test,arcade draw,$(eval $(call unit_test_of,$(test)_test,launcher)))
$(eval $(call unit_test_of,flow_test,dino))
$(eval $(call unit_test_of,selftest_test,selftest))
$(UNIT)/draw_test.o: | $(call art_of,dino)

# `make test-unit-dino_test` runs one.
COUNTS := $(abspath $(BUILD))/coverage
define run_unit_test
@log=$$(GCOV_PREFIX=$(COUNTS) $< 2>&1) || { echo "$$log"; exit 1; }; \
    echo "$$(tail -n 1 <<<"$$log") $*"
endef
$(GAMES:%=test-unit-%_test): test-unit-%: $(UNIT)/games/% | forget-coverage
	$(run_unit_test)
test-unit-%: $(UNIT)/% | forget-coverage
	$(run_unit_test)

.PHONY: test-fw-coverage forget-coverage
forget-coverage:
	@rm -rf $(COUNTS) $(COUNTS)-soak

coverage = tests/fw/coverage.sh $(abspath $(BUILD))/checked $(COUNTS)
test-fw: test-fw-coverage
test-fw-coverage: $(addprefix test-unit-,$(notdir $(UNIT_TESTS)))
	@$(coverage) fw/engine fw/launcher $(GAME_DIRS)

# A game project's own tests.
ifdef GAME_PROJECT
$(eval $(call with_art,$(PROJECT_TESTS),my))
$(call checked_objects,$(PROJECT_TESTS)): | $(call need,cmocka)
$(UNIT)/project: $(call checked_objects,$(PROJECT_TESTS) $(call sources_of,my)) $(UNIT_RUNTIME)
	$(link_checked)

.PHONY: test-project
test-project: $(UNIT)/project
	@$<
endif

test-long: $(GAMES:%=test-soak-%)
test-soak-%: $(UNIT)/games/%_test | forget-coverage
	@GCOV_PREFIX=$(COUNTS)-soak $< --long
