# The rig that unit tests play a game on, and a game project's own tests.

# A library, so that a test takes only what it uses, and may bring its own main().
$(BUILD)/checked/rig.a: $(call checked_objects,tools/support/*.c) ; $(call archive)
$(call checked_objects,tools/support/*.c $(PROJECT_TESTS)): | $(call need,test)

$(BUILD)/checked/project: private LIBRARIES += cmocka
$(BUILD)/checked/project.o: $(call checked_objects,$(PROJECT_TESTS) $(call sources_of,my)) $(filter %.a,$(UNIT_RUNTIME)) ; $(call seal,main)
$(BUILD)/checked/project: $(BUILD)/checked/project.o $(filter %.o,$(UNIT_RUNTIME)) ; $(link)
test-project: $(BUILD)/checked/project ; @$(IN_PROJECT) $<
