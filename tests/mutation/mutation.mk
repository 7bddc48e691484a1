# Tests of the RTL's tests: which planted faults they catch, which assertions fire, and which lines they reach.

MUTATION_SEED := 1
PLANT := $(BUILD)/mutation/plant
$(PLANT): $(call host_objects,tests/mutation/*.c $(COMMON_SOURCES)) ; $(link)

test-mutation: $(PLANT) ; +@tests/mutation/run.sh $< $(MUTATION_SEED) $(call quote,$(value FAULTS))
test-contracts-fire: $(PLANT) ; +@tests/mutation/contracts.sh $< $(MUTATION_SEED)
rtl-coverage: always ; +@tests/mutation/coverage.sh $(BUILD)/rtl-coverage
# Each runs a make of its own, which must not meet this one, so they come after the rest.
test-long: ; +@for check in test-contracts-fire test-mutation rtl-coverage; do $(MAKE) $$check; done
