# `make test-netlist [GAME=g]`: an Artix-7 board's synthesised netlist, on its bench, boots and draws
# the same first frame as the RTL. The cells' models are Yosys's, but for LUTs and block RAM.

GATES := $(OUT)/gates
GATES_SOURCES := $(GEN)/regs_pkg.sv $(BOARD_PACKAGE) $(GATES)/top.v tests/boards/netlist/RAMB18E1.sv \
    $(BENCH_RTL)
GATES_MONITOR := $(call host_objects,tools/sim/devices/monitor.c tools/sim/devices/device.c)

# JSON has turned the PLL's period into a string, and the bench expects a parameter.
$(GATES)/top.v: tests/boards/netlist/gates.ys tests/boards/netlist/lut_map.v $(NETLIST) | yosys-ready
	@mkdir -p $(@D) && cp $(filter tests/%,$^) $(@D) && cd $(@D) && ../tools/yosys -qq -w tri-state gates.ys
	@sed -E 's/"([0-9]+\.[0-9]+)"/\1/; s/^endmodule/parameter IMAGE = ""; &/' $(@D)/raw.v >$@

$(GATES)/Vbench: $(GATES_SOURCES) $(BENCH_HEADERS) tests/boards/netlist/shell.cpp $(GATES_MONITOR) \
    | $(call need,cc verilator)
	$(call say,VERILATE)
	@verilator --cc --exe --build -O3 -Wno-fatal -Wno-lint -Wno-style -Wno-MODDUP -Wno-MULTIDRIVEN \
	    -Wno-UNOPTFLAT -Wno-INITIALDLY -Wno-COMBDLY --no-timing --x-assign 0 --x-initial 0 --timescale 1ps/1ps \
	    --top-module bench --Mdir $(@D) $(BENCH_FLAGS) $(GATES_SOURCES) -v $(@D)/cells.v \
	    -CFLAGS -I$(CURDIR)/tools -MAKEFLAGS 'OPT_FAST=-O1' -LDFLAGS -lz \
	    $(abspath $(filter %.cpp %.o,$^)) >$(@D)/build.log 2>&1 || { tail -20 $(@D)/build.log >&2; exit 1; }

.PHONY: test-netlist
test-netlist: $(GATES)/Vbench $(SIM_NEEDS) $(IMAGES)/$(PROGRAM).elf
	@$(SIMULATE) ELF=$(IMAGES)/$(PROGRAM).elf FRAMES=1 HASHES=$(GATES)/rtl.txt >$(GATES)/rtl.log 2>&1
	@$< >$(GATES)/netlist.txt
	@diff $(GATES)/rtl.txt $(GATES)/netlist.txt
	@echo 'ok: the netlist of $(BOARD) boots $(PROGRAM) and draws the same first frame as the RTL'
