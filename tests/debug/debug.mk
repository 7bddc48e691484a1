# Real gdb against the emulator and the RTL, and the stub's line under noise.

test: test-gdb
test-long: test-gdb-rtl
$(BUILD)/tests/debug/noise: $(call host_objects,tests/debug/*.c $(EMULATOR_SOURCES) $(filter-out %/main.c %/port.c,$(LOAD_SOURCES))) ; $(link)
test-gdb: $(BUILD)/tests/debug/noise $(LOADER_NEEDS) $(PLAY_NEEDS) | $(call need,riscv-gdb)
	+@tests/debug/session.sh
	@$< $(IMAGES)/rom.bin $(IMAGES)-gdb-O0/src/$$(cksum <<<tests/debug/programs/patient.c | cut -d' ' -f1).rvc
# It builds the same patient, so it comes second.
test-gdb-rtl: test-gdb $(SIM_NEEDS) $(IMAGES)/selftest.elf
	+@tests/debug/session.sh $(SIMULATE) ELF=$(IMAGES)/selftest.elf
