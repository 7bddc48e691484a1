# make load, make library and make monitor. The board gives BAUD, and SERIAL_USB if USB can identify it.

$(LOADER): $(call host_objects,$(LOAD_SOURCES)) ; $(link)

# `make load monitor` is one run, so that the program's first words are not missed.
load: $(LOADER_NEEDS) $(PROGRAM_CART)
	@$(LOADER) $(LOADER_OPTIONS) $(if $(filter 1,$(PERSIST)),--keep) $(if $(filter monitor,$(MAKECMDGOALS)),--monitor) $(CART_FILE)
monitor: $(LOADER) ; $(if $(filter load,$(MAKECMDGOALS)),@:,@$(LOADER) $(LOADER_OPTIONS) --monitor)
library: $(LOADER_NEEDS) | $(filter load,$(MAKECMDGOALS))
	@$(LOADER) $(LOADER_OPTIONS) --library $(if $(value REMOVE),--remove=$(call quote,$(value REMOVE)))
