# make load and make monitor. The board gives BAUD, and SERIAL_USB if USB can identify it.

$(LOADER): $(call host_objects,$(LOAD_SOURCES)) ; $(link)
run_loader = @$(LOADER) --baud=$(BAUD) --board=$(BOARD) --usb=$(SERIAL_USB) \
    $(if $(value PORT),--port=$(call quote,$(value PORT))) $(TIMEOUT:%=--timeout=%)

# `make load monitor` is one run, so that the program's first words are not missed.
load: $(LOADER) $(PROGRAM_ELF:.elf=.bin)
	$(run_loader) $(if $(filter monitor,$(MAKECMDGOALS)),--monitor) $(filter %.bin,$^)
monitor: $(LOADER) ; $(if $(filter load,$(MAKECMDGOALS)),@:,$(run_loader) --monitor)
