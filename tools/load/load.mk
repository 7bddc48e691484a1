# make load and make monitor. The board gives BAUD, and SERIAL_USB if USB can identify it.

$(LOADER): $(call host_objects,$(LOAD_SOURCES)) ; $(link)

# `make load monitor` is one run, so that the program's first words are not missed.
load: $(LOADER) $(PROGRAM_ELF:.elf=.bin)
	@$(LOADER) $(LOADER_OPTIONS) $(if $(filter monitor,$(MAKECMDGOALS)),--monitor) $(filter %.bin,$^)
monitor: $(LOADER) ; $(if $(filter load,$(MAKECMDGOALS)),@:,@$(LOADER) $(LOADER_OPTIONS) --monitor)
