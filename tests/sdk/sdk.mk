# The commands and the SDK as a user gets them, and the examples.

test: test-sdk test-header
test-header: $(call art_of,walker) $(GEN)/regs.h | $(call need,riscv) ; @tests/sdk/header.sh $(RV_CC)
test-sdk: test-sdk-project test-sdk-released
test-long: test-sdk-adventure test-sdk-settings test-examples
test-sdk-%: dist | $(call need,patch) ; +@tests/sdk/$*.sh $(abspath $(BUILD))/rvcade-$$(uname -m).tar.gz
EFFECTS_NEEDS := $(patsubst %,$(IMAGES)/%.elf,mode7 spin canvas glass sunset) $(BOTH_NEEDS)
test: test-effects-emulated
test-long: test-effects-simulated
test-effects-%: $(EFFECTS_NEEDS) ; @$(BOTH) tests/sdk/effects.sh $* $(filter %.elf,$^)
test-examples: $(EXAMPLES:%=$(IMAGES)/%.elf) $(BOTH_NEEDS) ; @$(BOTH) tests/sdk/examples.sh $(filter %.elf,$^)
