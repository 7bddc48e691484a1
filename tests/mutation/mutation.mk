# Tests of the RTL's tests: which planted faults they catch, and which lines they reach.
#
#   make test-mutation [MUTATION_SEED=2] [FAULTS=PATTERN]
#   make rtl-coverage
#
# One copy of hw/ holds all the faults, so each bench is built once. PATTERN picks faults by number,
# file or text. To watch one: FAULT=NUMBER make HW=build/mutation/1/hw test-io

MUTATION := tests/mutation
MUTATION_SEED := 1
MUTATION_COUNT := 200
MUTATION_OUT := $(BUILD)/mutation/$(MUTATION_SEED)
MUTATION_RTL := $(filter hw/%,$(RTL))
MUTATION_BENCHES = $(shell awk '/^test/ && !seen[$$1]++ { print $$1 }' $(MUTATION)/benches.txt)

PLANT := $(BUILD)/mutation/plant
$(PLANT): $(call host_objects,$(MUTATION)/*.c $(COMMON_SOURCES)) ; $(link)

# A file that has not changed keeps its date, and one that hw/ no longer has goes.
$(MUTATION_OUT)/faults.txt: $(PLANT) $(MUTATION_RTL) $(MUTATION)/fault_pkg.sv
	$(call say,PLANT)
	@mkdir -p $(addprefix $(@D)/,$(sort $(dir $(MUTATION_RTL))))
	@rm -f $(filter-out $(MUTATION_RTL:%=$(@D)/%),$(wildcard $(@D)/hw/*.sv $(@D)/hw/*/*.sv))
	@cp -p $(MUTATION)/fault_pkg.sv $(@D)/hw
	@$< $(MUTATION_SEED) $(MUTATION_COUNT) $(@D) $(MUTATION_RTL) >$@

# Both run a make of their own, which must not meet this one, so they come after the rest.
test-long:
	+@$(MAKE) test-mutation
	+@$(MAKE) rtl-coverage

test-mutation: $(MUTATION_OUT)/faults.txt
	+@$(MUTATION)/run.sh $(MUTATION_OUT) $(call quote,$(value FAULTS))

# Counting is slow, so it leaves out the benches of the whole console: soc.sv has no blocks to count.
COVERAGE_OUT := $(BUILD)/rtl-coverage
rtl-coverage:
	@rm -rf $(COVERAGE_OUT) && mkdir -p $(COVERAGE_OUT)/counts
	+@$(MAKE) LINE_COUNTS=$(abspath $(COVERAGE_OUT))/counts \
	    $(filter-out test-pins test-loader-%,$(MUTATION_BENCHES)) >$(COVERAGE_OUT)/log 2>&1 || \
	    { tail $(COVERAGE_OUT)/log >&2; exit 1; }
	@find $(COVERAGE_OUT)/counts -type f -exec cat {} + | awk -f $(MUTATION)/coverage.awk
	@rm -r $(COVERAGE_OUT)/counts
