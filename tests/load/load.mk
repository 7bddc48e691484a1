# rvcade-load as a command, and make load on a simulated board. tests/hw/loader tests the protocol.

test: test-load-command test-load-board
$(BUILD)/tests/load/rvcade-load: $(call host_objects,$(LOAD_SOURCES) tests/load/fake_ports.c) ; $(link)
test-load-command: $(BUILD)/tests/load/rvcade-load $(IMAGES)/selftest.rvc ; @tests/load/command.sh $^
test-load-board: $(SIM_NEEDS) $(LOADER_NEEDS) $(IMAGES)/selftest.rvc
	+@tests/load/board.sh $(SIMULATE) ELF=$(IMAGES)/selftest.elf SHOW=0

test-long: test-load-boards
test-load-boards:
	+@for board in $(BOARDS); do $(MAKE) test-load-board BOARD=$$board BUILD=$(BUILD)/tests/load/boards VENV=$(VENV); done
