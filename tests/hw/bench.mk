# What the RTL's benches share: one way to verilate, and one copy of Verilator's run-time library.
#
#   $(MODELS)/NAME/model.o: shell.cpp $(call rtl_of,io/% lib/%) bench.sv $(MODEL_NEEDS)
#   	$(call verilate,--top-module bench)
#   $(MODELS)/NAME/test: test.o $(MODELS)/NAME/model.o $(MODEL_RUNTIME)
#   	$(link_model)
#
# Whatever depends on the RTL belongs in $(MODELS), which is another folder for each HW and for
# LINE_COUNTS=FOLDER, with which the models leave Verilator's line counts in that folder.

LINE_COUNTS :=
MODELS := $(BUILD)/models$(HW_VARIANT)$(if $(LINE_COUNTS),-counting)
MODEL_NEEDS := tests/hw/shell.h tests/hw/bench.mk | $(call need,cc verilator) $(GEN)/regs.h
MODEL_RUNTIME := $(patsubst %,$(BUILD)/sim/verilated%o,. _dpi. _threads. $(if $(LINE_COUNTS),_cov.))

# Left to move statements, Verilator 5.006 counts a function's branches before it has its arguments.
COUNTING_FLAGS := --coverage-line -fno-split -fno-reorder

# $(call rtl_of,PATTERNS) is the packages, and the modules whose paths below hw/ match.
rtl_of = $(filter $(RTL_PACKAGES) $(addprefix $(HW)/,$1),$(RTL))

# $(call verilate,FLAGS[,C++ FLAGS]) makes one object of the .sv prerequisites and of their C++ shell,
# which is the first. The class is Vdut. It powers up at random, its RAMs give junk when they may, and
# its assertions are on.
define verilate
$(call say,VERILATE)
@rm -rf $(@D)/verilated
@verilator --cc -O3 -Wno-fatal -Wno-lint -Wno-style -Wno-SYMRSVDWORD -DRAM_JUNK --assert -DASSERTIONS \
    --x-initial unique --x-assign unique --prefix Vdut --Mdir $(@D)/verilated $(if $(LINE_COUNTS),$(COUNTING_FLAGS)) \
    $(filter %.sv %.v,$^) $1
@cat $(@D)/verilated/*.cpp $< | $(CXX) $(SIM_CXXFLAGS) -O1 -I$(@D)/verilated -I$(<D) -Itests/hw \
    -I$(GEN) $(if $(LINE_COUNTS),-DLINE_COUNTS='"$(LINE_COUNTS)"') $2 -c -x c++ - -o $@
endef

define link_model
$(call say,LINK)
@$(CXX) $(filter %.o,$^) $(HOST_LIBS) -pthread -o $@
endef
