# The RTL simulator. Each variant of the hardware is verilated once, whatever program it runs.

SIM_RTL := $(RTL) $(BOARD_RTL) $(BENCH_RTL) $(wildcard tools/sim/*.sv)
VERILATOR_INCLUDE = $$(verilator --getenv VERILATOR_ROOT)/include
SIM_CXXFLAGS = -std=gnu++17 -w -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd
$(call host_objects,tools/sim/testbench.c): private DEFINES += -DFPGA_IMAGE='"image.hex"'

# The code that runs every clock is compiled as one file with its shell, and the rest not optimised.
$(SIM_DIR)/fast.inc: $(SIM_RTL) $(wildcard tools/sim/*.svh) $(BENCH_HEADERS) tools/sim/sim.mk | $(call need,verilator)
	$(call say,VERILATE,$(notdir $(@D))); rm -f $(@D)/Vbench*
	@verilator --cc -O3 -fno-split -Wno-fatal -Wno-lint -Wno-style -Wno-SYMRSVDWORD --x-assign fast \
	    --x-initial unique --inline-mult 0 --output-split 0 --timescale 1ps/1ps --top-module bench \
	    -GIMAGE='"image.hex"' $(if $(filter 1,$(JUNK)),-DRAM_JUNK --assert -DASSERTIONS) $(if $(value WAVE),--trace --trace-structs) \
	    --Mdir $(@D) $(BENCH_FLAGS) $(SIM_RTL) >/dev/null
	@cd $(@D) && printf '#include "%s"\n' Vbench*.cpp | awk '{ print >(/Slow|Syms/ ? "slow.cpp" : "$(@F)") }'

$(SIM_DIR)/fast.o: tools/sim/fpga.cpp $(SIM_DIR)/fast.inc tools/sim/fpga.h \
    $(wildcard tools/sim/devices/*.h) | $(call need,cc) $(GEN)/regs.h
	$(call say,C++)
	@$(CXX) $(SIM_CXXFLAGS) -O2 -fno-tree-vectorize -DVM_TRACE=$(if $(value WAVE),1,0) -I$(@D) -Itools -I$(GEN) -c $< -o $@
$(SIM_DIR)/slow.o: $(SIM_DIR)/fast.inc | $(call need,cc)
	$(call say,C++); $(CXX) $(SIM_CXXFLAGS) -c $(@D)/slow.cpp -o $@
$(BUILD)/sim/verilated%o: | $(call need,cc verilator)
	$(call say,C++); $(CXX) $(SIM_CXXFLAGS) -O1 -c $(VERILATOR_INCLUDE)/$(@F:.o=.cpp) -o $@

$(SIM_DIR)/simulator: $(SIM_DIR)/fast.o $(patsubst %,$(BUILD)/sim/verilated%o,. _threads. $(if $(value WAVE),_vcd_c.)) \
    $(SIM_DIR)/slow.o $(call host_objects,tools/sim/*.c tools/run/*.c $(CART_SOURCES) $(DEVICE_SOURCES) $(FRONTEND_SOURCES) $(LIBRARIAN_SOURCES) \
    $(addprefix tools/model/,eeprom.c flash.c save_*.c) fw/hal/crc32.c) ; $(link)

simulator: $(SIM_NEEDS)
sim: $(SIM_NEEDS) $(PROGRAM_ELF) $(SHIPPED_FOLDER) ; @$(IN_PROJECT) $(SIMULATE) $(call run_options,sim)
