# Tests of the boards and their flows, and their figures for `make bench`.

BOARD_TESTS := $(BUILD)/board-tests
# No test may download openXC7.
test test-% bench: export RVCADE_OFFLINE := 1
test: test-boards
test-boards: test-board-pins test-board-checkers test-board-flows test-board-download test-board-parts

test-board-pins: $(GEN)/regs_pkg.sv | $(call need,verilator) ; @tests/boards/pins_test.sh $<
test-board-checkers: yosys-ready ; @tests/boards/checkers_test.sh $(OUT)/tools/yosys
test-board-flows: $(GEN)/regs_pkg.sv ; @tests/boards/flows_test.sh $<
test-board-download: $(BOARD_TESTS)/serve | $(call need,download) ; @tests/boards/download_test.sh $<
$(BOARD_TESTS)/serve: $(call host_objects,tests/boards/serve.c) ; $(link)

$(BOARD_TESTS)/parts/Vparts_test: tests/boards/parts_test.sv hw/lib/synchroniser.sv boards/common/flip_switches.sv \
    $(wildcard boards/ecp5/dvi_* boards/ecp5/tmds_*) boards/sim/ODDRX1F.sv boards/sim/dvi_receiver.sv | $(call need,cc verilator)
	$(call say,VERILATE); verilator --binary -Wno-fatal -Wno-lint --top-module parts_test --Mdir $(@D) $^ \
	    -MAKEFLAGS 'OPT_FAST=-O0 OPT_GLOBAL=-O0' >$(@D)/build.log
test-board-parts: $(BOARD_TESTS)/parts/Vparts_test
	@for seed in 1 2 3; do $< +verilator+rand+reset+2 +verilator+seed+$$seed >$<.log || { cat $<.log; exit 1; }; done
	@echo 'ok: digital video and the slide switches, from random power-up states'

# ---- For the chosen BOARD, GAME and VIVADO: the project, and the file that its router is given.

test-export: project | $(call need,iverilog) ; @tests/boards/project_test.sh $(OUT)/project
GATES := $(OUT)/gates-$(ROUTER)
$(GATES)/Vbench: $(GEN)/regs_pkg.sv $(BOARD_PACKAGE) $(BENCH_RTL) $(call host_objects,tools/sim/devices/monitor.c \
    tools/sim/devices/device.c tools/model/flash.c) $(NETLIST) $(BENCH_HEADERS) $(wildcard tests/boards/netlist/* tests/boards/netlist/cells/*) \
    | yosys-ready $(call need,cc verilator)
	$(call say,VERILATE); tests/boards/netlist/build.sh $(@D) $(OUT) $(ROUTER) $(BENCH_FLAGS) \
	    $(filter-out tests/%,$(filter %.sv,$^)) $(abspath $(filter %.o,$^))
test-netlist: $(GATES)/Vbench $(SIM_NEEDS) $(IMAGES)/$(PROGRAM).elf $(if $(RAM_CHIP),$(OUT)/library.bin)
	@$(SIMULATE) ELF=$(IMAGES)/$(PROGRAM).elf $(if $(RAM_CHIP),$(WITH_SHIPPED)) FRAMES=1 HASHES=$(GATES)/rtl.txt >$(GATES)/rtl.log 2>&1
	@cd $(GATES) && ./Vbench $(FLASH_CHIP) $(FLASH_FLOOR) $(abspath $(filter %/library.bin,$^)) | diff - <(grep -v ^black rtl.txt)
	@echo 'ok: what $(ROUTER) is given for $(BOARD) boots $(PROGRAM) and draws the same first frame as the RTL'

# ---- For every board. Each has a make and a folder of its own, and what those share is built first.

on_board = $(MAKE) BOARD=$1 OUT=$(BOARD_TESTS)/$(or $2,$1) IMAGES=$(BOARD_TESTS)/$(or $2,$1)/fw \
    RV_LIBRARY='$(RV_LIBRARY)' $(if $(filter-out basys3,$1),SIM_DIR=$(BOARD_TESTS)/$1/sim)
SHARED_BY_BOARDS := $(IMAGES)/launcher.hex $(IMAGES)/selftest.hex $(SIM_NEEDS) yosys-ready
test-boards: test-basys3-area test-boots-basys3 test-synth-nexys3 test-synth-de2 test-synth-ulx3s
test-long: $(BOARDS:%=test-vivado-%) test-selftest-netlist test-ulx3s-bitstream

test-synth-%: $(SHARED_BY_BOARDS) ; +@$(call on_board,$*) synth test-export
test-boots-%: test-synth-% ; +@$(call on_board,$*) test-netlist
test-vivado-%: test-boots-% ; +@! grep -qx 'FLOW := xc7' boards/$*/board.mk || $(call on_board,$*) VIVADO=1 test-netlist
test-basys3-area: test-synth-basys3 ; @boards/flows/usage.sh $(OUT)/tools/yosys $(BOARD_TESTS)/basys3/netlist.json \
    'its budget' 'LUT=3900 RAMB36=49' >/dev/null
# The self-test's first frame shows its verdict on every byte lane of both RAMs.
test-selftest-netlist: $(SHARED_BY_BOARDS) ; +@$(call on_board,basys3,basys3-selftest) GAME=selftest test-netlist
test-ulx3s-bitstream: test-boots-ulx3s ; +@$(call on_board,ulx3s) SEEDS=1 bit

BENCH_PARTS += $(BUILD)/bench/boards.txt
$(BUILD)/bench/boards.txt: always test-synth-basys3
	+@mkdir -p $(@D) && MAKE='$(MAKE)' tests/boards/figures.sh $(BOARD_TESTS) $(VENV) >$@
