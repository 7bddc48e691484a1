# The RTL simulator. Each variant of the hardware is verilated once, whatever program it runs.
#
#   $(SIMULATOR)         the executable, for this BOARD, VIDEO and SAVES
#   $(SIMULATE) ELF=f    runs it, and takes the other options as `make sim` does
#   $(SIM_NEEDS)         what that command needs

DEVICE_SOURCES := $(sort $(wildcard tools/sim/devices/*.c))
SIM_SOURCES := $(sort $(wildcard tools/sim/*.c tools/run/*.c) $(DEVICE_SOURCES) $(FRONTEND_SOURCES) \
    $(COMMON_SOURCES) $(addprefix tools/model/,eeprom.c flash.c save_memory.c))

SIM_JUNK := $(filter 1,$(call given,JUNK))
SIM_WAVE := $(if $(call given,WAVE),1,0)
SIM_DIR := $(BUILD)/sim/$(BOARD_VARIANT)$(HW_VARIANT)$(if $(SIM_JUNK),-junk)$(if $(filter 1,$(SIM_WAVE)),-wave)
SIMULATOR := $(SIM_DIR)/simulator
SIM_NEEDS := $(SIMULATOR) $(IMAGES)/rom.bin
SIMULATE := $(SIMULATOR) ROM=$(IMAGES)/rom.bin RAM_BYTES=$(RAM_BYTES) VIDEO=$(VIDEO)

# ---- The executable.

SIM_IMAGE := image.hex
$(call host_objects,tools/sim/desk.c): private DEFINES += -DFPGA_IMAGE='"$(SIM_IMAGE)"'

SIM_RTL := $(RTL) $(BOARD_RTL) $(BENCH_RTL) tools/sim/probe.sv
SIM_VERILATOR_FLAGS := --cc -O3 -fno-split -Wno-fatal -Wno-lint -Wno-style -Wno-SYMRSVDWORD --x-assign fast --x-initial unique \
    --inline-mult 0 --output-split 0 --timescale 1ps/1ps --top-module bench -GIMAGE='"$(SIM_IMAGE)"' \
    $(if $(SIM_JUNK),-DRAM_JUNK --assert -DASSERTIONS) $(if $(filter 1,$(SIM_WAVE)),--trace --trace-structs)
VERILATOR_INCLUDE = $$(verilator --getenv VERILATOR_ROOT)/include
SIM_CXXFLAGS = -std=gnu++17 -w -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd

# The code that runs every clock is compiled as one file with its shell, and the rest not optimised.
$(SIM_DIR)/fast.inc: $(SIM_RTL) $(wildcard tools/sim/*.svh) $(BENCH_HEADERS) tools/sim/sim.mk | $(call need,verilator)
	$(call say,VERILATE,$(notdir $(@D)))
	@rm -f $(@D)/Vbench*
	@verilator $(SIM_VERILATOR_FLAGS) --Mdir $(@D) $(BENCH_FLAGS) $(SIM_RTL) >/dev/null
	@cd $(@D) && printf '#include "%s"\n' Vbench*.cpp >all.inc
	@grep -E 'Slow|Syms' $(@D)/all.inc >$(@D)/slow.cpp
	@grep -vE 'Slow|Syms' $(@D)/all.inc >$@

$(SIM_DIR)/fast.o: tools/sim/fpga.cpp $(SIM_DIR)/fast.inc tools/sim/fpga.h \
    $(wildcard tools/sim/devices/*.h) | $(call need,cc) $(GEN)/regs.h
	$(call say,C++)
	@$(CXX) $(SIM_CXXFLAGS) -O2 -fno-tree-vectorize -DVM_TRACE=$(SIM_WAVE) -I$(@D) -Itools -I$(GEN) -c $< -o $@

$(SIM_DIR)/slow.o: $(SIM_DIR)/fast.inc | $(call need,cc)
	$(call say,C++)
	@$(CXX) $(SIM_CXXFLAGS) -c $(@D)/slow.cpp -o $@

$(BUILD)/sim/verilated%o: | $(call need,cc verilator)
	$(call say,C++)
	@$(CXX) $(SIM_CXXFLAGS) -O1 -c $(VERILATOR_INCLUDE)/$(@F:.o=.cpp) -o $@

SIM_RUNTIME := verilated verilated_threads $(if $(filter 1,$(SIM_WAVE)),verilated_vcd_c)
$(SIMULATOR): private PKGS = $(FRONTEND_PKGS)
$(SIMULATOR): $(SIM_DIR)/fast.o $(SIM_RUNTIME:%=$(BUILD)/sim/%.o) $(SIM_DIR)/slow.o \
    $(call host_objects,$(SIM_SOURCES))
	$(call say,LINK)
	@$(CXX) $^ $(HOST_LIBS) -pthread -o $@

# ---- The program: a game, ELF, or SRC, which is one file with any name or several.

SIM_SRC := $(if $(call given,SRC),$(value SRC))
SIM_ELF := $(if $(call given,ELF),$(value ELF))
is_file = $(shell [ -f $(call quote,$1) ] && echo yes)
must_exist = $(if $(call is_file,$1),$(call quote,$1),$(error $1: there is no such file))

ifneq ($(word 2,$(if $(SIM_SRC),SRC) $(if $(SIM_ELF),ELF) $(if $(GAME),GAME)),)
$(error give only one of GAME, SRC and ELF)
endif

ifneq ($(SIM_SRC),)
SRC_FILES := $(if $(call is_file,$(SIM_SRC)),$(call quote,$(SIM_SRC)), \
    $(foreach file,$(SIM_SRC),$(call must_exist,$(file))))
SIM_PROGRAM := $(IMAGES)/src/$(firstword $(shell echo $(SRC_FILES) | cksum)).elf
# Built every time, since make cannot follow a path with spaces.
.PHONY: $(SIM_PROGRAM)
$(SIM_PROGRAM): private RV_OPTIMISE = -O2
$(SIM_PROGRAM): $(RV_RUNTIME)
	$(call say,RV-CC)
	@$(RV)gcc $(BOARD_DEFINES) $(filter-out -MMD -MP,$(RV_CFLAGS)) $(filter-out $(RV_ARCH),$(RV_LDFLAGS)) \
	    $(filter %.o,$^) $(SRC_FILES) -Wl,--start-group $(filter %.a,$^) -lc -lm -lgcc -Wl,--end-group -o $@
	@fw/boot/fits.sh $@ $(BOARD) $(RAM_BYTES) $(call quote,$(SIM_SRC))
else ifeq ($(SIM_ELF),)
SIM_PROGRAM := $(IMAGES)/$(PROGRAM).elf
endif
SIM_ELF_OPTION := ELF=$(if $(SIM_ELF),$(call must_exist,$(SIM_ELF)),$(SIM_PROGRAM))

# A game gets a window unless it is told when to stop; any other program gets one only by SHOW=1.
SIM_SHOW := $(if $(SIM_SRC)$(SIM_ELF)$(call given,FRAMES)$(call given,CYCLES),0,1)

.PHONY: sim simulator
simulator: $(SIM_NEEDS)
sim: $(SIM_NEEDS) $(SIM_PROGRAM)
	@$(IN_PROJECT) $(SIMULATE) $(SIM_ELF_OPTION) SHOW=$(SIM_SHOW) $(SESSION_OPTIONS) $(call options,CYCLES PROFILE \
	    REPORT LOG TRACE STAY PAD VIA RESET SEED LOCK UART PTY WAVE WAVE_FROM WAVE_CYCLES)
