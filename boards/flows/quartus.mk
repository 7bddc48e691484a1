# A Cyclone: Quartus Prime Lite takes the RTL, since no open tool routes one.

PROJECT_FILES := rvcade.qpf rvcade.qsf rvcade.sdc
SYNTH_SCRIPT := $(FLOWS)/quartus.ys
SYNTH_FILES := $(FLOWS)/m9k.txt
BITSTREAM := $(OUT)/rvcade.sof
QUARTUS_ADVICE := install the free Quartus Prime Lite with $(CHIP_FAMILY) support and add its \
    quartus/bin to PATH; or run make project and build that folder elsewhere

ifeq ($(PERSIST),1)
FLASH = quartus_cpf -c -d $(CONFIGURATION_FLASH) -s $(firstword $(subst F, ,$(PART))) $(BITSTREAM) \
    $(OUT)/rvcade.jic && quartus_pgm -m jtag -o 'ip;$(OUT)/rvcade.jic@1'
else
FLASH = quartus_pgm -m jtag -o 'p;$(BITSTREAM)@1'
endif

$(PROJECT)/rvcade.qsf: $(FLOWS)/rvcade.qsf boards/$(BOARD)/pins.qsf $(CHOICES)
	@$(call fill,$(filter %.qsf,$^))
	@printf 'set_global_assignment -name SYSTEMVERILOG_FILE %s\n' $(DESIGN_NAMES) >>$@

router-ready:
	@$(call require,quartus_map,$(QUARTUS_ADVICE))

flasher-ready: router-ready
	@$(call require,quartus_pgm,$(QUARTUS_ADVICE))

$(BITSTREAM): $(addprefix $(PROJECT)/,rtl/firmware.mem $(PROJECT_FILES))
	@$(call route,quartus_route.sh)
