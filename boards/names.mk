# The chosen board's facts. A board is a folder with a board.mk;
# docs/internals/porting.md lists what that sets.

BOARDS := $(patsubst boards/%/board.mk,%,$(sort $(wildcard boards/*/board.mk)))
SAVES := 1
# In the order of the SoC's VIDEO_MODE.
VIDEO_MODES := 640x480 1280x1024 1280x800
VIDEO_MODE := $(patsubst 640x480,0,$(patsubst 1280x1024,1,$(patsubst 1280x800,2,$(VIDEO))))

# What a board has unless it says otherwise.
CACHE_BYTES := 0
CELLULAR := 0
BAUD := 1000000
SLOW_FLASH := 0
EEPROM := 0
CODEC := 0
CHIPS :=
CLOCKS := 50
COLOUR_BITS := 12
DIGITS := 0

$(call choose,BOARD,$(BOARDS))
include boards/$(BOARD)/board.mk
$(call choose,VIDEO,$(VIDEO_MODES),for $(BOARD))
$(call choose,CLOCK,$(CLOCKS),for $(BOARD))
# RAM that is another chip is filled from the flash.
RAM_CHIP := $(filter-out 0,$(CACHE_BYTES))
$(call choose,SAVES,1 $(if $(RAM_CHIP),,0),for $(BOARD))
$(if $(CHIPS),$(call choose,CHIP,$(CHIPS),for $(BOARD)),$(if $(CHIP),$(error there is no CHIP=$(CHIP) for $(BOARD))))

EEPROM := $(if $(filter 1,$(SAVES)),$(EEPROM),0)
LENDING := $(if $(RAM_CHIP),0,1)
FLASH_FLOOR := $(shell echo $$(($(FLASH_FLOOR))))

# The facts reach the RTL as a package. BOARD_VARIANT names one set of them.
BOARD_VARIANT := $(BOARD)-$(VIDEO)-saves$(SAVES)
BOARD_SETTINGS := $(foreach name,CACHE_BYTES BAUD VIDEO_MODE SAVES FLASH_FLOOR SLOW_FLASH EEPROM CODEC,$(name)=$($(name)))
BOARD_PACKAGE := $(GEN)/$(BOARD_VARIANT)/board_pkg.sv

$(BOARD_PACKAGE): $(call remember,$(GEN)/$(BOARD_VARIANT)/settings,$(BOARD_SETTINGS))
	@{ echo '// What make chose for $(BOARD).'; echo 'package board_pkg;'; \
	    printf '  localparam int %s = %s;\n' $(subst =, ,$(BOARD_SETTINGS)); echo endpackage; } >$@.$$$$ && \
	    mv $@.$$$$ $@

OUT := $(BUILD)/$(BOARD)
NETLIST := $(OUT)/netlist.json
ROUTER := $(if $(filter xc7-1,$(FLOW)-$(VIVADO)),vivado,$(FLOW))
BOARD_RTL := $(BOARD_PACKAGE) $(sort $(wildcard boards/common/*.sv)) $(BOARD_RTL) boards/$(BOARD)/top.sv

# For simulation: the circuit board, and stand-ins for the vendors' primitives.
BENCH_RTL := $(sort $(wildcard boards/sim/*.sv)) boards/$(BOARD)/bench.sv
BENCH_HEADERS := $(wildcard boards/sim/*.svh)
BENCH_FLAGS := -I. boards/sim/waivers.vlt
