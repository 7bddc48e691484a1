# The boot ROM, the C run-time and the host's loader, on the whole console's RTL.

LOADER_BENCH := $(MODELS)/loader-$(BOARD)
LOADER_PROGRAMS := $(IMAGES)/tests/hw/loader/programs
# Five times the boards' rate, for the tests' speed. ../io and tests/load cover the real rates.
LOADER_BENCH_BAUD := 5000000

$(LOADER_PROGRAMS)/digest.elf: $(call rv_objects,tests/hw/loader/programs/digest.c) $(IMAGES)/boot/program.ld $(GEN)/regs.sh ; $(call link_rv)
$(LOADER_BENCH)/model.o: tests/hw/loader/dut.cpp tests/hw/loader/dut.h $(RTL) $(MODEL_NEEDS)
	$(call verilate,--top-module soc \
	    -GBAUD=$(LOADER_BENCH_BAUD) -GIMAGE='"$(LOADER_PROGRAMS)/patient.hex"')

$(call host_objects,tests/hw/loader/*.c): $(call remember,$(BUILD)/tests/loader-board,$(BOARD))
$(BUILD)/host/tests/hw/loader/% tidy/tests/hw/loader/%: private DEFINES += -DBENCH_BAUD=$(LOADER_BENCH_BAUD) \
    -DBENCH_PROGRAMS='"$(LOADER_PROGRAMS)"' -DBENCH_LOADER='"$(LOADER)"'
$(addprefix $(LOADER_BENCH)/,crash_test restart_test upload_test wire_time): $(LOADER_BENCH)/%: \
    $(call host_objects,$(addprefix tests/hw/loader/,%.c bench.c host.c) tools/load/image.c $(LIBRARIAN_SOURCES) \
    $(addprefix tools/sim/devices/,device.c monitor.c serial.c)) $(LOADER_BENCH)/model.o $(MODEL_RUNTIME) \
    | $(LOADER) $(addprefix $(LOADER_PROGRAMS)/,patient.hex digest.bin runtime.bin) ; $(link)

test: test-loader
test-loader: test-loader-crash test-loader-restart test-loader-upload
test-loader-%: $(LOADER_BENCH)/%_test ; @$<
test-long: test-loader-long
test-loader-long: $(LOADER_BENCH)/restart_test ; @$< 1

# In a build folder of its own, with the bench at the board's real rate.
BENCH_PARTS += $(BUILD)/bench/load.txt
$(BUILD)/bench/load.txt: always
	+@mkdir -p $(@D) && $(MAKE) -s edit-to-board BUILD=$(BUILD)/bench/load VENV=$(VENV) LOADER_BENCH_BAUD=$(BAUD) >$@
edit-to-board: $(LOADER_BENCH)/wire_time ; +@tests/hw/loader/edit_to_board.sh $< $(IMAGES) $(GAMES)
