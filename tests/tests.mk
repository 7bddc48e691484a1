# The test commands. Each folder below adds its own targets to them as prerequisites.

test: lint test-fw
$(call both_objects,tests/*/*.c tests/*/*/*.c): private DEFINES += -Itests
$(call both_objects,tests/*/*.c tests/*/*/*.c): | $(call need,test)
$(addsuffix /%,$(BUILD)/tests $(BUILD)/checked/tests $(MODELS)): private LIBRARIES += cmocka
