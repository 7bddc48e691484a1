# Tests of the boards and their flows, and their figures for `make bench`.

BOARD_TESTS := $(BUILD)/board-tests

.PHONY: test-boards test-board-pins test-board-checkers test-board-flows test-board-parts
test: test-boards
test-boards: test-board-pins test-board-checkers test-board-flows test-board-parts

test-board-pins: $(GEN)/regs_pkg.sv | $(call need,verilator)
	@tests/boards/pins_test.sh $<

test-board-checkers: yosys-ready
	@tests/boards/checkers_test.sh $(OUT)/tools/yosys

test-board-flows:
	@tests/boards/flows_test.sh

PARTS_RTL := tests/boards/parts_test.sv hw/lib/synchroniser.sv boards/common/flip_switches.sv \
    $(addprefix boards/,ecp5/dvi_output.sv ecp5/tmds_encoder.sv ecp5/tmds_serialiser.sv \
    sim/ODDRX1F.sv sim/dvi_receiver.sv)

$(BOARD_TESTS)/parts/Vparts_test: $(PARTS_RTL) | $(call need,cc verilator)
	$(call say,VERILATE)
	@verilator --binary -Wno-fatal -Wno-lint --top-module parts_test --Mdir $(@D) $^ \
	    -MAKEFLAGS 'OPT_FAST=-O0 OPT_GLOBAL=-O0' >$(@D)/build.log

test-board-parts: $(BOARD_TESTS)/parts/Vparts_test
	@for seed in 1 2 3; do \
	    $< +verilator+rand+reset+2 +verilator+seed+$$seed >$<.log || { cat $<.log; exit 1; }; done
	@echo 'ok: digital video and the slide switches, from random power-up states'

# ---- Real synthesis. Each board has a make and a folder of its own, and what those share is built first.

on_board = $(MAKE) BOARD=$1 OUT=$(BOARD_TESTS)/$2 IMAGES=$(BOARD_TESTS)/$2/fw
SHARED_BY_BOARDS := $(IMAGES)/launcher.hex $(IMAGES)/selftest.hex $(GEN)/regs_pkg.sv yosys-ready

.PHONY: test-export test-basys3-area test-basys3-netlist test-selftest-netlist test-ulx3s-bitstream
test-export: project yosys-ready
	@tests/boards/moved_project.sh $(PROJECT) $(OUT)/tools/yosys

# These are synthesised by `make test`, and the rest, with the route, by `make test-long`.
QUICK_BOARDS := nexys3 de2_115 ulx3s
SLOW_BOARDS := $(filter-out basys3 $(QUICK_BOARDS),$(BOARDS))
test-boards: test-basys3-netlist $(QUICK_BOARDS:%=test-synth-%) $(SLOW_BOARDS:%=test-export-%)
test-long: test-selftest-netlist test-ulx3s-bitstream $(SLOW_BOARDS:%=test-synth-%)

test-export-%: $(SHARED_BY_BOARDS)
	+@$(call on_board,$*,$*-export) GAME=selftest test-export

test-synth-%: $(SHARED_BY_BOARDS)
	+@$(call on_board,$*,$*) synth test-export

test-basys3-area: $(SHARED_BY_BOARDS)
	+@$(call on_board,basys3,basys3) CHIP_HAS='LUT=3200 RAMB36=48' synth test-export

test-basys3-netlist: test-basys3-area $(SIM_NEEDS)
	+@$(call on_board,basys3,basys3) test-netlist

# The self-test's first frame shows its verdict on every byte lane of both RAMs.
test-selftest-netlist: $(SHARED_BY_BOARDS) $(SIM_NEEDS)
	+@$(call on_board,basys3,basys3-selftest) GAME=selftest test-netlist

test-ulx3s-bitstream: test-synth-ulx3s
	+@$(call on_board,ulx3s,ulx3s) SEEDS=1 bit

# ---- Figures.

BENCH_PARTS += $(BUILD)/bench/boards.txt
.PHONY: $(BUILD)/bench/boards.txt
$(BUILD)/bench/boards.txt: test-basys3-area
	+@mkdir -p $(@D) && MAKE='$(MAKE)' tests/boards/figures.sh $(BOARD_TESTS) $(VENV) >$@
